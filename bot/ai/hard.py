"""The `hard` level: ranks moves by rollouts, and solves two-player endgames."""

import random
import time

from bot.ai.bitsets import BIT
from bot.ai.endgame import MAX_TRANSFERS, EndgameSolver, OutOfBudget
from bot.ai.heuristics import cheapest_defence, should_stop_transferring
from bot.ai.planner import Planner
from bot.ai.position import Position, Step, step_of
from bot.ai.rollouts import rank_steps, sample_deals
from bot.engine import Move, PlayerView

SMALL_ENDGAME = 14
"""Cards in play up to which the solver nearly always finishes, and so gets its full budget."""
FULL_BUDGET = 150_000
TRIAL_BUDGET = 10_000
"""For larger endgames, which the solver seldom finishes."""
PLANNED_MOVES = 4
"""How many of the best-ranked moves the planner tries."""
PLAN_BUDGET = 1000
CPU_LIMIT = 0.8
"""Seconds of CPU. The budgets end a search long before this, except on a very slow machine."""


def choose(view: PlayerView, rng: random.Random) -> Move:
    deadline = time.thread_time() + CPU_LIMIT
    moves = {step_of(move, view.trump.suit): move for move in _candidates(view)}
    steps = list(moves)
    if len(steps) > 1:
        steps = rank_steps(view, steps, rng, deadline)
        if not view.stock and len(view.playing) == 2:
            return moves[_endgame(view, next(sample_deals(view, rng)), steps, deadline)]
    return moves[_without_endless_transfers(view, steps)[0]]


def _candidates(view: PlayerView) -> list[Move]:
    """The moves worth searching: only the cheapest attack is beaten, and only if all can be."""
    first = None
    if view.seat == view.bout.defender and cheapest_defence(view):
        first = min(view.bout.unbeaten, key=BIT[view.trump.suit].__getitem__)
    return [move for move in view.legal_moves if move.kind != "beat" or move.target is first]


def _without_endless_transfers(view: PlayerView, steps: list[Step]) -> list[Step]:
    if should_stop_transferring(view):
        return [step for step in steps if step[0] not in ("transfer", "show")]
    return steps


def _endgame(view: PlayerView, now: Position, steps: list[Step], deadline: float) -> Step:
    """A forced win; else a move that cannot lose; else the best try. `steps` is best first."""
    small = view.rules.deck - len(view.discard) <= SMALL_ENDGAME
    solver = EndgameSolver(view.rules, FULL_BUDGET if small else TRIAL_BUDGET, deadline)
    tries = _without_endless_transfers(view, steps)
    try:
        for step in steps:
            if solver.secures(now, step, or_draw=False):
                if not view.quiet_bouts or view.rules.transfer == "off":
                    return step
                # Play may be repeating, so look for the shortest win. Keep this one as a fallback.
                tries = [step] if step in tries else tries
                return _shortest_win(solver, now, steps) or step
        tries = [step for step in tries if solver.secures(now, step, or_draw=True)] or tries
    except OutOfBudget:
        pass
    planner = Planner(view.seat)
    return next(
        (step for step in tries[:PLANNED_MOVES] if planner.wins(now, step, PLAN_BUDGET)), tries[0]
    )


def _shortest_win(solver: EndgameSolver, now: Position, steps: list[Step]) -> Step | None:
    """The win with the fewest transfers. Any other might only lead back to this position."""
    for spare in range(MAX_TRANSFERS):
        for step in steps:
            if solver.secures(now, step, or_draw=False, spare=spare):
                return step
    return None
