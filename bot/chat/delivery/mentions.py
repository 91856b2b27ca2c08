"""Messages that notify people. Those that stay up are stored, so a restart can take them down."""

import contextlib
from collections.abc import AsyncIterator

from bot.chat.delivery.address import MENTIONS, Address, SavedMessage, Style
from bot.chat.delivery.message import Delivery
from bot.chat.faults import Fault, Undelivered
from bot.i18n import ENGLISH
from bot.tables.errors import StoreError

CLOSED_DM_SECONDS = 24 * 3600
"""Each refused DM counts toward a ban, so one is not tried again for this long."""


class Mentions:
    def __init__(self, delivery: Delivery) -> None:
        self._clock, self._store = delivery.clock, delivery.store
        self._transport, self._burial = delivery.transport, delivery.burial
        self.up: dict[str, dict[int, Address]] = {}
        """By the id of what they are about, and then by the owner that they are stored under."""
        self._closed_dms: dict[int, float] = {}

    def restore(self, saved: SavedMessage) -> None:
        self.up.setdefault(saved.table_id, {})[saved.owner] = saved.address

    async def keep_up(self, subject_id: str, address: Address) -> None:
        up = self.up.setdefault(subject_id, {})
        owner = MENTIONS[len(up)]
        up[owner] = address
        self._burial.ignore(address.message_id)
        # Without the token, which nothing would delete at its expiry.
        saved = SavedMessage(subject_id, owner, address.without_token(), Style(ENGLISH))
        with contextlib.suppress(StoreError):
            await self._store.save(saved)

    async def take_down(self, subject_id: str) -> None:
        for owner, address in self.up.pop(subject_id, {}).items():
            await self._transport.discard(address)
            with contextlib.suppress(StoreError):
                await self._store.delete(subject_id, owner)

    @contextlib.asynccontextmanager
    async def dm(self, user_id: int) -> AsyncIterator[int]:
        """Gives the channel to post in. Raises Undelivered at once if it has lately refused."""
        now = self._clock.now()
        self._closed_dms = {user: until for user, until in self._closed_dms.items() if until > now}
        if user_id in self._closed_dms:
            raise Undelivered(Fault.NO_ACCESS)
        try:
            yield await self._transport.open_dm(user_id)
        except Undelivered as failure:
            if failure.fault is not Fault.PASSING:
                self._closed_dms[user_id] = now + CLOSED_DM_SECONDS
            raise
