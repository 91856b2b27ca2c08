"""Where a message is, and what is stored in order to edit it after a restart."""

from typing import NamedTuple

BOARD = 0
MENTIONS = (1, 2)
"""Owners that no user id can be. A mention of very many people takes two messages."""

NO_CHANNEL = 0
"""The channel of a message that only its token reaches, since the bot is not where it is."""

TOKEN_LIFE = 14 * 60
"""Discord gives 15 minutes; the last one is a margin, so that a dead token is never tried."""


class Address(NamedTuple):
    channel_id: int
    message_id: int
    token: str | None = None
    expires_at: float = 0.0
    original: bool = False
    """Its token knows it as @original, not by id."""

    def live(self, now: float) -> bool:
        return self.token is not None and now < self.expires_at

    def without_token(self) -> "Address":
        return Address(self.channel_id, self.message_id)

    def __repr__(self) -> str:
        return f"<Address of message {self.message_id}>"


class Style(NamedTuple):
    """How a message is drawn."""

    language: str
    pictures: bool = False
    follows_chat: bool = False
    """For a hand outside a thread, which comes back to the bottom when chat buries it."""


class SavedMessage(NamedTuple):
    table_id: str
    owner: int
    address: Address
    style: Style
