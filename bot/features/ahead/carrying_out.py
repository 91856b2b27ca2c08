"""Making the moves that need no tap at a slow table, in the commit that makes them due.

So a kill cannot come between, and nobody is called for a turn that is played for them.
"""

from collections.abc import Iterator
from dataclasses import replace

from bot.ai.heuristics import cheapest_defence, playable
from bot.engine import DONE, TAKE, Move, PlayerView
from bot.features.ahead.forced import forced
from bot.features.ahead.planning import may_plan
from bot.records.games import Turn
from bot.tables import playing, timing
from bot.tables.plan import Plan
from bot.tables.table import Table


def carry_out(table: Table, now: float) -> Table:
    if not table.slow:
        return table
    while table.phase == "playing" and (turn := next(_due(table), None)):
        table = playing.own_move(table, turn.seat, turn.move, now)
    for plan in table.plans:
        hand = table.game.hands[plan.seat]
        left = replace(plan, cards=tuple(card for card in plan.cards if card in hand))
        # A defence that has fallen short is over: its owner now sees the table, and decides anew.
        table = table.with_plan(plan.seat, left if may_plan(table.game.view(plan.seat)) else None)
    return table


def _due(table: Table) -> Iterator[Turn]:
    """Throw-ins come first, from the lead on, so that the defender answers them all together."""
    game = table.game
    for seat in (*game.bout.sides.attackers, game.bout.defender):
        if (plan := table.plan(seat)) and (move := _planned(plan, game.view(seat))):
            yield Turn(seat, move)
    for seat in game.waiting_for:
        if table.seats[seat].played_by:
            continue
        if timing.done_is_said_for(table, seat):
            # After a live table's pause, it could be told from a Done that was said in advance.
            yield Turn(seat, DONE)
        elif table.seats[seat].touched and (move := forced(game, seat)):
            yield Turn(seat, move)


def _planned(plan: Plan, view: PlayerView) -> Move | None:
    """`timing.done_is_said_for` has an attacker's Done."""
    if view.seat != view.bout.defender:
        cards = [card for card in playable(view, "attack") if card in plan.cards]
        return Move("attack", cards[0]) if cards else None
    if view.seat not in view.waiting_for:
        return None
    marked = tuple(card for card in view.hand if card in plan.cards)
    if defence := cheapest_defence(replace(view, hand=marked)):
        return Move("beat", *defence[0])
    return TAKE if plan.gives_up else None
