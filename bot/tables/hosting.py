"""Who runs a table: taking over from an absent host and sending someone away."""

from dataclasses import replace

from bot.tables import endings, limits, seating, timing
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Cooldown, Person
from bot.tables.table import Table


def seen(table: Table, user_id: int, now: float) -> Table:
    """A tap before or between games shows that its sender is there."""
    if table.phase not in ("lobby", "finished") or not table.mode.rearrangeable:
        return table
    if table.host == user_id and (len(table.people) > 1 or table.slow):
        table = replace(table, host_seen=now)
    elif table.phase == "finished" and not table.host_seen:
        # Other people's taps move `since` on, and must not give the host more time.
        table = replace(table, host_seen=table.since)
    seat = table.people.get(user_id)
    if seat is None or table.phase != "lobby" or table.seats[seat].touched:
        return table
    return table.with_seat(seat, touched=True)


def welcome(table: Table, person: Person, now: float) -> Table:
    """`seating.join`, for someone who has not just been sent away or just been here."""
    # A host with nobody to deal for has not kept anyone waiting.
    alone = table.phase == "lobby" and len(table.people) < 2 and not table.slow
    joined = seating.join(replace(table, host_seen=now) if alone else table, person)
    if entry := cooldown(table, person.id, now):
        raise Refused(Refusal.REMOVED if entry.removed else Refusal.JUST_LEFT, time=entry.until)
    pause = limits.REJOIN_SECONDS if table.phase == "finished" else 0
    return _with_cooldown(joined, Cooldown(person.id, now + pause, removed=False), now)


def cooldown(table: Table, user_id: int, now: float) -> Cooldown | None:
    return next((c for c in table.cooldowns if c.user_id == user_id and c.until > now), None)


def _with_cooldown(table: Table, new: Cooldown, now: float) -> Table:
    kept = [entry for entry in table.cooldowns if entry.user_id != new.user_id]
    return replace(table, cooldowns=tuple(c for c in (*kept, new) if c.until > now))


def claim(table: Table, user_id: int, now: float) -> Table:
    """The table with this person as its host: they are already, or its host is absent."""
    if table.host == user_id:
        return table
    if user_id not in table.people or not table.mode.rearrangeable:
        raise Refused(Refusal.NOT_HOST)
    host = table.people.get(table.host or 0)
    if host is not None and not table.seats[host].away:
        # Whoever is holding up a rematch cannot call the host slow.
        if table.seats[host].wants_rematch and not table.seats[table.people[user_id]].wants_rematch:
            raise Refused(Refusal.NOT_HOST)
        if now < (due := _host_seen(table) + timing.host_patience(table.terms.speed)):
            raise Refused(Refusal.HOST_IS_HERE, time=due)
        if table.phase == "lobby":
            table = table.with_seat(host, touched=False)
    return replace(table, host=user_id, host_seen=now)


def for_dealing(table: Table, user_id: int, now: float) -> Table:
    """A slow lobby need not wait for its host to wake, once no seat is being kept for anyone."""
    kept = any(not guest.declined for guest in table.invited)
    if not table.slow or kept or user_id == table.host or user_id not in table.people:
        return claim(table, user_id, now)
    if now < (due := _host_seen(table) + limits.HOST_ABSENT_SECONDS):
        raise Refused(Refusal.HOST_IS_HERE, time=due)
    return table


def _host_seen(table: Table) -> float:
    return table.host_seen or (table.opened_at if table.slow and not table.play else table.since)


def remove(table: Table, user_id: int, by: int, now: float, *, moderator: bool) -> Table:
    seating.require_between_games(table)
    if not table.mode.rearrangeable:
        raise Refused(Refusal.NOT_HOST)
    if not moderator:
        seating.require_host(table, by)
    if table.invitation(user_id):
        return seating.uninvite(table, user_id)
    if user_id not in table.present or user_id == by:
        raise Refused(Refusal.LOBBY_CHANGED)
    table = _with_cooldown(table, Cooldown(user_id, now + limits.REMOVED_SECONDS), now)
    return handed_over(table, endings.leave(table, user_id), now)


def handed_over(before: Table, after: Table, now: float) -> Table:
    """A new host is given their full time before anyone can take over."""
    same = after.host == before.host or after.phase == "playing"
    return after if same else replace(after, host_seen=now)
