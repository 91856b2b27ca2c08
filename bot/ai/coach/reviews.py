"""The review of a finished game for one seat. Each move is judged by that seat's view alone."""

import math
import random
import time
from collections.abc import Container, Iterable
from typing import NamedTuple

from bot.ai.analysis import Score, best_first
from bot.ai.coach.claims import Why
from bot.ai.coach.habits import Habit, habit_of
from bot.ai.coach.hints import MOST_GIVEN_UP, Hint, coach_scores, good_choices, most_instructive
from bot.ai.coach.luck import luck_of_deal, luck_of_draw
from bot.engine import Card, Game, Move, PlayerView

NOISE = 0.06
"""A move that costs less than this is never called a mistake."""
SLIP = MOST_GIVEN_UP
"""The least that counts toward a habit. No hint costs as much."""
MOST_MISTAKES = 3


class Judgement(NamedTuple):
    """One of the seat's moves."""

    turn: int
    """How many moves, by anyone, came before it."""
    played: Move
    best_chance: float
    chance: float
    """The expected score after the move that was played."""
    loss: float = 0.0
    forced: bool = True
    """There was no other move, or it was not the player who chose."""
    stake: float = 0.0
    """What the worst choice would have lost."""
    better: Hint | None = None
    """For a mistake: what to have played instead, and why."""
    proved: bool = False
    """The best move's chance is a proof."""
    habit: Habit | None = None
    """Also for a slip too small to be a mistake, since those add up."""

    @property
    def why(self) -> Why | None:
        return self.better.why if self.better else None


class Draw(NamedTuple):
    turn: int
    """Of the move that ended the bout."""
    cards: tuple[Card, ...]
    luck: float


class Review(NamedTuple):
    moves: tuple[Judgement, ...] = ()
    luck: float = 0.0
    """What the cards that the seat was dealt and drew added to its expected score; 0 on average."""
    turns: int = 0
    """How many of the game's moves it covers."""
    draws: tuple[Draw, ...] = ()

    @property
    def accuracy(self) -> float | None:
        """The share of all that was at stake that the moves kept. None if next to nothing was."""
        stake = sum(move.stake for move in self.moves)
        return 1 - sum(move.loss for move in self.moves) / stake if stake >= NOISE else None

    @property
    def mistakes(self) -> tuple[Judgement, ...]:
        """The few that cost most, in the order of play. Of equals, the last lost the game."""
        latest_first = (move for move in reversed(self.moves) if move.better)
        found = sorted(latest_first, key=lambda move: -move.loss)
        return tuple(sorted(found[:MOST_MISTAKES], key=lambda move: move.turn))


def review(
    start: Game,
    turns: Iterable[tuple[int, Move]],
    seat: int,
    unchosen: Container[int] = (),
    so_far: Review | None = None,
    seconds: float = math.inf,
) -> Review:
    """Replay (seat, move) pairs from the deal. The same game always gets the same review.

    `unchosen` are the turns that a clock or a stand-in played. After `seconds` of CPU it returns
    what it has, and goes on from there when given that as `so_far`.
    """
    deadline = time.thread_time() + seconds
    so_far = so_far or Review(luck=luck_of_deal(start, seat, random.Random(-1)))
    moves, luck, covered, draws = so_far
    game = start
    for turn, (mover, move) in enumerate(turns):
        before, game = game, game.play(mover, move)
        if turn < covered:
            continue
        if mover == seat:
            judged = judge(before.view(seat), move, turn)
            if turn in unchosen:
                judged = judged._replace(loss=0, forced=True, stake=0, better=None, habit=None)
            moves += (judged,)
        if drawn := tuple(card for card in game.hands[seat] if card in before.piles.stock):
            kindness = luck_of_draw(game, seat, before.piles.stock, random.Random(turn))
            luck, draws = luck + kindness, (*draws, Draw(turn, drawn, kindness))
        covered = turn + 1
        if time.thread_time() > deadline:
            break
    return Review(moves, luck, covered, draws)


def judge(view: PlayerView, played: Move, turn: int) -> Judgement:
    scores = coach_scores(view)
    best = scores[best_first(scores)[0]]
    loss, stake = _loss(best, scores[played]), max(_loss(best, s) for s in scores.values())
    better = habit = None
    if loss >= SLIP:
        # A simple move is named only if it would itself have been clearly better.
        gap, good = NOISE if loss >= NOISE else SLIP, good_choices(view, scores)
        clear = [choice for choice in good if _loss(scores[choice], scores[played]) >= gap]
        pairs = [(choice, played) for choice in clear or best_first(scores)[:1]]
        hint = most_instructive(view, pairs, scores)
        better, habit = hint if loss >= NOISE else None, habit_of(view, played, hint.move)
    chances, forced = (best.expected, scores[played].expected), len(scores) == 1
    return Judgement(turn, played, *chances, loss, forced, stake, better, best.proved, habit)


def _loss(best: Score, played: Score) -> float:
    loss = best.expected - played.expected
    if best.proved and played.proved:
        return loss
    # A proof cannot be set against an estimate, so the network must see the loss too.
    return max(0, min(loss, best.estimate - played.estimate))
