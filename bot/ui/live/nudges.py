"""The one real mention for a player who holds up the table. An edit would notify nobody."""

import contextlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.i18n import ENGLISH
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.store import StoreError
from bot.tables.table import Table
from bot.ui.faults import Undelivered
from bot.ui.layouts import notices
from bot.ui.live.courier import Courier
from bot.ui.live.screen import BOARD, NUDGE, Address, SavedScreen, ScreenStore
from bot.ui.live.screens import Screens
from bot.ui.voice import Voice


class Nudge(NamedTuple):
    seat: int | None
    address: Address | None


class Nudges:
    """Keeps a mention up for exactly as long as a table's `nudged` names a seat."""

    def __init__(
        self,
        hall: Hall,
        clock: Clock,
        store: ScreenStore,
        courier: Courier,
        screens: Screens,
        voices: Mapping[str, Voice],
    ) -> None:
        self._hall, self._clock, self._store = hall, clock, store
        self._courier, self._screens, self._voices = courier, screens, voices
        self._up: dict[str, Nudge] = {}
        self._working: set[str] = set()

    def restore(self, saved: Iterable[SavedScreen]) -> None:
        for row in saved:
            self._up[row.table_id] = Nudge(None, row.address)
            self._start(row.table_id)

    def changed(self, table: Table) -> None:
        if table.nudged is not None or table.id in self._up:
            self._start(table.id)

    def cleared(self, table_id: str) -> None:
        """Closing the table took its mention down already."""

    def _start(self, table_id: str) -> None:
        if table_id not in self._working:
            self._working.add(table_id)
            self._clock.spawn(self._catch_up(table_id))

    async def _catch_up(self, table_id: str) -> None:
        try:
            while True:
                table, up = self._hall.tables.get(table_id), self._up.get(table_id)
                wanted = table.nudged if table else None
                if up and (wanted is None or wanted != up.seat):
                    await self._take_down(table_id)
                elif table and wanted is not None and not up:
                    await self._put_up(table, wanted)
                else:
                    return
        finally:
            self._working.remove(table_id)

    async def _put_up(self, table: Table, seat: int) -> None:
        address = await self._send(table, table.seats[seat].user_id or 0)
        self._up[table.id] = Nudge(seat, address)
        if address:
            # Without the token, which nothing would delete at its expiry.
            saved = SavedScreen(table.id, NUDGE, Address(*address[:2]), ENGLISH, False)
            with contextlib.suppress(StoreError):
                await self._store.save(saved)

    async def _take_down(self, table_id: str) -> None:
        if address := self._up.pop(table_id).address:
            with contextlib.suppress(Undelivered):
                await self._courier.delete(address)
            with contextlib.suppress(StoreError):
                await self._store.delete(table_id, NUDGE)

    async def _send(self, table: Table, user_id: int) -> Address | None:
        """In the table's channel; for a private table by DM; failing those, beside their hand."""
        hand = self._screens.find(table.id, user_id)
        speaker = self._screens.find(table.id, BOARD) or hand
        nudge = notices.nudge(
            self._voices[speaker.language if speaker else ENGLISH], table.id, user_id
        )
        with contextlib.suppress(Undelivered):
            if table.place is None:
                return await self._courier.post_direct(user_id, nudge)
            if table.place.has_access:
                return await self._courier.post(table.place.channel_id, nudge, user_id)
        with contextlib.suppress(Undelivered):
            if hand and hand.address:
                return await self._courier.post_after(hand.address, nudge, user_id)
        return None
