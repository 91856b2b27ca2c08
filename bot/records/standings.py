"""What a finished game does to people's standings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from openskill.models import PlackettLuce

from bot.engine import Outcome
from bot.records.games import FinishedGame, epaulettes

EVERYWHERE = 0
"""The scope of a person's overall record. Any other scope is a server's id."""

Book = Literal["people", "computers", "day", "week"]
"""Which games a standing counts: all with people, all against computers, or those of a period."""

_MODEL = PlackettLuce()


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
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """OpenSkill's cautious estimate, scaled so that everyone starts at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))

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


def scopes(game: FinishedGame) -> list[int]:
    return [EVERYWHERE, game.guild_id] if game.guild_id else [EVERYWHERE]


def updated(game: FinishedGame, before: Standings) -> Standings:
    """The standings that the game changes, as they are after it."""
    after: Standings = {}
    books: tuple[Book, ...] = ("people", "day", "week") if game.rated else ("computers",)
    decorated = game.position.durak if epaulettes(game.position) else None
    for scope in scopes(game):
        earlier = {
            seat: before.get((player.user_id or 0, scope, "people"), Standing())
            for seat, player in enumerate(game.players)
        }
        skills = rate(game, earlier) if game.rated else {}
        for seat, user_id in game.scored.items():
            player = game.players[seat]
            assert player.outcome is not None
            for book in books:
                old = before.get((user_id, scope, book), Standing())
                mu, sigma = skills.get(seat, (old.mu, old.sigma))
                new = old.after(player.outcome, epaulettes=seat == decorated)
                after[user_id, scope, book] = replace(new, name=player.name, mu=mu, sigma=sigma)
    return after


def rate(game: FinishedGame, before: Mapping[int, Standing]) -> dict[int, tuple[float, float]]:
    """Each person's new mu and sigma, by seat. Computers take no part in it."""
    people = {seat: player for seat, player in enumerate(game.players) if not player.level}
    standings = [before.get(seat, Standing()) for seat in people]
    places = {"win": 0, None: 0, "draw": 1, "durak": 2}
    rated = _MODEL.rate(
        [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings],
        ranks=[places[player.outcome] + player.forfeit for player in people.values()],
    )
    return {seat: (team[0].mu, team[0].sigma) for seat, team in zip(people, rated, strict=True)}
