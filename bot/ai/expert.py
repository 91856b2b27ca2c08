"""The `expert` level: a draw among the network's best moves, and search in the endgame."""

import contextlib
import random

from bot.ai.analysis import Choice, Score, best_first, estimate_choices, policy, prove, solver_for
from bot.ai.card_counting import imagine
from bot.ai.endgame import OutOfBudget, is_endgame
from bot.ai.heuristics import without_endless_transfers
from bot.ai.network import TEMPERATURE, Network
from bot.ai.planner import Planner
from bot.engine import Game, Move, PlayerView

TRAP_STAKE = 0.02
"""The most expected score that it gives up to set a trap."""
TRAP_MOVES = 5
TRAP_BUDGET = 1000


def choose(view: PlayerView, rng: random.Random, network: Network | None = None) -> Move:
    game = imagine(view)
    scores = estimate_choices(game, view.seat, network)
    if is_endgame(game):
        return endgame_move(view, game, scores)
    return draw_move(view, scores, TEMPERATURE, rng)


def draw_move(
    view: PlayerView, scores: dict[Choice, Score], temperature: float, rng: random.Random
) -> Move:
    """Mixing the best moves gives less of the hand away, and leaves no fixed line to farm."""
    moves = without_endless_transfers(view, _moves(scores))
    chances = policy({move: scores[move] for move in moves}, temperature)
    return rng.choices(moves, list(chances.values()))[0]


def endgame_move(view: PlayerView, game: Game, scores: dict[Choice, Score]) -> Move:
    """The best move or, where best play would not win, one that beats rules of thumb."""
    moves = _rank_moves(view, game, scores)
    best = scores[moves[0]].expected
    tries = [move for move in moves if best - scores[move].expected <= TRAP_STAKE][:TRAP_MOVES]
    if best > 0.5 or len(tries) == 1:
        return moves[0]
    planner = Planner(view.seat)
    return next((move for move in tries if planner.wins(game, move, TRAP_BUDGET)), moves[0])


def _rank_moves(view: PlayerView, game: Game, scores: dict[Choice, Score]) -> list[Move]:
    """The moves worth making, best first. Adds the solver's proofs to the network's `scores`."""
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
