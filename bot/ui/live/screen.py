"""One message that shows a table, and what is needed to edit it."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from bot.ui.layout import Layout
from bot.ui.layouts.hand import Focus

BOARD = 0
NUDGE = 1
"""Owners that no user id can be."""

NO_CHANNEL = 0
"""The channel of a message that only its token reaches, since the bot is not where it is."""

TOKEN_LIFE = 14 * 60
"""Discord gives 15 minutes; the last one is a margin, so that a dead token is never tried."""


class Address(NamedTuple):
    channel_id: int
    message_id: int
    token: str | None = None
    expires_at: float = 0.0

    def live(self, now: float) -> bool:
        return self.token is not None and now < self.expires_at

    def __repr__(self) -> str:
        return f"<Address of message {self.message_id}>"


class SavedScreen(NamedTuple):
    table_id: str
    owner: int
    address: Address
    language: str
    pictures: bool


class ScreenStore(Protocol):
    async def load(self, now: float) -> list[SavedScreen]:
        """Deletes the tokens that have expired."""

    async def save(self, screen: SavedScreen) -> None: ...

    async def delete(self, table_id: str, owner: int) -> None: ...


@dataclass(slots=True, eq=False)
class Screen:
    table_id: str
    owner: int
    language: str
    pictures: bool = False
    address: Address | None = None
    focus: Focus = field(default_factory=Focus)

    shown: Layout | None = None
    """What the message is known to hold."""
    saved: SavedScreen | None = None
    stale: bool = False
    answering: int = 0
    """Taps that are about to redraw it, which makes an edit needless."""
    busy: bool = False
    """An edit is under way."""
    resting: asyncio.TimerHandle | None = None
    """The next edit waits for this timer."""
    not_before: float = 0.0
    failures: int = 0
    writes: int = 0
    pen: asyncio.Lock = field(default_factory=asyncio.Lock)
    ageing: asyncio.TimerHandle | None = None
