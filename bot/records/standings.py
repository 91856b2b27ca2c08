"""What a finished game does to people's standings."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from bot.engine import Outcome
from bot.records import ratings
from bot.records.games import Category, FinishedGame, made_durak_by
from bot.records.periods import DEFAULT_ZONE, period
from bot.records.ratings import Pair

EVERYWHERE = 0
"""The scope of a person's overall record. Above it are servers' ids, and below it extra scopes."""

GAMES_TO_RANK, OPPONENTS_TO_RANK = 10, 5
"""The rated games, and the different opponents, that a place among all servers takes."""


@dataclass(frozen=True, slots=True)
class Standing:
    """One person's running totals in one scope and category."""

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


Standings = dict[tuple[int, int, Category], Standing]
"""By user id, scope and category."""
Pairs = dict[tuple[int, int, int], Pair]
"""By user id, scope and rival id."""


class Calendar(NamedTuple):
    """How a game's server counts time."""

    zone: str = DEFAULT_ZONE
    extra_scope: int | None = None
    """Where its rated games also count just now."""

    def period(self, scope: int, category: Category, when: float) -> str:
        return period(category, when, DEFAULT_ZONE if scope == EVERYWHERE else self.zone)


PLAIN = Calendar()


def scopes(game: FinishedGame, calendar: Calendar = PLAIN) -> list[int]:
    found = [EVERYWHERE, game.guild_id] if game.guild_id else [EVERYWHERE]
    return [*found, extra] if (extra := calendar.extra_scope) else found


class Ledger(NamedTuple):
    """The records that one game reads, or those that it changes."""

    standings: Standings
    pairs: Pairs


def updated(game: FinishedGame, before: Ledger, now: float, calendar: Calendar = PLAIN) -> Ledger:
    """The standings and pairs that the game changes, as they are after it."""
    after, wearer = Ledger({}, {}), game.decorated
    for scope in scopes(game, calendar):
        day, week = calendar.period(scope, "day", now), calendar.period(scope, "week", now)
        scoring = _Scoring(game, scope, before, after.pairs, day, week)
        for seat, user_id in game.scored.items():
            player = game.players[seat]
            assert player.outcome is not None
            gains = scoring.rate(seat) if game.category == "people" else {game.category: Gain()}
            for category, gain in gains.items():
                old = before.standings.get((user_id, scope, category), Standing())
                after.standings[user_id, scope, category] = replace(
                    old.after(player.outcome, epaulettes=seat == wearer),
                    name=player.name,
                    rating=old.rating + gain.points,
                    score=old.score + gain.score,
                    opponents=old.opponents + gain.opponents,
                )
    return after


def pair_before(game: FinishedGame, before: Ledger, key: tuple[int, int, int]) -> Pair:
    if key in before.pairs:
        return before.pairs[key]
    # A newcomer may be someone who was forgotten and has come back. An extra scope does not
    # make newcomers of a server's regulars.
    user_id, scope, rival_id = key
    known_in = EVERYWHERE if scope == EVERYWHERE else game.guild_id or 0
    rival = before.standings.get((rival_id, known_in, "people"), Standing())
    if rival.games >= ratings.NEWCOMER_GAMES:
        return Pair()
    return before.pairs.get((user_id, scope, ratings.FORGOTTEN), Pair())


class Gain(NamedTuple):
    points: int = 0
    score: int = 0
    opponents: int = 0


class _Scoring(NamedTuple):
    """One rated game in one scope. The pairs that it changes go into `changed`."""

    game: FinishedGame
    scope: int
    before: Ledger
    changed: Pairs
    day: str
    week: str

    def rate(self, seat: int) -> dict[Category, Gain]:
        game, user_id = self.game, self._id(seat)
        points = opponents = day = week = 0
        for other, better in ratings.meetings(game, seat):
            key = (user_id, self.scope, self._id(other))
            # Those who were forgotten share a key.
            new = old = self.changed.get(key) or pair_before(game, self.before, key)
            opponents += key not in self.before.pairs and key[2] != ratings.FORGOTTEN
            if better is not None:
                lead = self._lead(seat, other, better, old)
                new = old.after(better, lead, ratings.weight(game, seat))
            if better and game.players[seat].outcome == "win":
                new = new.with_win(self.day, self.week)
                day |= new.day_wins <= ratings.WINS_COUNTED
                week |= new.week_wins <= ratings.WINS_COUNTED
            points += new.points - old.points
            self.changed[key] = new
        overall = Gain(points, 0, opponents)
        if self.scope not in (EVERYWHERE, game.guild_id):
            return {"people": overall}
        return {"people": overall, "day": Gain(score=day), "week": Gain(score=week)}

    def _id(self, seat: int) -> int:
        return self.game.players[seat].user_id or ratings.FORGOTTEN

    def _standing(self, seat: int) -> Standing:
        return self.before.standings.get((self._id(seat), self.scope, "people"), Standing())

    def _lead(self, seat: int, other: int, won: bool, pair: Pair) -> int:
        """By how much the seat's side is rated above the other's."""

        def rating(*seats: int) -> float:
            people = ratings.people(self.game, seats)
            return fmean(self._standing(n).rating for n in people)

        sides = round(rating(*self.game.side(seat)) - rating(*self.game.side(other)))
        if (pair.points if won else -pair.points) < ratings.FIRST_WIN:
            return sides
        # A weak partner must not make a run over one opponent worth more than it is in duels.
        own = round(rating(seat) - rating(other))
        return max(sides, own) if won else min(sides, own)


class HeadToHead(NamedTuple):
    """What one game adds to a person's head-to-head with another."""

    user_id: int
    other_id: int
    name: str
    won: bool
    lost: bool = False
    made_durak: bool = False


def rivalries(game: FinishedGame) -> Iterator[HeadToHead]:
    lost = [player.outcome == "durak" for player in game.players]
    for (seat, user_id), (other, rival_id) in permutations(game.scored.items(), 2):
        if game.category == "people" and other not in game.side(seat):
            score = (lost[other] and not lost[seat], lost[seat] and not lost[other])
            finisher = made_durak_by(game, seat) == other
            yield HeadToHead(user_id, rival_id, game.players[other].name, *score, finisher)


def partnerships(game: FinishedGame) -> Iterator[HeadToHead]:
    for (seat, user_id), (other, partner_id) in permutations(game.scored.items(), 2):
        if other in game.side(seat):
            won = game.players[seat].outcome == game.players[other].outcome == "win"
            yield HeadToHead(user_id, partner_id, game.players[other].name, won)
