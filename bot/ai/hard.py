"""Remembers every card it has seen, searches over the deals that fit, and solves endgames."""

import random
import time

from bot.ai.bits import BIT
from bot.ai.deals import deals
from bot.ai.endgame import TRANSFERS, Solver, TooDeep
from bot.ai.plans import Planner
from bot.ai.playouts import rank_steps
from bot.ai.position import Position, Step, step_of
from bot.ai.thrift import cheapest_defence, going_in_circles
from bot.engine import Move, PlayerView

SMALL_ENDGAME = 14
"""Cards in play up to which the solver nearly always finishes, and so gets its full budget."""
FULL_BUDGET = 150_000
TRIAL_BUDGET = 10_000
PLANS = 4
PLAN_BUDGET = 1000
BACKSTOP = 0.8
"""Seconds of CPU. The budgets end a search long before this, except on a very slow machine."""


def choose(view: PlayerView, rng: random.Random) -> Move:
    until = time.thread_time() + BACKSTOP
    moves = {step_of(move, view.trump.suit): move for move in _candidates(view)}
    steps = list(moves)
    if len(steps) > 1:
        steps = rank_steps(view, steps, rng, until)
        if not view.stock and len(view.playing) == 2:
            return moves[_endgame(view, next(deals(view, rng)), steps, until)]
    return moves[_without_circling(view, steps)[0]]


def _candidates(view: PlayerView) -> list[Move]:
    """Covers go on the cheapest attack first, and only if the rest can be beaten as well."""
    first = None
    if view.seat == view.bout.defender and cheapest_defence(view):
        first = min(view.bout.unbeaten, key=BIT[view.trump.suit].__getitem__)
    return [move for move in view.legal_moves if move.kind != "beat" or move.target is first]


def _without_circling(view: PlayerView, steps: list[Step]) -> list[Step]:
    if going_in_circles(view):
        return [step for step in steps if step[0] not in ("transfer", "show")]
    return steps


def _endgame(view: PlayerView, now: Position, steps: list[Step], until: float) -> Step:
    """A forced win; else a move that cannot lose; else the best try. `steps` is best first."""
    small = view.rules.deck - len(view.discard) <= SMALL_ENDGAME
    solver = Solver(view.rules, FULL_BUDGET if small else TRIAL_BUDGET, until)
    tries = _without_circling(view, steps)
    try:
        for step in steps:
            if solver.secures(now, step, tie=False):
                if not view.quiet_bouts or view.rules.transfer == "off":
                    return step
                # The position may be a repeat. Should the budget run out, this win will do.
                tries = [step] if step in tries else tries
                return _shortest_win(solver, now, steps) or step
        tries = [step for step in tries if solver.secures(now, step, tie=True)] or tries
    except TooDeep:
        pass
    planner = Planner(view.seat)
    return next((step for step in tries[:PLANS] if planner.wins(now, step, PLAN_BUDGET)), tries[0])


def _shortest_win(solver: Solver, now: Position, steps: list[Step]) -> Step | None:
    """The win with the fewest transfers. Any other might only lead back to this position."""
    for spare in range(TRANSFERS):
        for step in steps:
            if solver.secures(now, step, tie=False, spare=spare):
                return step
    return None
