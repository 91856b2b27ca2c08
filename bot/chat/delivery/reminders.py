"""The one real mention for a player who holds up the table. An edit would notify nobody."""

import contextlib

from bot.chat.delivery.address import BOARD, Address
from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.mentions import Mentions
from bot.chat.delivery.message import Delivery, LiveMessage
from bot.chat.faults import Undelivered
from bot.screens import notices
from bot.screens.layout import layout
from bot.tables.alarms import CatchUp
from bot.tables.table import Table

CALL_SECONDS = 120
"""How long a call to the table stays up, unless it is answered."""


class Reminders:
    """Keeps a mention up for exactly as long as a table's `reminded` names a seat."""

    def __init__(self, delivery: Delivery, messages: MessageIndex, mentions: Mentions) -> None:
        self._registry, self._clock = delivery.registry, delivery.clock
        self._transport, self._burial = delivery.transport, delivery.burial
        self._translators = delivery.translators
        self._messages, self._mentions = messages, mentions
        self._told: dict[str, int] = {}
        """The seat that each table's mention is for."""
        self._calls: dict[str, dict[Address, tuple[int, str]]] = {}
        """By table, the calls that are up, each with its person and its text."""
        self._with_board: set[str] = set()
        self.wake = CatchUp(self._clock, self._catch_up).wake

    async def call_to_table(self, table: Table, dealt_by: int | None = None) -> None:
        """After a deal, mention those who did not ask for it, or have no hand to show it on."""
        for user_id in table.people if table.phase == "playing" else ():
            if user_id != dealt_by and not self._has_cards_up(table, user_id):
                await self._call(table, user_id, notices.DEALT)

    def changed(self, table: Table) -> None:
        if table.mode.owner_id:
            return
        for address, (user_id, text) in list(self._calls.get(table.id, {}).items()):
            over = table.phase != "playing" or user_id not in table.people
            if over or (
                self._has_cards_up(table, user_id) if text == notices.DEALT else table.mode.board
            ):
                self._end_call(table.id, address)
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
        if table and told is not None and self._registry.to_remind(table) == told:
            return
        self._told.pop(table_id, None)
        await self._mentions.take_down(table_id)
        table = self._registry.tables.get(table_id)
        if table and (seat := self._registry.to_remind(table)) is not None:
            self._told[table_id] = seat
            user_id = table.seats[seat].user_id or 0
            aside = await self._send_aside(table, user_id)
            if address := aside or await self._send(table, user_id, notices.YOUR_MOVE):
                await self._mentions.keep_up(table_id, address)

    async def _call(self, table: Table, user_id: int, text: str) -> None:
        """Not at a slow table, whose people may be asleep."""
        if table.slow:
            return
        if address := await self._send(table, user_id, text):
            self._burial.ignore(address.message_id)
            self._calls.setdefault(table.id, {})[address] = (user_id, text)
            self._clock.after(CALL_SECONDS, lambda: self._end_call(table.id, address))

    def _end_call(self, table_id: str, address: Address) -> None:
        calls = self._calls.get(table_id, {})
        if calls.pop(address, None):
            self._clock.tasks.spawn(self._transport.discard(address))
        if not calls:
            self._calls.pop(table_id, None)

    def _has_cards_up(self, table: Table, user_id: int) -> bool:
        if (table.id, user_id) in self._registry.elsewhere:
            return True
        touched = table.seats[table.people[user_id]].touched
        return touched and self._messages.has_live_hand(table.id, user_id)

    async def _send_aside(self, table: Table, user_id: int) -> Address | None:
        """By DM, since a message in the table's channel would move the hands that are there."""
        place = table.mode.board
        if place and place.has_access and self._messages.hands_in(table.id, place.channel_id):
            say = self._messages.translator(table.id, user_id, BOARD)
            plain = notices.reminder(say, notices.YOUR_MOVE, user_id, None)
            drawn = layout(f"<#{place.channel_id}>", *plain.parts, accent=plain.accent)
            with contextlib.suppress(Undelivered):
                async with self._mentions.dm(user_id) as channel_id:
                    address = await self._transport.post(channel_id, drawn, user_id)
                    return self._above_hands(table, user_id, channel_id, address)
        return None

    async def _send(self, table: Table, user_id: int, text: str) -> Address | None:
        """In the table's channel; for a private table by DM; failing those, beside their hand."""
        hand, place = self._messages.find(table.id, user_id), table.mode.board
        say = self._messages.translator(table.id, BOARD if place else user_id, user_id)
        if not (place or (hand and hand.updating)) and (others := self._hands_of(user_id)):
            hand = others[0]  # They are playing something else meanwhile.
            say = self._translators[hand.style.language]
        plain = notices.reminder(say, text, user_id, None)
        channel = contextlib.nullcontext(place.channel_id) if place else self._mentions.dm(user_id)
        if not place or place.has_access:
            with contextlib.suppress(Undelivered):
                async with channel as channel_id:
                    # Beside their hand it needs no button to bring that up.
                    beside = hand in self._messages.hands_in(table.id, channel_id)
                    drawn = plain if beside else notices.reminder(say, text, user_id, table.id)
                    address = await self._transport.post(channel_id, drawn, user_id)
                    return self._above_hands(table, user_id, channel_id, address)
        with contextlib.suppress(Undelivered):
            if hand and hand.address and hand.address.live(self._clock.now()):
                post = self._transport.post_after if place else self._transport.post_private
                if sent := await post(hand.address, plain, user_id):
                    return self._above_hands(table, user_id, hand.channel_id, sent)
        return None

    def _hands_of(self, user_id: int) -> list[LiveMessage]:
        """Those that still update, at any table."""
        found = (self._messages.find(own.id, user_id) for own in self._registry.tables_of(user_id))
        return [hand for hand in found if hand and hand.updating]

    def _above_hands(
        self, table: Table, user_id: int, channel_id: int | None, mention: Address
    ) -> Address:
        own = (hand for hand in self._hands_of(user_id) if hand.channel_id == channel_id)
        for hand in dict.fromkeys([*self._messages.hands_in(table.id, channel_id), *own]):
            hand.move_under(mention.message_id)
        return mention
