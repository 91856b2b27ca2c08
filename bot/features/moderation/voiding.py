"""A standing without one of its games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.engine import Outcome
from bot.records.games import Category
from bot.records.periods import PERIODS
from bot.records.ratings import WINS_COUNTED
from bot.records.standings import Standing


class Counted(NamedTuple):
    """One of the games that a standing counts."""

    game_id: int
    outcome: Outcome
    beaten: tuple[int, ...]
    """The people over whom it was a win."""


def without(
    standing: Standing,
    category: Category,
    games: Sequence[Counted],
    voided: Counted,
    points: int,
    *,
    epaulettes: bool,
) -> Standing:
    """`games` are those that it counts, oldest first. The others keep the points they gave."""
    rest, outcome = [game for game in games if game != voided], voided.outcome
    again = Standing()
    for game in rest:
        again = again.after(game.outcome, epaulettes=False)
    wins = standing.wins - (outcome == "win")
    score = standing.score - _score(games) + _score(rest) if category in PERIODS else 0
    return replace(
        standing,
        games=standing.games - 1,
        wins=wins,
        durak=standing.durak - (outcome == "durak"),
        draws=standing.draws - (outcome == "draw"),
        epaulettes=max(standing.epaulettes - epaulettes, 0),
        streak=again.streak,
        best_streak=again.best_streak,
        rating=standing.rating - points,
        score=max(min(score, wins), 0),
    )


def _score(games: Sequence[Counted]) -> int:
    """A win that was over the limit counts once an earlier one is void."""
    wins: Counter[int] = Counter()
    score = 0
    for game in games:
        wins.update(game.beaten)
        score += any(wins[rival] <= WINS_COUNTED for rival in game.beaten)
    return score
