"""Messages that notify people. Those that stay up are stored, so a restart can take them down."""

import contextlib
from collections.abc import AsyncIterator

from aiolimiter import AsyncLimiter
from cachetools import LRUCache, TTLCache

from bot.chat.delivery.address import MENTIONS, Address, SavedMessage, Style
from bot.chat.delivery.message import Delivery
from bot.chat.faults import DMS_TOO_FAST, Fault, Undelivered, bounded_call
from bot.i18n import ENGLISH
from bot.tables.errors import StoreError

CLOSED_DM_SECONDS = 24 * 3600
"""Each refused DM counts toward a ban, so one is not tried again for this long."""
NEW_DMS = 5, 2.5
"""So many are opened in so many seconds. Discord does not publish its limit."""
BACK_OFF_SECONDS = 30


class Mentions:
    def __init__(self, delivery: Delivery) -> None:
        self._clock, self._store = delivery.clock, delivery.store
        self._transport, self._burial = delivery.transport, delivery.burial
        self.up: dict[str, dict[int, Address]] = {}
        """By the id of what they are about, and then by the owner that they are stored under."""
        self._closed_dms = TTLCache[int, bool](100_000, CLOSED_DM_SECONDS, self._clock.now)
        self._open_dms = LRUCache[int, int](10_000)
        self._pace, self._not_before = AsyncLimiter(*NEW_DMS), 0.0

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
        if user_id in self._closed_dms:
            raise Undelivered(Fault.NO_ACCESS)
        try:
            channel_id = self._open_dms.get(user_id) or await self._open_dm(user_id)
            yield channel_id
            self._open_dms[user_id] = channel_id
        except Undelivered as failure:
            if failure.code == DMS_TOO_FAST:
                self._not_before = self._clock.now() + BACK_OFF_SECONDS
            elif failure.fault is not Fault.PASSING:
                self._closed_dms[user_id] = True
            raise

    def try_dms_again(self, user_id: int) -> None:
        self._closed_dms.pop(user_id, None)

    async def _open_dm(self, user_id: int) -> int:
        async with bounded_call():  # So that the queue cannot grow without end.
            await self._pace.acquire()
        if self._clock.now() < self._not_before:
            raise Undelivered(Fault.PASSING)
        return await self._transport.open_dm(user_id)
