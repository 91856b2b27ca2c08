"""What a finished game does to people's standings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Literal

from openskill.models import PlackettLuce

from bot.engine import Card, Game, Outcome
from bot.tables.table import Table

EVERYWHERE = 0
"""The scope of a person's overall record. Any other scope is a server's id."""

Book = Literal["people", "computers", "day", "week"]

_MODEL = PlackettLuce()


@dataclass(frozen=True, slots=True)
class Standing:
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


def scopes(table: Table) -> list[int]:
    server = table.place.guild_id if table.place else None
    return [EVERYWHERE, server] if server else [EVERYWHERE]


def books(table: Table) -> tuple[Book, ...]:
    return ("computers",) if table.practice else ("people", "day", "week")


def epaulettes(game: Game) -> tuple[Card, ...]:
    """The sixes hung on the durak: the final attack, if it was nothing but sixes."""
    last = game.piles.last_bout
    if last is None or not last.taken or last.defender != game.durak:
        return ()
    return last.unbeaten if all(card.rank == 6 for card in last.unbeaten) else ()


def made_durak_by(table: Table, seat: int) -> int | None:
    """The lead of the last bout, or its defender where the durak led it."""
    if table.outcome(seat) != "durak":
        return None
    if len(table.seats) == 2:
        return 1 - seat if table.outcome(1 - seat) == "win" else None
    last = table.game.piles.last_bout
    if last is None or table.game.durak != seat:
        return None
    return last.defender if last.lead == seat else last.lead


def rate(table: Table, before: Mapping[int, Standing]) -> dict[int, tuple[float, float]]:
    """Each person's new mu and sigma, by seat. Computers take no part in it."""
    seats = [number for number, seat in enumerate(table.seats) if not seat.level]
    standings = [before.get(seat, Standing()) for seat in seats]
    places = {"win": 0, None: 0, "draw": 1, "durak": 2}
    rated = _MODEL.rate(
        [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings],
        ranks=[places[table.outcome(seat)] + table.seats[seat].forfeit for seat in seats],
    )
    return {seat: (team[0].mu, team[0].sigma) for seat, team in zip(seats, rated, strict=True)}
