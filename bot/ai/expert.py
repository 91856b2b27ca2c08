"""The `expert` level: the network's best move, unless search finds a better in the endgame."""

import contextlib
import random

from bot.ai.analysis import Choice, Score, best_first, estimate_choices, prove, solver_for
from bot.ai.card_counting import imagine
from bot.ai.endgame import OutOfBudget, is_endgame, is_small
from bot.ai.heuristics import without_endless_transfers
from bot.ai.network import Networks
from bot.ai.planner import LIKELY_REPLIES, Planner
from bot.ai.position import step_of
from bot.ai.rollouts import sample_deals
from bot.engine import Game, Move, PlayerView

TRAP_STAKE = 0.02
"""The most expected score that it gives up to set a trap."""
TRAP_MOVES = 5
TRAP_BUDGET = 1000
LARGE_TRAP_BUDGET = 200
"""A large endgame lasts many moves, and a plan that is not found at once is seldom found."""


def choose(view: PlayerView, rng: random.Random, networks: Networks | None = None) -> Move:
    game = imagine(view)
    scores = estimate_choices(game, view.seat, networks)
    moves = _rank_moves(view, game, scores)
    best = scores[moves[0]].expected
    if not is_endgame(game) or best > 0.5:
        return moves[0]
    tries = [move for move in moves if best - scores[move].expected <= TRAP_STAKE]
    budget = TRAP_BUDGET if is_small(game) else LARGE_TRAP_BUDGET
    return _best_trap(view, tries[:TRAP_MOVES], budget, rng) if len(tries) > 1 else moves[0]


def _best_trap(view: PlayerView, moves: list[Move], budget: int, rng: random.Random) -> Move:
    """Where best play would not win: a move that beats all the likely replies, or else some."""
    now = next(sample_deals(view, rng))
    # The planner's `beat` always covers the cheapest attack, so it cannot judge the others.
    plannable = [move for move in moves if move.kind != "beat" or len(view.bout.unbeaten) == 1]
    for policies in (LIKELY_REPLIES, *([policy] for policy in LIKELY_REPLIES)):
        planner = Planner(view.seat, policies)
        for move in plannable:
            if planner.wins(now, step_of(move, view.trump.suit), budget):
                return move
    return moves[0]


def _rank_moves(view: PlayerView, game: Game, scores: dict[Choice, Score]) -> list[Move]:
    """The moves worth making, best first. Adds the solver's proofs to the network's `scores`."""
    if is_endgame(game):
        solver = solver_for(game)
        prove(solver, game, view.seat, scores, stop_at_win=True)
        if view.quiet_bouts and view.rules.transfer != "off" and max(scores.values()).expected == 1:
            # Play may be repeating, and any win but the quickest might only lead back here.
            with contextlib.suppress(OutOfBudget):
                if quickest := solver.quickest_win(game, view.seat, _moves(scores)):
                    return [quickest]
    return without_endless_transfers(view, _moves(scores))


def _moves(scores: dict[Choice, Score]) -> list[Move]:
    return [move for move in best_first(scores) if move]
