"""A hint: a move, the obvious other move, and why the first is better."""

import random
from typing import NamedTuple

from bot.ai import baselines, normal
from bot.ai.analysis import Choice, Score, best_first, score_choices
from bot.ai.card_counting import imagine
from bot.ai.coach.reasons import SAME_END, Why, compare
from bot.ai.endgame import is_endgame
from bot.ai.heuristics import cheapest_defence
from bot.engine import DONE, TAKE, Move, PlayerView

NEAR_EQUAL = 0.025
"""The lesson's move is advised unless it is expected to score this much less than the best."""
RATHER_THAN_TAKE = 0.055
"""Likewise for beating. It is under what a review calls a mistake."""


class Hint(NamedTuple):
    move: Choice
    """None to wait."""
    instead_of: Choice
    """None for waiting, and also where there is no other move."""
    why: Why
    chance: float
    """The move's expected score."""
    other_chance: float
    answer: Move | None = None
    """Where the other move is proved worse: the rival's reply that would show it."""


def advise(view: PlayerView) -> Hint:
    """For a seat that has a move. The same view always gets the same hint."""
    scores = score_choices(view)
    if not scores:
        raise ValueError(f"seat {view.seat} has no move")
    if len(scores) == 1:
        ((move, score),) = scores.items()
        why = {TAKE: Why.CANNOT_BEAT, DONE: Why.NOTHING_TO_THROW}.get(move or DONE, Why.ONLY_MOVE)
        return Hint(move, None, why, score.expected, score.expected)
    move = preferred(view, scores)
    if obvious := [choice for choice in _obvious(view) if _rivals(move, choice)]:
        hint = hint_against(view, move, obvious[0], scores)
        if hint.why not in SAME_END.values():
            return hint
    # The obvious move does as well, so this is set against the best other that differs plainly.
    others = [choice for choice in best_first(scores) if choice != move]
    hints = (hint_against(view, move, c, scores) for c in others if _rivals(move, c))
    vague = (Why.BETTER_ODDS, Why.AS_GOOD, *SAME_END.values())
    plain = (hint for hint in hints if hint.why not in vague)
    rival = next((choice for choice in others if _rivals(move, choice)), others[0])
    return next(plain, None) or hint_against(view, move, rival, scores)


def hint_against(
    view: PlayerView, move: Choice, other: Choice, scores: dict[Choice, Score]
) -> Hint:
    why = compare(view, move, other, scores)
    answer = _answer_to(view, other) if why in (Why.FORCES_WIN, Why.HOLDS_DRAW) else None
    return Hint(move, other, why, scores[move].expected, scores[other].expected, answer)


def _answer_to(view: PlayerView, move: Choice) -> Move | None:
    """The rival's best reply in an endgame, where their hand can be counted."""
    game = imagine(view).play(view.seat, move) if move else imagine(view)
    if not is_endgame(game) or view.seat in game.waiting_for:
        return None
    rival = game.waiting_for[0]
    if game.legal_moves(rival) == [DONE]:
        game = game.play(rival, DONE)
    if game.waiting_for != (rival,):
        return None
    scores = score_choices(game.view(rival))
    reply = best_first(scores)[0]
    return reply if scores[reply].proved else None


def _rivals(move: Choice, other: Choice) -> bool:
    """Covers of two attacks are not: both have to be made, in either order."""
    if move and other and move.target and other.target and move.target is not other.target:
        return False
    return move != other


def preferred(view: PlayerView, scores: dict[Choice, Score]) -> Choice:
    """The lesson's move if it is nearly as good as the best, or else the best."""
    ranked = best_first(scores)
    best, taught = ranked[0], _obvious(view)[0]

    def within(choice: Choice, margin: float) -> bool:
        as_sure = scores[choice].proved or not scores[best].proved
        return as_sure and scores[best].expected - scores[choice].expected < margin

    move = taught if within(taught, NEAR_EQUAL) else best
    if move != TAKE or not cheapest_defence(view):
        return move
    # Hoarding cards bout after bout can score a little more, but teaches a beginner nothing.
    covers = [choice for choice in (taught, *ranked) if choice != TAKE]
    if taught == TAKE and not has_just_taken(view):
        return move
    return next((cover for cover in covers if within(cover, RATHER_THAN_TAKE)), move)


def has_just_taken(view: PlayerView) -> bool:
    last = view.last_bout
    return last is not None and last.taken and last.defender == view.seat


def _obvious(view: PlayerView) -> list[Choice]:
    """What the lesson teaches, which is how `normal` plays; then the cheapest card."""
    unused = random.Random(0)
    taught = normal.choose(view, unused)
    if view.seat not in view.waiting_for:
        return [None if taught == DONE else taught]
    return [taught, baselines.cheapest(view, unused)]
