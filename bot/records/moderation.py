"""What a server's managers do to people and games, and what storage must offer for that."""

from collections.abc import AsyncIterator
from typing import Literal, NamedTuple, Protocol

from bot.records.games import Book, Finisher, PastGame
from bot.records.standings import Standing

MENU_PAGE = 20
"""How many people a page with a menu lists."""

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


class Who(NamedTuple):
    """A person. The name is empty once they have been forgotten."""

    id: int
    name: str
    level: None = None


class Act(NamedTuple):
    """Who does something, where and when. It is logged in the same commit as the thing done."""

    guild_id: int
    at: float
    manager: Who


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
    book: Book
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
    book: Book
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


class BarStore(Protocol):
    async def load(self, now: float) -> list[Bar]:
        """Every bar in force. Those that have run out are deleted."""

    async def bar(self, act: Act, player: Who, seconds: int | None, reason: str) -> None: ...

    async def lift(self, act: Act, user_id: int) -> Who | None:
        """None if they were not barred."""

    async def barred(self, guild_id: int, now: float, page: int) -> list[Bar]:
        """One more than a page, if there are more."""

    def host_has_written(self) -> bool:
        """Whether the command line has left a bar, or lifted one. It does not wait."""

    async def take_in(self) -> None:
        """Store what the command line has left."""


class Moderation(Protocol):
    """Each list gives one more than a page, if there are more."""

    async def note(
        self, act: Act, action: Action, *, number: int | None = None, text: str = ""
    ) -> None: ...

    async def log(self, guild_id: int, page: int) -> list[Entry]:
        """Newest first."""

    async def listed(self, guild_id: int, page: int) -> list[Who]:
        """Those on the all-time board, from the top."""

    async def unlisted(self, guild_id: int, page: int) -> list[Who]: ...

    async def is_unlisted(self, guild_id: int, user_id: int) -> bool: ...

    async def unlist(self, act: Act, user_id: int) -> Who | None:
        """None if they were not on the boards."""

    async def relist(self, act: Act, user_id: int) -> Who | None:
        """None if they had not been taken off."""


class ServerGames(Protocol):
    async def page(self, guild_id: int, user_id: int | None, page: int) -> list[PastGame]:
        """Newest first, and one more than a page if there are more."""

    async def find(self, guild_id: int, game_id: int) -> ServerGame | None: ...

    async def void(self, act: Act, game_id: int) -> bool:
        """False if it is void already, or is not this server's."""

    def results(self, guild_id: int) -> AsyncIterator[list[ResultRow]]:
        """Newest first, some whole games at a time."""

    def standings(self, guild_id: int) -> AsyncIterator[list[StandingRow]]:
        """All time, and then each season from the newest."""


class Avoids(Protocol):
    async def add(self, user_id: int, other: Who, now: float) -> None: ...

    async def remove(self, user_id: int, other_id: int) -> None: ...

    async def page(self, user_id: int, page: int) -> list[Who]:
        """Newest first, and one more than a page if there are more."""

    async def either_way(self, user_id: int) -> set[int]:
        """Those whom they avoid, and those who avoid them."""
