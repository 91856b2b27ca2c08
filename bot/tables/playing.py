"""What moves and missed moves do to a table."""

from collections.abc import Sequence
from dataclasses import replace

from bot.ai import least_costly
from bot.engine import DONE, Card, Move
from bot.records.games import Turn
from bot.tables import endings, timing
from bot.tables.errors import Refusal, Refused
from bot.tables.plan import Plan
from bot.tables.table import Table


def move(table: Table, turn: Turn, now: float) -> Table:
    """The one way in for people, clocks and computers. Raises IllegalMove."""
    assert table.play is not None
    play = table.play.after(turn)
    same_bout = play.game.bout.number == table.game.bout.number
    # Attackers who are all thinking at once share one wait; one's `done` does not prolong it.
    same_wait = turn.move.kind == "done" and table.rules.pace == "free" and same_bout
    still_reminded = table.reminded != turn.seat and table.reminded in play.game.waiting_for
    same_defender = same_bout and play.game.bout.defender == table.game.bout.defender
    if turn.move.card and table.plans and not table.slow:
        table = table.with_plan(turn.seat, None)  # They have thought better of their Done.
    # Not always the mover, who may have thrown in while the defender was thinking.
    awaited = (turn.seat,) if same_wait else table.game.waiting_for
    table = replace(
        table,
        play=play,
        used={**table.used, **{n: table.used.get(n, 0) + now - table.since for n in awaited}},
        plans=table.plans if same_defender else (),
        since=table.since if same_wait else now,
        reminded=table.reminded if still_reminded else None,
    )
    # A vote to stop may have been waiting for this person, who may now be out or away.
    return endings.end(table, "played") if play.game.over else endings.stop_if_agreed(table)


def own_move(table: Table, seat: int, made: Move, now: float) -> Table:
    """A person's move, which is the only thing that clears their misses."""
    sitter = table.seats[seat]
    if sitter.idleness or sitter.back:
        table = table.with_seat(seat, missed=0, lapsed=0, back=False)
    return move(table, Turn(seat, made), now)


def computer_move(table: Table, seat: int, made: Move, now: float) -> Table:
    sitter = table.seats[seat]
    if sitter.back:
        table = table.with_seat(seat, back=False)
    return move(table, Turn(seat, made, stand_in=not sitter.level), now)


def attack_with_all(table: Table, seat: int, cards: Sequence[Card], now: float) -> Table:
    """As many of the cards as are still held and fit the bout. Raises IllegalMove if none does."""
    bout = table.game.bout.number
    first, *rest = [card for card in cards if card in table.game.hands[seat]] or cards
    table = own_move(table, seat, Move("attack", first), now)
    for card in rest:
        attack = Move("attack", card)
        same_bout = table.phase == "playing" and table.game.bout.number == bout
        if same_bout and attack in table.game.legal_moves(seat):
            table = own_move(table, seat, attack, now)
    return table


def time_out(table: Table, seat: int, now: float) -> Table:
    """The seat's clock has run out, on a move or on a chance to throw in."""
    sitter = table.seats[seat]
    if not sitter.touched:
        return endings.no_show(table, seat)
    if table.slow and sitter.time_outs:
        return endings.out_of_time(table, seat)
    made = DONE if table.game.bout.answered else least_costly(table.game.view(seat))
    if table.slow:
        table = table.with_seat(seat, time_outs=1)
    elif table.game.bout.answered:
        table = table.with_seat(seat, lapsed=sitter.lapsed + 1, back=False)
    else:
        table = table.with_seat(
            seat, missed=sitter.missed + 1, time_outs=sitter.time_outs + 1, back=False
        )
    return move(table, Turn(seat, made, late=True), now)


def show_up(table: Table, user_id: int, now: float) -> Table:
    """A tap proves that a person is there, and gives them a chance to take their seat back."""
    seat = table.people.get(user_id)
    if table.phase != "playing" or seat is None:
        return table
    sitter = table.seats[seat]
    if not sitter.away:
        return table
    if all(table.seats[other].away for other in table.people.values()):
        # There is nobody for them to hold up.
        return replace(table, since=now).with_seat(seat, missed=0, lapsed=0, back=False)
    if sitter.back:
        return table
    table = table.with_seat(seat, back=True)
    return replace(table, since=now) if seat in table.game.waiting_for else table


def pick_up(table: Table, seat: int, now: float) -> Table:
    """Whoever is waited for gets a whole clock for their first look."""
    if table.phase != "playing" or table.seats[seat].touched:
        return table
    table = table.with_seat(seat, touched=True)
    return replace(table, since=now, reminded=None) if seat in table.game.waiting_for else table


def may_say_done_early(table: Table, seat: int) -> bool:
    """Not just after their Done, where a second tap would give up the rest of the bout."""
    bout = table.game.bout
    return bool(bout.attacks) and timing.says_done(table, seat) and seat not in bout.done


def say_done_early(table: Table, seat: int) -> Table:
    if not may_say_done_early(table, seat):
        raise Refused(Refusal.OLD_TAP)
    return table.with_plan(seat, replace(table.plan(seat) or Plan(seat), gives_up=True))
