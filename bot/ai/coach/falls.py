"""How a seat's chances went through a game, and what lay behind their biggest fall."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from bot.ai.coach.reviews import NOISE, Judgement, Review
from bot.ai.endgame import is_endgame
from bot.ai.estimates import settled_score
from bot.ai.heuristics import by_cost
from bot.engine import Card, Game, Move


class Point(NamedTuple):
    turn: int
    """How many moves had been made."""
    chance: float


class Cause(StrEnum):
    MISTAKE = auto()
    HARD_MOVE = auto()
    """A move whose cost only a deep search could see, so that it is not called a mistake."""
    UNCHOSEN = auto()
    """A move that a clock or a stand-in made for the seat."""
    DRAW = auto()
    """The seat drew `cards`, and their luck accounts for half of the fall or more."""
    COUNTED = auto()
    """An estimate gave way to a proof that there is no win against the rival's hand, `cards`."""
    OTHERS = auto()
    """The other seats' moves, in which they played `cards`."""


class Fall(NamedTuple):
    place: int
    """Of the point from which the line falls."""
    bout: int
    cause: Cause
    before: float
    after: float
    move: Judgement
    """The seat's move in it, or else its last before it."""
    cards: tuple[Card, ...] = ()


def chances(review: Review, end: Game, seat: int) -> list[Point]:
    """Two points for each of the seat's moves, before and after it; then its result, if any."""
    line = []
    for move in review.moves:
        line += [Point(move.turn, move.best_chance), Point(move.turn + 1, move.chance)]
    if line and (score := settled_score(end, seat)) is not None:
        line.append(Point(line[-1].turn + 1, score))
    return line


def biggest_fall(
    review: Review, games: Sequence[Game], moves: Sequence[Move], seat: int
) -> Fall | None:
    """`games` are the deal and the position after each move. None if all falls are noise."""
    falls = [*_by_moves(review, games), *_between_moves(review, games, moves, seat)]
    biggest = max(falls, key=lambda fall: (fall.before - fall.after, fall.place), default=None)
    return biggest if biggest and biggest.before - biggest.after >= NOISE else None


def _by_moves(review: Review, games: Sequence[Game]) -> Iterator[Fall]:
    for number, move in enumerate(review.moves):
        chosen = Cause.MISTAKE if move.better else Cause.HARD_MOVE
        cause, bout = Cause.UNCHOSEN if move.forced else chosen, games[move.turn].bout.number
        yield Fall(2 * number, bout, cause, move.best_chance, move.chance, move)


def _between_moves(
    review: Review, games: Sequence[Game], moves: Sequence[Move], seat: int
) -> Iterator[Fall]:
    line = chances(review, games[-1], seat)
    for number, (start, end) in enumerate(list(pairwise(line))[1::2]):
        move, following = review.moves[number], review.moves[number + 1 : number + 2]
        until = following[0].turn if following else len(moves)
        draws = [draw for draw in review.draws if move.turn <= draw.turn < until]
        if draws and -sum(draw.luck for draw in draws) >= (start.chance - end.chance) / 2:
            cause, turn = Cause.DRAW, draws[0].turn
            cards = tuple(card for draw in draws for card in draw.cards)
        elif following and following[0].proved and not move.proved and is_endgame(games[until]):
            (rival,) = set(games[until].piles.playing) - {seat}
            strongest_first = reversed(by_cost(games[until].view(seat), games[until].hands[rival]))
            cause, turn, cards = Cause.COUNTED, until, tuple(strongest_first)
        else:
            cause, turn = Cause.OTHERS, max(move.turn, until - 1)
            cards = tuple(made.card for made in moves[move.turn + 1 : until] if made.card)
        bout = games[turn].bout.number
        yield Fall(2 * number + 1, bout, cause, start.chance, end.chance, move, cards)
