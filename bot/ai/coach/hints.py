"""A hint: a move, the obvious other move, and why the first is better."""

import random
from typing import NamedTuple

from bot.ai import baselines, normal
from bot.ai.analysis import Choice, Score, best_first, score_choices
from bot.ai.coach.reasons import Why, compare
from bot.engine import DONE, PlayerView

NEAR_EQUAL = 0.025
"""The lesson's move is advised unless it is expected to score this much less than the best."""


class Hint(NamedTuple):
    move: Choice
    """None to wait."""
    instead_of: Choice
    """None for waiting, and also when `why` is `ONLY_MOVE` or `NOTHING_TO_DO`."""
    why: Why
    chance: float | None
    """The move's expected score. None if the seat has no move."""


def advise(view: PlayerView) -> Hint:
    """The same view always gets the same hint."""
    scores = score_choices(view)
    if not scores:
        return Hint(None, None, Why.NOTHING_TO_DO, None)
    if len(scores) == 1:
        ((move, score),) = scores.items()
        return Hint(move, None, Why.ONLY_MOVE, score.expected)
    move = preferred(view, scores)
    others = [c for c in (*_obvious(view), *best_first(scores)) if c != move]
    # A comparison must not claim better odds for a move that was picked for being simple.
    for other in others:
        why = compare(view, move, other, scores)
        if why is not Why.BETTER_ODDS or scores[move] > scores[other]:
            return Hint(move, other, why, scores[move].expected)
    best = best_first(scores)[0]
    other = others[0] if move == best else move
    return Hint(best, other, compare(view, best, other, scores), scores[best].expected)


def preferred(view: PlayerView, scores: dict[Choice, Score]) -> Choice:
    """The lesson's move if it is nearly as good as the best, or else the best."""
    best, taught = best_first(scores)[0], _obvious(view)[0]
    if scores[best].proved and not scores[taught].proved:
        return best
    return taught if scores[best].expected - scores[taught].expected < NEAR_EQUAL else best


def _obvious(view: PlayerView) -> list[Choice]:
    """What the lesson teaches, which is how `normal` plays; then the cheapest card."""
    unused = random.Random(0)
    taught = normal.choose(view, unused)
    if view.seat not in view.waiting_for:
        return [None if taught == DONE else taught]
    return [taught, baselines.cheapest(view, unused)]
