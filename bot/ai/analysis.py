"""Scores moves: by the network, and by the solver where that can prove the result."""

import contextlib
import math
import random
from typing import NamedTuple

from bot.ai.card_counting import imagine
from bot.ai.endgame import EndgameSolver, OutOfBudget, is_endgame, is_small
from bot.ai.estimates import estimate, log_odds, settled_score
from bot.ai.network import TEMPERATURE, Network
from bot.engine import Game, Move, PlayerView

FULL_BUDGET = 100_000
TRIAL_BUDGET = 5_000
"""For larger endgames, which the solver finishes only when they are one-sided."""

Choice = Move | None
"""A move, or None to wait for the defender."""


class Score(NamedTuple):
    """What a choice is worth, from 0 to 1. The greater of two is the better."""

    expected: float
    estimate: float
    """The network's figure. Among proved losses it picks the one most likely to be let off."""
    proved: bool = False


def analyse(view: PlayerView, rng: random.Random) -> dict[Move, float]:
    """Each legal move's expected score, if `expert` plays every seat from then on.

    It draws nothing from `rng`, so a view always gets the same answer.
    """
    scores = score_choices(view)
    return {move: scores[move].expected for move in view.legal_moves}


def score_choices(view: PlayerView) -> dict[Choice, Score]:
    """Every legal move's score, and that of waiting if a throw-in is merely possible."""
    if not view.legal_moves:
        return {}
    game = imagine(view)
    scores = estimate_choices(game, view.seat)
    if is_endgame(game):
        prove(solver_for(game), game, view.seat, scores)
    return scores


def estimate_choices(game: Game, seat: int, network: Network | None = None) -> dict[Choice, Score]:
    """The network's scores alone. It is shown only what the seat can know of `game`."""
    after: dict[Choice, Game] = {move: game.play(seat, move) for move in game.legal_moves(seat)}
    if seat not in game.waiting_for:
        after[None] = game
    scores = {}
    for choice, then in after.items():
        score = settled_score(then, seat)
        value = estimate(then, seat, game.hands[seat], network) if score is None else score
        scores[choice] = Score(value, value, proved=score is not None)
    return scores


def best_first(scores: dict[Choice, Score]) -> list[Choice]:
    return sorted(scores, key=scores.__getitem__, reverse=True)


def policy(scores: dict[Choice, Score], temperature: float = TEMPERATURE) -> dict[Choice, float]:
    """How likely each choice is to be drawn: the softmax of their log-odds."""
    best = log_odds(max(scores.values()).expected)
    weights = [math.exp((log_odds(s.expected) - best) / temperature) for s in scores.values()]
    total = sum(weights)
    return {choice: weight / total for choice, weight in zip(scores, weights, strict=True)}


def solver_for(game: Game) -> EndgameSolver:
    return EndgameSolver(game.rules, FULL_BUDGET if is_small(game) else TRIAL_BUDGET)


def prove(
    solver: EndgameSolver,
    game: Game,
    seat: int,
    scores: dict[Choice, Score],
    *,
    stop_at_win: bool = False,
) -> None:
    """Replace estimates with proofs, wins before draws, for as long as the budget lasts."""
    choices = best_first(scores)
    with contextlib.suppress(OutOfBudget):
        for choice in choices:
            guess = scores[choice].estimate
            if not solver.secures(game, seat, choice, or_draw=False):
                scores[choice] = Score(min(guess, 0.5), guess)
                continue
            scores[choice] = Score(1.0, guess, proved=True)
            if stop_at_win:
                return
        for choice in choices:
            if not scores[choice].proved:
                draws = solver.secures(game, seat, choice, or_draw=True)
                scores[choice] = Score(draws / 2, scores[choice].estimate, proved=True)
