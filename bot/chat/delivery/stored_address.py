"""A message's address, kept in step with the database and with its token's expiry."""

import contextlib
from collections.abc import Callable

from bot.chat.delivery.address import BOARD, Address, SavedMessage, Style
from bot.chat.delivery.store import MessageStore
from bot.tables.clock import Clock, Timer
from bot.tables.errors import StoreError

LAST_CALL = 30.0
"""Seconds before a token's end at which its message is told that it will stop updating."""
WORTH_SAVING = 55.0
"""An older token for the same message serves a restart as well, so most taps skip the disk."""


class StoredAddress:
    """Where one message is and how it is drawn. It forgets a token when that expires."""

    def __init__(
        self,
        table_id: str,
        owner: int,
        style: Style,
        store: MessageStore,
        clock: Clock,
        on_last_call: Callable[[], None],
    ) -> None:
        self.style = style
        self._table_id, self._owner = table_id, owner
        self._store, self._clock, self._on_last_call = store, clock, on_last_call
        self._address: Address | None = None
        self._saved: SavedMessage | None = None
        self._timer: Timer | None = None

    @property
    def address(self) -> Address | None:
        return self._address

    @property
    def expiring(self) -> bool:
        address = self._address
        return address is not None and self._clock.now() >= address.expires_at - LAST_CALL

    def restore(self, saved: SavedMessage) -> None:
        self._address, self._saved = saved.address, saved
        self._watch_expiry()

    async def set(self, address: Address | None) -> None:
        self._address = address
        if self._timer is None:
            self._watch_expiry()
        await self.save()

    async def change_table(self, table_id: str) -> None:
        """The message now shows another table."""
        left, self._table_id, self._saved = self._table_id, table_id, None
        with contextlib.suppress(StoreError):  # Its row goes with its table in any case.
            await self._store.delete(left, self._owner)
        await self.save()

    async def drop_token(self) -> None:
        """A board can still be reached by its channel; a private message cannot."""
        if self._address:
            await self.set(self._address.without_token() if self._owner == BOARD else None)

    async def save(self) -> None:
        address, saved = self._address, self._saved
        wanted = address and SavedMessage(self._table_id, self._owner, address, self.style)
        if wanted == saved or (wanted and saved and _serves_as_well(saved, wanted)):
            return
        self._saved = wanted
        try:
            if wanted:
                await self._store.save(wanted)
            else:
                await self._store.delete(self._table_id, self._owner)
        except StoreError:
            self._saved = saved  # The next tap tries again.

    def release(self) -> None:
        """For a message whose row is being deleted anyway."""
        if self._timer:
            self._timer.cancel()
        self._address = self._saved = None

    def _watch_expiry(self) -> None:
        # One timer that looks again when it fires is cheaper than a new one for every tap.
        self._timer = None
        if self._address is None or self._address.token is None:
            return
        left = self._address.expires_at - self._clock.now()
        if left <= 0:
            self._clock.tasks.spawn(self._expire())
            return
        if left <= LAST_CALL:
            self._on_last_call()
        wait = left if left <= LAST_CALL else left - LAST_CALL
        self._timer = self._clock.after(wait, self._watch_expiry)

    async def _expire(self) -> None:
        if self._address and not self._address.live(self._clock.now()):
            await self.drop_token()


def _serves_as_well(saved: SavedMessage, wanted: SavedMessage) -> bool:
    old, new = saved.address, wanted.address
    same = old.message_id == new.message_id and saved.style == wanted.style
    return same and bool(old.token and new.token) and new.expires_at - old.expires_at < WORTH_SAVING
