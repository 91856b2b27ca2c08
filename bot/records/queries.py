"""The records as screens read them, and what storage must offer for that."""

from typing import Literal, NamedTuple, Protocol

from bot.records.games import Book, PastGame
from bot.records.periods import DEFAULT_ZONE
from bot.records.standings import Standing

Ranking = Literal["all", "week", "day", "fools", "season"]
PAGE = 10
PLACES = 10_000
"""Nobody is counted beyond this place, so a ranking costs the same however many people play."""


class Rival(NamedTuple):
    name: str
    games: int
    won: int
    """Games in which the rival lost and this person did not."""
    lost: int
    made_durak: int
    """How often the rival's last bout made this person the durak."""
    rival_id: int = 0


class Partner(NamedTuple):
    name: str
    games: int
    wins: int
    partner_id: int = 0


class Profile(NamedTuple):
    career: int = 0
    """Levels cleared."""
    listed: bool = False
    """On the global leaderboard, by their own choice."""
    quick_pace: bool = False


class Ranked(NamedTuple):
    place: int
    user_id: int
    standing: Standing


class Leaderboard(NamedTuple):
    rows: list[Ranked]
    own: Ranked | None
    page: int
    pages: int


class Records(Protocol):
    """Reads the records. Results are written with their table, in the same commit."""

    async def standing(self, scope: int, book: Book, user_id: int) -> Standing: ...

    async def ratings(self, scope: int, user_id: int) -> list[int]:
        """The rating after each of their last rated games, oldest first."""

    async def rivals(self, scope: int, user_id: int) -> tuple[list[Rival], Rival | None]:
        """Those played most, and the one who made them the durak most."""

    async def best_partner(self, scope: int, user_id: int) -> Partner | None:
        """The one with whom they have won most; of equals, the one who needed fewer games."""

    async def profile(self, user_id: int) -> Profile: ...

    async def leaderboard(
        self,
        scope: int,
        ranking: Ranking,
        page: int,
        user_id: int,
        now: float,
        zone: str = DEFAULT_ZONE,
    ) -> Leaderboard: ...

    async def games(self, user_id: int, skip: int, count: int) -> list[PastGame]:
        """Newest first."""

    async def game(self, game_id: int) -> PastGame | None: ...

    async def game_at(self, table_id: str, game_number: int) -> PastGame | None: ...

    async def strikes(self, user_id: int, since: float) -> list[float]:
        """When they dropped games."""

    async def dropped_with(self, user_id: int, since: float) -> set[int]:
        """Those whose game they dropped, and those who dropped theirs."""

    async def set_listed(self, user_id: int, listed: bool) -> None: ...

    async def set_quick_pace(self, user_id: int, quick: bool) -> None: ...

    async def rename(self, user_id: int, guild_id: int | None, name: str) -> None:
        """Show the person by this name in that server's records and in the overall ones."""

    async def forget(self, user_id: int, now: float) -> bool:
        """False if the erased rows cannot be wiped from the disk yet. They will be."""


class PersonalData(Protocol):
    async def export(self, user_id: int) -> bytes:
        """Everything stored about the person, as JSON."""
