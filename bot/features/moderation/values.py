"""What the managers' pages show."""

from typing import Literal, NamedTuple

from bot.records.games import Category, PastGame
from bot.records.managing import Who

Separator = Literal["comma", "semicolon"]
Term = Literal["hour", "day", "week", "month", "forever"]


class Entry(NamedTuple):
    at: float
    manager: Who
    action: str
    player: Who
    number: int | None
    """A ban's seconds, or the game, role or other thing that the action's words name."""
    text: str
    """A ban's reason, or a time zone."""


class Ban(NamedTuple):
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
    extra_scope: int | None = None
