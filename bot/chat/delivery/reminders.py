"""The one real mention for a player who holds up the table. An edit would notify nobody."""

import contextlib
from collections.abc import Iterable
from typing import NamedTuple

from bot.chat.delivery.address import BOARD, REMINDER, Address, SavedMessage, Style
from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.message import Delivery
from bot.chat.faults import Fault, Undelivered
from bot.i18n import ENGLISH
from bot.screens import notices
from bot.tables.errors import StoreError
from bot.tables.table import Table

CALL_SECONDS = 120
"""How long a call to the table stays up."""
CLOSED_DM_SECONDS = 24 * 3600
"""Each refused DM counts toward a ban, so one is not tried again for this long."""


class Reminder(NamedTuple):
    seat: int | None
    address: Address | None


class Reminders:
    """Keeps a mention up for exactly as long as a table's `reminded` names a seat."""

    def __init__(self, delivery: Delivery, messages: MessageIndex) -> None:
        self._registry, self._clock, self._store = delivery.registry, delivery.clock, delivery.store
        self._transport, self._translators = delivery.transport, delivery.translators
        self._messages, self._burial = messages, delivery.burial
        self._up: dict[str, Reminder] = {}
        self._working: set[str] = set()
        self._closed_dms: dict[int, float] = {}
        self._with_board: set[str] = set()

    def restore(self, saved: Iterable[SavedMessage]) -> None:
        for row in saved:
            self._up[row.table_id] = Reminder(None, row.address)
            self._start(row.table_id)

    async def call_to_table(self, table: Table, dealt_by: int | None = None) -> None:
        """After a deal, mention those who did not ask for it, or have no hand to show it on."""
        for user_id, seat in table.people.items() if table.phase == "playing" else ():
            unaware = not table.seats[seat].touched
            if user_id != dealt_by and (
                unaware or not self._messages.has_live_hand(table.id, user_id)
            ):
                await self._call(table, user_id, notices.DEALT)

    def changed(self, table: Table) -> None:
        if table.mode.owner_id:
            return
        if table.mode.board:
            self._with_board.add(table.id)
        elif table.id in self._with_board:
            self._with_board.remove(table.id)
            for user_id in table.people if table.phase == "playing" else ():
                self._clock.tasks.spawn(self._call(table, user_id, notices.BOARD_LOST))
        if table.reminded is not None or table.id in self._up:
            self._start(table.id)

    def cleared(self, table_id: str) -> None:
        self._with_board.discard(table_id)

    def _start(self, table_id: str) -> None:
        if table_id not in self._working:
            self._working.add(table_id)
            self._clock.tasks.spawn(self._catch_up(table_id))

    async def _catch_up(self, table_id: str) -> None:
        try:
            while True:
                table, up = self._registry.tables.get(table_id), self._up.get(table_id)
                wanted = table.reminded if table else None
                if up and (wanted is None or wanted != up.seat):
                    await self._take_down(table_id)
                elif table and wanted is not None and not up:
                    await self._put_up(table, wanted)
                else:
                    return
        finally:
            self._working.remove(table_id)

    async def _put_up(self, table: Table, seat: int) -> None:
        address = await self._send(table, table.seats[seat].user_id or 0, notices.YOUR_MOVE)
        self._up[table.id] = Reminder(seat, address)
        if address:
            self._burial.ignore(address.message_id)
            # Without the token, which nothing would delete at its expiry.
            saved = SavedMessage(table.id, REMINDER, address.without_token(), Style(ENGLISH))
            with contextlib.suppress(StoreError):
                await self._store.save(saved)

    async def _take_down(self, table_id: str) -> None:
        if address := self._up.pop(table_id).address:
            await self._transport.discard(address)
            with contextlib.suppress(StoreError):
                await self._store.delete(table_id, REMINDER)

    async def _call(self, table: Table, user_id: int, text: str) -> None:
        if address := await self._send(table, user_id, text):
            self._burial.ignore(address.message_id)
            discard = self._transport.discard
            self._clock.after(CALL_SECONDS, lambda: self._clock.tasks.spawn(discard(address)))

    async def _send(self, table: Table, user_id: int, text: str) -> Address | None:
        """In the table's channel; for a private table by DM; failing those, beside their hand."""
        hand = self._messages.find(table.id, user_id)
        speaker = (self._messages.find(table.id, BOARD) if table.mode.board else None) or hand
        say = self._translators[speaker.style.language if speaker else ENGLISH]
        place, beside = table.mode.board, hand.address if hand and hand.updating else None
        plain = notices.reminder(say, text, user_id, None)
        if place.has_access if place else not self._dms_closed(user_id):
            try:
                channel_id = place.channel_id if place else await self._transport.open_dm(user_id)
                # Under a hand it has no button, which would land where a finger is aiming.
                under_hand = beside is not None and beside.channel_id == channel_id
                if under_hand and hand and hand.style.follows_chat:
                    await self._look_for_chat(channel_id)
                drawn = plain if under_hand else notices.reminder(say, text, user_id, table.id)
                return await self._transport.post(channel_id, drawn, user_id)
            except Undelivered as failure:
                if place is None and failure.fault is not Fault.PASSING:
                    self._closed_dms[user_id] = self._clock.now() + CLOSED_DM_SECONDS
        with contextlib.suppress(Undelivered):
            if hand and hand.address:
                return await self._transport.post_after(hand.address, plain, user_id)
        return None

    async def _look_for_chat(self, channel_id: int) -> None:
        # Once the reminder is the newest message, no tap will tell of the chat before it.
        with contextlib.suppress(Undelivered):
            self._burial.saw(channel_id, await self._transport.newest_message(channel_id))

    def _dms_closed(self, user_id: int) -> bool:
        now = self._clock.now()
        self._closed_dms = {user: until for user, until in self._closed_dms.items() if until > now}
        return user_id in self._closed_dms
