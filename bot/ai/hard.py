"""The `hard` level: ranks moves by rollouts, and solves two-player endgames."""

import contextlib
import random
import time

from bot.ai.bitsets import BIT
from bot.ai.card_counting import imagine
from bot.ai.endgame import CPU_LIMIT, EndgameSolver, OutOfBudget, is_small
from bot.ai.evaluation import Anchors
from bot.ai.heuristics import cheapest_defence, without_endless_transfers
from bot.ai.planner import Planner
from bot.ai.position import Position, step_of
from bot.ai.rollouts import rank_steps, sample_deals
from bot.engine import Move, PlayerView

FULL_BUDGET = 150_000
TRIAL_BUDGET = 10_000
"""For larger endgames, which the solver seldom finishes."""
PLANNED_MOVES = 4
"""How many of the best-ranked moves the planner tries."""
PLAN_BUDGET = 1000


def choose(view: PlayerView, rng: random.Random, weights: Anchors | None = None) -> Move:
    deadline = time.thread_time() + CPU_LIMIT
    steps = {step_of(move, view.trump.suit): move for move in _candidates(view)}
    if len(steps) == 1:
        return next(iter(steps.values()))
    moves = [steps[step] for step in rank_steps(view, list(steps), rng, deadline, weights)]
    if not view.stock and len(view.playing) == 2:
        return _endgame(view, next(sample_deals(view, rng)), moves, deadline)
    return without_endless_transfers(view, moves)[0]


def _candidates(view: PlayerView) -> list[Move]:
    """The moves worth searching: only the cheapest attack is beaten, and only if all can be."""
    first = None
    if view.seat == view.bout.defender and cheapest_defence(view):
        first = min(view.bout.unbeaten, key=BIT[view.trump.suit].__getitem__)
    return [move for move in view.legal_moves if move.kind != "beat" or move.target is first]


def _endgame(view: PlayerView, now: Position, moves: list[Move], deadline: float) -> Move:
    """A forced win; else a move that cannot lose; else the best try. `moves` is best first."""
    game, seat = imagine(view), view.seat
    solver = EndgameSolver(view.rules, FULL_BUDGET if is_small(game) else TRIAL_BUDGET, deadline)
    tries = without_endless_transfers(view, moves)
    with contextlib.suppress(OutOfBudget):
        for move in moves:
            if solver.secures(game, seat, move, or_draw=False):
                if not view.quiet_bouts or view.rules.transfer == "off":
                    return move
                # Play may be repeating, so look for the shortest win. Keep this one as a fallback.
                tries = [move] if move in tries else tries
                return solver.quickest_win(game, seat, moves) or move
        tries = [move for move in tries if solver.secures(game, seat, move, or_draw=True)] or tries
    planner = Planner(seat)
    for move in tries[:PLANNED_MOVES]:
        if planner.wins(now, step_of(move, view.trump.suit), PLAN_BUDGET):
            return move
    return tries[0]
