"""The review of a finished game for one seat. Each move is judged by that seat's view alone."""

import random
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from bot.ai.analysis import Choice, Score, best_first, score_choices
from bot.ai.coach.hints import preferred
from bot.ai.coach.luck import luck_of_draw
from bot.ai.coach.reasons import Why, compare
from bot.engine import Game, Move, PlayerView

NOISE = 0.06
"""A move that costs less than this is never called a mistake."""
BLUNDER = 0.2
"""A move that costs this much has an accuracy of 0."""
MOST_MISTAKES = 3


class Judgement(NamedTuple):
    """One of the seat's moves."""

    turn: int
    """How many moves, by anyone, came before it."""
    played: Move
    best_chance: float
    chance: float
    """The expected score after the move that was played."""
    loss: float
    forced: bool
    better: Choice = None
    """For a mistake: what to have played, or None to have waited."""
    why: Why | None = None
    """None unless the move is a mistake."""


class Review(NamedTuple):
    moves: tuple[Judgement, ...]
    accuracy: float | None
    """From 0 to 1. None if the seat never had a choice."""
    luck: float
    """What the cards that the seat was dealt and drew added to its expected score; 0 on average."""

    @property
    def mistakes(self) -> tuple[Judgement, ...]:
        """The few that cost most, the worst first."""
        found = sorted((move for move in self.moves if move.why), key=lambda move: -move.loss)
        return tuple(found[:MOST_MISTAKES])


def review(start: Game, turns: Iterable[tuple[int, Move]], seat: int) -> Review:
    """Replay (seat, move) pairs from the deal. The same game always gets the same review."""
    game, rng, moves = start, random.Random(0), []
    luck = luck_of_draw(start, seat, (), rng)
    for turn, (mover, move) in enumerate(turns):
        before, game = game, game.play(mover, move)
        if mover == seat:
            moves.append(judge(before.view(seat), move, turn))
        luck += luck_of_draw(game, seat, before.hands[seat], rng)
    marks = [1 - min(1, move.loss / BLUNDER) for move in moves if not move.forced]
    return Review(tuple(moves), fmean(marks) if marks else None, luck)


def judge(view: PlayerView, played: Move, turn: int) -> Judgement:
    scores = score_choices(view)
    best = scores[best_first(scores)[0]]
    loss = _loss(best, scores[played])
    judged = Judgement(turn, played, best.expected, scores[played].expected, loss, len(scores) == 1)
    if loss < NOISE:
        return judged
    better = preferred(view, scores)
    return judged._replace(better=better, why=compare(view, better, played, scores))


def _loss(best: Score, played: Score) -> float:
    loss = best.expected - played.expected
    if best.proved and played.proved:
        return loss
    # A proof cannot be set against an estimate, so the network must see the loss too.
    return max(0, min(loss, best.estimate - played.estimate))
