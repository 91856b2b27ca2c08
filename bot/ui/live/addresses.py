"""Where each screen is: moving it, storing it, and letting go of its token in time."""

import contextlib
from collections.abc import Callable

from bot.tables.clock import Clock
from bot.tables.store import StoreError
from bot.ui.faults import Undelivered
from bot.ui.live.courier import Courier
from bot.ui.live.screen import BOARD, Address, SavedScreen, Screen, ScreenStore

LAST_CALL = 30.0
"""Seconds before a token's end at which its message is told that it will stop updating."""
WORTH_SAVING = 55.0
"""An older token for the same message serves a restart as well, so most taps skip the disk."""


class Addresses:
    def __init__(
        self, store: ScreenStore, courier: Courier, clock: Clock, redraw: Callable[[Screen], None]
    ) -> None:
        self._store, self._courier, self._clock, self._redraw = store, courier, clock, redraw

    def dozing(self, screen: Screen) -> bool:
        address = screen.address
        return address is not None and self._clock.now() >= address.expires_at - LAST_CALL

    def restore(self, saved: SavedScreen) -> Screen:
        table_id, owner, address, language, pictures = saved
        screen = Screen(table_id, owner, language, pictures, address, saved=saved)
        self._age(screen)
        return screen

    async def move(self, screen: Screen, address: Address | None) -> None:
        """A table shows one board, and one hand a person: the message it replaces is deleted."""
        old, screen.address = screen.address, address
        if screen.ageing is None:
            self._age(screen)
        await self.save(screen)
        replaced = old and address and old.message_id != address.message_id
        if old and replaced and (screen.owner == BOARD or old.live(self._clock.now())):
            self._clock.spawn(self._delete(old))

    async def drop_token(self, screen: Screen) -> None:
        if address := screen.address:
            await self.move(screen, Address(*address[:2]) if screen.owner == BOARD else None)

    async def save(self, screen: Screen) -> None:
        address, saved = screen.address, screen.saved
        wanted = address and SavedScreen(
            screen.table_id, screen.owner, address, screen.language, screen.pictures
        )
        if wanted == saved or (wanted and saved and _serves_as_well(saved, wanted)):
            return
        screen.saved = wanted
        try:
            if wanted:
                await self._store.save(wanted)
            else:
                await self._store.delete(screen.table_id, screen.owner)
        except StoreError:
            screen.saved = saved  # The next tap tries again.

    def let_go(self, screen: Screen) -> None:
        """For a screen whose row is being deleted anyway."""
        if screen.ageing:
            screen.ageing.cancel()
        screen.address = screen.saved = None

    def _age(self, screen: Screen) -> None:
        # One timer that looks again when it rings is cheaper than a new one for every tap.
        screen.ageing = None
        if screen.address is None or screen.address.token is None:
            return
        left = screen.address.expires_at - self._clock.now()
        if left <= 0:
            self._clock.spawn(self._expire(screen))
            return
        if left <= LAST_CALL:
            self._redraw(screen)
        wait = left if left <= LAST_CALL else left - LAST_CALL
        screen.ageing = self._clock.after(wait, lambda: self._age(screen))

    async def _expire(self, screen: Screen) -> None:
        if screen.address and not screen.address.live(self._clock.now()):
            await self.drop_token(screen)

    async def _delete(self, address: Address) -> None:
        with contextlib.suppress(Undelivered):
            await self._courier.delete(address)


def _serves_as_well(saved: SavedScreen, wanted: SavedScreen) -> bool:
    old, new = saved.address, wanted.address
    same = old.message_id == new.message_id and saved._replace(address=new) == wanted
    return same and bool(old.token and new.token) and new.expires_at - old.expires_at < WORTH_SAVING
