"""What a server's managers do to people and games."""

from typing import Literal, NamedTuple

from bot.records.games import Category, Finisher, PastGame
from bot.records.managing import Who
from bot.records.standings import Standing

Action = Literal[
    "bar",  # number: for how many seconds, or none for good; text: the reason
    "unbar",
    "void",  # number: the game
    "unlist",
    "relist",
    "export",
    "time_zone",  # text: the zone
    "seasons_monthly",
    "seasons_manual",
    "seasons_off",
    "season_ended",  # number: the season
    "champion_role",  # number: the role, or none
    "durak_role",  # likewise
]


class Entry(NamedTuple):
    at: float
    manager: Who
    action: Action
    player: Who
    number: int | None
    text: str


class Bar(NamedTuple):
    scope: int
    player: Who
    until: float | None
    """None is for good."""


class ServerGame(NamedTuple):
    game: PastGame
    category: Category
    points: dict[int, int]
    """By seat, what it did to the ratings in its server. Empty once it is void."""
    ratings: dict[int, int]
    """By the same seats, those ratings now."""
    ended_season: int | None = None
    """The number of the season that it counted in, if that is over."""


class ResultRow(NamedTuple):
    """One seat of one game, for a spreadsheet."""

    game_id: int
    finished_at: float
    category: Category
    season: int | None
    voided: bool
    team: int | None
    seat: int
    player: Finisher
    rating: int | None


class StandingRow(NamedTuple):
    season: int | None
    """None for all time."""
    place: int
    user_id: int
    standing: Standing
