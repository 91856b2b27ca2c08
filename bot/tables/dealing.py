"""From one game to the next: the deal, the rematch, and a table that goes back to its lobby."""

from dataclasses import replace
from itertools import count

from bot.engine import needs_redeal
from bot.records.deals import Proof, Shuffler
from bot.tables import lineup
from bot.tables.errors import Refusal, Refused
from bot.tables.seating import seat_of, tally_of
from bot.tables.table import Play, Table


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
    tally = dict(tally_of(table, ()))
    dealt = tuple(
        replace(
            seat.for_new_game(),
            times_durak=tally.pop(seat.key, 0),
            side=(1 if n % 2 else 0) if rules.teams else None,
        )
        for n, seat in enumerate(seats)
    )
    return replace(
        _on_next_terms(table),
        phase="playing",
        ending=None,
        seats=dealt,
        waiting=queue,
        invited=(),
        tally=tuple(tally.items()),
        game_number=table.game_number + 1,
        play=Play.replay(rules, len(seats), deck, (), lead),
        lead=lead,
        used={},
        takebacks=0,
        proof=Proof(table.secret, shuffler.salt, order, redeals, table.seal_shown),
        seal_shown=False,
        secret=shuffler.new_secret(),
    )


def rematch(
    table: Table,
    user_id: int,
    game_number: int,
    shuffler: Shuffler,
    seats_seen: int,
    revision: int,
) -> Table:
    """Add their consent, and deal if it was the last. Nobody is dealt in without asking."""
    if table.is_waiting(user_id):
        raise Refused(Refusal.ALREADY_WAITING)
    seat = seat_of(table, user_id)
    if game_number != table.game_number or table.phase != "finished":
        raise Refused(Refusal.OLD_TAP)
    if not table.can_rematch:
        raise Refused(Refusal.NO_REMATCH)
    seated = sum(not sitter.left for sitter in table.seats)
    if (seats_seen, revision) != (seated, table.revision):
        raise Refused(Refusal.LOBBY_CHANGED)
    if table.seats[seat].wants_rematch:
        raise Refused(Refusal.ALREADY_ASKED)
    table = table.with_seat(seat, wants_rematch=True, missed=0, lapsed=0)
    if table.rematch_waits_for:
        return table
    earlier = (seat for seat in table.unseated if seat.user_id not in table.present)
    table = replace(table, unseated=(*earlier, *(table.seats[n] for n in table.left_out)))
    table = deal(table.mode.next_game(table), shuffler)
    return table if table.host in table.people else replace(table, host=user_id)


def reopen(table: Table) -> Table:
    """Everyone who played has gone, so those who were waiting get the table as a lobby."""
    seats, queue = lineup.of(table)
    seats = tuple(s.for_new_game() for s in seats if not s.filler)
    return replace(
        _on_next_terms(table),
        phase="lobby",
        play=None,
        proof=None,
        ending=None,
        seats=seats,
        waiting=queue,
        tally=tally_of(table, seats),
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
