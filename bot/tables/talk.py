"""What any screen needs in order to show table talk. A feature provides it, as `core.talk`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from bot.engine import PlayerView
from bot.tables.view import GameView


class Said(NamedTuple):
    seat: int
    text: str
    """Untranslated."""


class TableTalk(Protocol):
    listeners: list[Callable[[str], None]]
    """Each is given the id of a table at which `heard` or `phrases` may have changed."""

    def phrases(self, seen: GameView[PlayerView]) -> Mapping[str, str]:
        """Untranslated, by key: what the viewer can say now unless they have muted the talk."""

    def heard(self, seen: GameView[PlayerView]) -> Said | None:
        """The one phrase to show the viewer. It fades with a change of the table, not a timer."""

    async def say(self, table_id: str, game_number: int, user_id: int, key: str) -> None:
        """Raises Refused."""

    def has_muted(self, user_id: int) -> bool: ...

    async def mute(self, user_id: int, muted: bool) -> None: ...
