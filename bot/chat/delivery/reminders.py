"""The one real mention for a player who holds up the table. An edit would notify nobody."""

import contextlib

from bot.chat.delivery.address import BOARD, Address
from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.mentions import Mentions
from bot.chat.delivery.message import Delivery
from bot.chat.faults import Undelivered
from bot.screens import notices
from bot.tables.alarms import CatchUp
from bot.tables.table import Table

CALL_SECONDS = 120
"""How long a call to the table stays up."""


class Reminders:
    """Keeps a mention up for exactly as long as a table's `reminded` names a seat."""

    def __init__(self, delivery: Delivery, messages: MessageIndex, mentions: Mentions) -> None:
        self._registry, self._clock = delivery.registry, delivery.clock
        self._transport, self._burial = delivery.transport, delivery.burial
        self._messages, self._mentions = messages, mentions
        self._told: dict[str, int] = {}
        """The seat that each table's mention is for."""
        self._with_board: set[str] = set()
        self.wake = CatchUp(self._clock, self._catch_up).wake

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
        if table.reminded is not None or table.id in self._told:
            self.wake(table.id)

    def cleared(self, table_id: str) -> None:
        self._with_board.discard(table_id)

    async def _catch_up(self, table_id: str) -> None:
        table, told = self._registry.tables.get(table_id), self._told.get(table_id)
        if table and told is not None and table.reminded == told:
            return
        self._told.pop(table_id, None)
        await self._mentions.take_down(table_id)
        if (table := self._registry.tables.get(table_id)) and table.reminded is not None:
            self._told[table_id] = table.reminded
            user_id = table.seats[table.reminded].user_id or 0
            if address := await self._send(table, user_id, notices.YOUR_MOVE):
                await self._mentions.keep_up(table_id, address)

    async def _call(self, table: Table, user_id: int, text: str) -> None:
        if address := await self._send(table, user_id, text):
            self._burial.ignore(address.message_id)
            discard = self._transport.discard
            self._clock.after(CALL_SECONDS, lambda: self._clock.tasks.spawn(discard(address)))

    async def _send(self, table: Table, user_id: int, text: str) -> Address | None:
        """In the table's channel; for a private table by DM; failing those, beside their hand."""
        hand = self._messages.find(table.id, user_id)
        place, beside = table.mode.board, hand.address if hand and hand.updating else None
        say = self._messages.translator(table.id, BOARD if place else user_id, user_id)
        plain = notices.reminder(say, text, user_id, None)
        channel = contextlib.nullcontext(place.channel_id) if place else self._mentions.dm(user_id)
        if not place or place.has_access:
            with contextlib.suppress(Undelivered):
                async with channel as channel_id:
                    # Under a hand it has no button, which would land where a finger is aiming.
                    under_hand = beside is not None and beside.channel_id == channel_id
                    if under_hand and hand and hand.style.follows_chat:
                        await self._look_for_chat(channel_id)
                    drawn = plain if under_hand else notices.reminder(say, text, user_id, table.id)
                    return await self._transport.post(channel_id, drawn, user_id)
        with contextlib.suppress(Undelivered):
            if hand and hand.address and hand.address.live(self._clock.now()):
                post = self._transport.post_after if place else self._transport.post_private
                return await post(hand.address, plain, user_id)
        return None

    async def _look_for_chat(self, channel_id: int) -> None:
        # Once the reminder is the newest message, no tap will tell of the chat before it.
        with contextlib.suppress(Undelivered):
            self._burial.saw(channel_id, await self._transport.newest_message(channel_id))
