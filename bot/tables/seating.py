"""Who sits at a table and on what terms, in a lobby and between games."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from bot.ai import Level
from bot.engine import Rules
from bot.tables import limits, lineup
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person, Seat, Side
from bot.tables.table import Table
from bot.tables.terms import Speed


def seat_of(table: Table, user_id: int) -> int:
    if (seat := table.people.get(user_id)) is None:
        raise Refused(Refusal.NOT_SEATED)
    return seat


def free_seats(table: Table) -> int:
    kept = sum(not invitation.declined for invitation in table.invited)
    return table.terms.rules.max_players - len(table.staying) - len(table.waiting) - kept


def join(table: Table, person: Person) -> Table:
    """A seat in a lobby, or after the deal a place in the line for the next game."""
    if person.id in table.present:
        raise Refused(Refusal.ALREADY_SEATED, table.id)
    if not table.mode.admits(table, person):
        raise Refused(Refusal.FULL)
    table = uninvite(table, person.id)
    if table.phase == "lobby" or not table.mode.rearrangeable:
        return _seated(table, Seat.of(person))
    if free_seats(table) <= -limits.QUEUE:
        raise Refused(Refusal.FULL)
    waiting = (*table.waiting, Seat.of(person))
    return revised(table, replace(table, waiting=waiting))


def uninvite(table: Table, user_id: int) -> Table:
    return replace(table, invited=tuple(i for i in table.invited if i.user_id != user_id))


def add_computer(table: Table, level: Level) -> Table:
    return _seated(table, Seat.computer(level, (*table.staying, *table.waiting)))


def set_computer(table: Table, name: str, level: Level | None) -> Table:
    """Change a computer's level, or with None send it away."""
    if not any(seat.key == name for seat in (*table.staying, *table.waiting)):
        raise Refused(Refusal.LOBBY_CHANGED)
    return revised(table, changed(table, name, level=level)) if level else without(table, name)


def set_terms(table: Table, **changes: Any) -> Table:
    terms = replace(table.terms, **changes)
    # Those who wait can go on waiting; a seat, or one that is kept, cannot be taken away.
    held = table.terms.rules.max_players - free_seats(table) - len(table.waiting)
    if held > terms.rules.max_players:
        raise Refused(Refusal.DECK_TOO_SMALL)
    if table.phase == "lobby":
        return replace(table, **changes)
    return revised(table, replace(table, next_terms=terms))


def set_rules(table: Table, rules: Rules) -> Table:
    return set_terms(table, rules=rules)


def set_speed(table: Table, speed: Speed) -> Table:
    return set_terms(table, speed=speed)


def pick_side(table: Table, user_id: int, side: Side) -> Table:
    """Asking for a side that is full gives up one's own, so that two people can swap."""
    if user_id not in table.present:
        raise Refused(Refusal.NOT_SEATED)
    if user_id in table.people:
        require_between_games(table)
    rules, others = table.terms.rules, (*table.staying, *table.waiting)
    if not rules.teams:
        raise Refused(Refusal.LOBBY_CHANGED)
    # A computer makes way: after a game it has a side, but it never picked one.
    taken = sum(s.side == side and not s.level and s.user_id != user_id for s in others)
    if taken >= rules.max_players // 2:
        return revised(table, changed(table, user_id, side=None))
    after = changed(table, user_id, side=side)
    if all(seat.side == side for seat in others if seat.user_id == user_id):
        return table
    return revised(table, _each(after, lambda s: replace(s, side=None) if s.level else s))


def balance(table: Table) -> Table:
    return revised(table, _each(table, lambda seat: replace(seat, side=None)))


def refreshed(table: Table, person: Person) -> Table:
    """The table with the person's present name, and the server that they now play from."""
    seat = table.people.get(person.id)
    if seat is None:
        return table
    sitter = table.seats[seat]
    if (sitter.name, sitter.guild_id) == (person.name, person.guild_id):
        return table
    return table.with_seat(seat, name=person.name, guild_id=person.guild_id)


def changed(table: Table, key: int | str, **changes: Any) -> Table:
    """The table with one player changed, whether they sit or wait."""
    return _each(table, lambda s: replace(s, **changes) if s.key == key and not s.left else s)


def without(table: Table, key: int | str) -> Table:
    """For someone who holds no cards. A finished game keeps their seat, for its result."""
    after = replace(
        table,
        waiting=tuple(seat for seat in table.waiting if seat.key != key),
        invited=tuple(guest for guest in table.invited if guest.sender_id != key),
    )
    if table.phase == "lobby":
        seats = tuple(seat for seat in table.seats if seat.key != key)
        return replace(after, seats=seats, tally=tally_of(table, seats))
    return revised(table, changed(after, key, left=True))


def revised(before: Table, after: Table) -> Table:
    """A rematch is agreed to with certain people on certain terms. After a change, ask again."""
    # A change that leaves nobody to wait for must not leave the table with no tap to deal it.
    if before.phase != "finished" or (_offer(before) == _offer(after) and after.rematch_waits_for):
        return after
    after = _each(after, lambda seat: replace(seat, wants_rematch=False))
    return replace(after, revision=after.revision + 1)


def _offer(table: Table) -> object:
    return table.terms, [(seat.key, seat.level) for seat in lineup.of(table).seats]


def _each(table: Table, change: Callable[[Seat], Seat]) -> Table:
    seats, waiting = tuple(map(change, table.seats)), tuple(map(change, table.waiting))
    return replace(table, seats=seats, waiting=waiting)


def require_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refused(Refusal.STARTED if table.phase == "playing" else Refusal.BETWEEN_GAMES)


def require_between_games(table: Table) -> None:
    if not (table.phase == "finished" and table.mode.rearrangeable):
        require_lobby(table)


def require_host(table: Table, user_id: int) -> None:
    if table.host != user_id:
        raise Refused(Refusal.NOT_HOST)


def tally_of(table: Table, seated: Iterable[Seat]) -> tuple[tuple[int | str, int], ...]:
    """Everyone's times durak, but for those whose seats will go on holding theirs."""
    held = {seat.key for seat in seated if seat.times_durak}
    known = dict(table.tally) | {s.key: s.times_durak for s in table.seats if s.times_durak}
    return tuple((key, times) for key, times in known.items() if key and key not in held)


def _seated(table: Table, seat: Seat) -> Table:
    require_between_games(table)
    if free_seats(table) <= 0:
        raise Refused(Refusal.FULL)
    if table.phase == "lobby":
        return replace(table, seats=(*table.seats, seat))
    return revised(table, replace(table, waiting=(*table.waiting, seat)))
