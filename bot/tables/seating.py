"""Who sits at a table and on what terms, from the lobby to the deal and the rematch."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from typing import Any

from bot.ai import Level
from bot.engine import Rules, needs_redeal
from bot.records.deals import Proof, Shuffler
from bot.tables import limits, lineup
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person, Seat, Side
from bot.tables.table import Play, Speed, Table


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
        raise Refused(Refusal.ALREADY_SEATED)
    if not table.mode.admits(table, person):
        raise Refused(Refusal.FULL)
    table = replace(table, invited=tuple(i for i in table.invited if i.user_id != person.id))
    if table.phase == "lobby" or not table.mode.rearrangeable:
        return _seated(table, Seat.of(person))
    if free_seats(table) <= -limits.QUEUE:
        raise Refused(Refusal.FULL)
    # They do not pick the moment of the deal, so they have to show up for it.
    waiting = (*table.waiting, replace(Seat.of(person), touched=False))
    return revised(table, replace(table, waiting=waiting))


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
        return replace(after, seats=seats, tally=_tally(table, seats))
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


def deal(table: Table, shuffler: Shuffler) -> Table:
    """The next game. Seats are drawn once, so a rematch keeps its order and its dealer."""
    terms, (seats, queue) = table.terms, lineup.of(table)
    if len(seats) < 2:
        raise Refused(Refusal.TOO_FEW if table.mode.takes_guests else Refusal.NO_COMPUTER)
    rules = terms.rules
    order = () if table.game_number or rules.teams else shuffler.seats(table.secret, len(seats))
    seats = tuple(seats[place] for place in order) or seats
    for redeals in count():
        deck = shuffler.deck(table.secret, rules.deck, redeals)
        if not (terms.customs.redeal and needs_redeal(deck, len(seats))):
            break
    lead = lineup.lead(table, seats)
    tally = dict(_tally(table, ()))
    dealt = tuple(
        replace(
            seat.for_new_game(),
            times_durak=tally.pop(seat.key, 0),
            side=(1 if n % 2 else 0) if rules.teams else None,
        )
        for n, seat in enumerate(seats)
    )
    table = replace(
        _on_next_terms(table),
        seats=dealt,
        waiting=queue,
        invited=(),
        tally=tuple(tally.items()),
        game_number=table.game_number + 1,
        play=Play.replay(rules, len(seats), deck, (), lead),
        lead=lead,
        proof=Proof(table.secret, shuffler.salt, order, redeals),
        secret=shuffler.new_secret(),
    )
    return table.mode.dealt(replace(table, phase="playing", ending=None))


def rematch(
    table: Table,
    user_id: int,
    game_number: int,
    shuffler: Shuffler,
    seats_seen: int | None = None,
    revision: int | None = None,
) -> Table:
    """Add their consent, and deal if it was the last. Nobody is dealt in without asking."""
    if any(sitter.user_id == user_id for sitter in table.waiting):
        raise Refused(Refusal.ALREADY_WAITING)
    seat = seat_of(table, user_id)
    if game_number != table.game_number or table.phase != "finished":
        raise Refused(Refusal.OLD_TAP)
    if not table.can_rematch:
        raise Refused(Refusal.NO_REMATCH)
    seated = sum(not sitter.left for sitter in table.seats)
    if seats_seen not in (None, seated) or revision not in (None, table.revision):
        raise Refused(Refusal.LOBBY_CHANGED)
    if table.seats[seat].wants_rematch:
        raise Refused(Refusal.ALREADY_ASKED)
    table = table.with_seat(seat, wants_rematch=True, missed=0, lapsed=0, touched=True)
    if table.rematch_waits_for:
        return table
    table = deal(table, shuffler)
    return table if table.host in table.people else replace(table, host=user_id)


def reopen(table: Table) -> Table:
    """Everyone who played has gone, so those who were waiting get the table as a lobby."""
    seats, queue = lineup.of(table)
    seats = tuple(replace(s.for_new_game(), touched=True) for s in seats if not s.filler)
    return replace(
        _on_next_terms(table),
        phase="lobby",
        play=None,
        proof=None,
        ending=None,
        seats=seats,
        waiting=queue,
        tally=_tally(table, seats),
        host=next((seat.user_id for seat in seats if seat.user_id), None),
    )


def _on_next_terms(table: Table) -> Table:
    terms = table.terms
    return replace(
        table,
        rules=terms.rules,
        speed=terms.speed,
        rated=terms.rated,
        customs=terms.customs,
        next_terms=None,
        revision=0,
        host_seen=0,
    )


def _tally(table: Table, seated: Iterable[Seat]) -> tuple[tuple[int | str, int], ...]:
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
