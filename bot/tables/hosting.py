"""Who runs a table: taking over from an absent host, keeping a seat, and sending someone away."""

from dataclasses import replace

from bot.tables import endings, limits, seating
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person
from bot.tables.table import Invitation, Table


def seen(table: Table, user_id: int, now: float) -> Table:
    """A tap in a lobby shows that its sender is there."""
    if table.phase != "lobby" or user_id not in table.people:
        return table
    if table.host == user_id and len(table.people) > 1:
        table = replace(table, host_seen=now)
    seat = table.people[user_id]
    return table if table.seats[seat].touched else table.with_seat(seat, touched=True)


def welcome(table: Table, person: Person, now: float) -> Table:
    """`seating.join`, for someone who has not just been sent away."""
    if (until := dict(table.removed).get(person.id, 0)) > now:
        raise Refused(Refusal.REMOVED, time=until)
    table = replace(table, removed=tuple(entry for entry in table.removed if entry[0] != person.id))
    # A host with nobody to deal for has not kept anyone waiting.
    return seating.join(replace(table, host_seen=now) if len(table.people) < 2 else table, person)


def claim(table: Table, user_id: int, now: float) -> Table:
    """The table with this person as its host: they are already, or its host is absent."""
    if table.host == user_id:
        return table
    if user_id not in table.people or not table.mode.rearrangeable:
        raise Refused(Refusal.NOT_HOST)
    host = table.people.get(table.host or 0)
    if host is not None and not table.seats[host].away:
        silent_since = (table.phase == "lobby" and table.host_seen) or table.since
        if now < (due := silent_since + limits.HOST_ABSENT_SECONDS):
            raise Refused(Refusal.HOST_IS_HERE, time=due)
        # If they are dealt in and never show up, the game is called off and nobody loses.
        table = table.with_seat(host, touched=table.phase != "lobby")
    return replace(table, host=user_id, host_seen=now)


def remove(table: Table, user_id: int, by: int, now: float, *, moderator: bool) -> Table:
    seating.require_between_games(table)
    if not table.mode.rearrangeable:
        raise Refused(Refusal.NOT_HOST)
    if not moderator:
        seating.require_host(table, by)
    if any(guest.user_id == user_id for guest in table.invited):
        return replace(table, invited=tuple(i for i in table.invited if i.user_id != user_id))
    if user_id not in table.present or user_id == by:
        raise Refused(Refusal.LOBBY_CHANGED)
    removed = [entry for entry in table.removed if entry[1] > now]
    removed.append((user_id, now + limits.REMOVED_SECONDS))
    return handed_over(table, endings.leave(replace(table, removed=tuple(removed)), user_id), now)


def handed_over(before: Table, after: Table, now: float) -> Table:
    """A new host is given their full time before anyone can take over."""
    return after if after.host == before.host else replace(after, host_seen=now)


def invite(table: Table, guest: Person) -> Table:
    seating.require_lobby(table)
    if guest.id in table.present:
        raise Refused(Refusal.ALREADY_HERE)
    others = [i for i in table.invited if i.user_id != guest.id and not i.declined]
    if seating.free_seats(replace(table, invited=tuple(others))) <= 0:
        raise Refused(Refusal.FULL)
    return replace(table, invited=(*others, Invitation(guest.id, guest.name)))


def decline(table: Table, user_id: int) -> Table:
    invited = (replace(i, declined=True) if i.user_id == user_id else i for i in table.invited)
    return replace(table, invited=tuple(invited))
