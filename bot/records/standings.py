"""What a finished game does to people's standings."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot.engine import Outcome
from bot.records import ratings
from bot.records.games import Book, FinishedGame, epaulettes
from bot.records.ratings import Pair

EVERYWHERE = 0
"""The scope of a person's overall record. Any other scope is a server's id."""

GAMES_TO_RANK, OPPONENTS_TO_RANK = 10, 5
"""The rated games, and the different opponents, that a place among all servers takes."""


@dataclass(frozen=True, slots=True)
class Standing:
    """One person's running totals in one scope and book."""

    name: str = ""
    games: int = 0
    wins: int = 0
    durak: int = 0
    draws: int = 0
    epaulettes: int = 0
    streak: int = 0
    """Wins in a row; below zero, losses in a row."""
    best_streak: int = 0
    rating: int = ratings.START
    score: int = 0
    """The wins that count toward a day's or a week's ranking."""
    opponents: int = 0
    """The people met in rated games, less any who have since been forgotten."""

    def after(self, outcome: Outcome, *, epaulettes: bool) -> "Standing":
        streak = {"win": max(self.streak, 0) + 1, "durak": min(self.streak, 0) - 1, "draw": 0}
        return replace(
            self,
            games=self.games + 1,
            wins=self.wins + (outcome == "win"),
            durak=self.durak + (outcome == "durak"),
            draws=self.draws + (outcome == "draw"),
            epaulettes=self.epaulettes + epaulettes,
            streak=streak[outcome],
            best_streak=max(self.best_streak, streak[outcome]),
        )


def period(book: Book, when: float) -> str:
    """The UTC day or week that a book counts; empty for one that never starts over."""
    pattern = {"day": "%Y-%m-%d", "week": "%G-W%V"}.get(book, "")
    return datetime.fromtimestamp(when, UTC).strftime(pattern)


Standings = dict[tuple[int, int, Book], Standing]
"""By user id, scope and book."""
Pairs = dict[tuple[int, int, int], Pair]
"""By user id, scope and rival id."""


def scopes(game: FinishedGame) -> list[int]:
    return [EVERYWHERE, game.guild_id] if game.guild_id else [EVERYWHERE]


class Ledger(NamedTuple):
    """The records that one game reads, or those that it changes."""

    standings: Standings
    pairs: Pairs


def updated(game: FinishedGame, before: Ledger, now: float) -> Ledger:
    """The standings and pairs that the game changes, as they are after it."""
    after = Ledger({}, {})
    decorated = game.position.durak if epaulettes(game.position) else None
    for scope in scopes(game):
        for seat, user_id in game.scored.items():
            player = game.players[seat]
            assert player.outcome is not None
            gains: dict[Book, Gain] = {game.book: Gain()}
            if game.book == "people":
                gains = _rate(game, seat, scope, before, after.pairs, now)
            for book, gain in gains.items():
                old = before.standings.get((user_id, scope, book), Standing())
                after.standings[user_id, scope, book] = replace(
                    old.after(player.outcome, epaulettes=seat == decorated),
                    name=player.name,
                    rating=old.rating + gain.points,
                    score=old.score + gain.score,
                    opponents=old.opponents + gain.opponents,
                )
    return after


class Gain(NamedTuple):
    points: int = 0
    score: int = 0
    opponents: int = 0


def _rate(
    game: FinishedGame, seat: int, scope: int, before: Ledger, changed: Pairs, now: float
) -> dict[Book, Gain]:
    """One seat's gains from a rated game. Its pairs go into `changed`."""

    def standing(user_id: int | None) -> Standing:
        return before.standings.get((user_id or 0, scope, "people"), Standing())

    user_id, meetings = game.scored[seat], list(ratings.meetings(game, seat))
    points = opponents = day = week = 0
    for other, better in meetings:
        rival_id = game.players[other].user_id or ratings.FORGOTTEN
        key = (user_id, scope, rival_id)
        old = changed.get(key, before.pairs.get(key))  # Those who were forgotten share a key.
        opponents += old is None and rival_id != ratings.FORGOTTEN
        if old is None and standing(rival_id).games < ratings.NEWCOMER_GAMES:
            # A newcomer may be someone who was forgotten and has come back.
            old = before.pairs.get((user_id, scope, ratings.FORGOTTEN))
        new = old = old or Pair()
        if better is not None:
            lead = standing(user_id).rating - standing(rival_id).rating
            new = old.after(better, lead, 1 / len(meetings))
        if better and game.players[seat].outcome == "win":
            new = new.with_win(period("day", now), period("week", now))
            day |= new.day_wins <= ratings.WINS_COUNTED
            week |= new.week_wins <= ratings.WINS_COUNTED
        points += new.points - old.points
        changed[key] = new
    return {"people": Gain(points, 0, opponents), "day": Gain(score=day), "week": Gain(score=week)}
