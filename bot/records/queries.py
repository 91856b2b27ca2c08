"""The records as screens read them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.records.standings import Standing

Ranking = Literal["all", "week", "day", "fools"]
PAGE = 10
MENU_PAGE = 20
"""How many people a page with a menu lists."""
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
    listed: bool = False
    """On the global leaderboard, by their own choice."""
    quick_pace: bool = False
    language: str | None = None
    """None follows their Discord's."""
    time_zone: str | None = None


class Ranked(NamedTuple):
    place: int
    user_id: int
    standing: Standing


class Leaderboard(NamedTuple):
    rows: list[Ranked]
    own: Ranked | None
    page: int
    pages: int


def final_place(place: int, user_id: int, first: Sequence[int]) -> int:
    """In a ranking that is over, first place stays with its winners. 0 is one no longer listed."""
    return 1 if user_id in first else max(place + first.count(0), len(first) + 1)
