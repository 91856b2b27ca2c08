"""Which messages show each table: its board, and a hand for each person."""

import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping

from bot.chat.actor import Actor
from bot.chat.delivery.address import BOARD, Address, SavedMessage, Style
from bot.chat.delivery.message import Delivery, LiveMessage
from bot.chat.delivery.subject import Subject, TableSubject
from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.i18n import ENGLISH
from bot.screens import notices
from bot.screens.hand import Focus
from bot.screens.translator import Translator
from bot.tables.errors import StoreError
from bot.tables.table import Place, Table

RECENT = 10 * 60


class MessageIndex:
    """Finds a table's live messages by owner, and tells them when the table changes.

    A table that has an owner has no messages of its own. Each person has one for that owner,
    which is found by the id of any of its tables as well as by its own.
    """

    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._messages: dict[str, dict[int, LiveMessage]] = {}
        self._followed: dict[str, Subject] = {}
        self.recaps: list[Callable[[Actor, Table, bool], Awaitable[str | None]]] = []
        """Each may give a `Focus.recap`. It is told of every answer with a hand: the table as the
        tap found it, and whether that hand is being opened or woken."""

    def follow(self, subject: Subject) -> None:
        """Keep messages for something that is not a table."""
        self._followed[subject.id] = subject

    @property
    def subject_ids(self) -> list[str]:
        return [*self._delivery.registry.tables, *self._followed]

    def of(self, subject_id: str) -> Mapping[int, LiveMessage]:
        """By owner."""
        return self._messages.get(self._subject_id(subject_id), {})

    def restore(self, saved: Iterable[SavedMessage]) -> None:
        for row in saved:
            self._message(row.table_id, row.owner, row.style).restore(row)
        for subject_id in self.subject_ids:
            if self._subject(subject_id).board:  # A crash may have come before it was posted.
                self._message(subject_id, BOARD, Style(ENGLISH))
            table = self._delivery.registry.tables.get(subject_id)
            for message in self._messages.get(subject_id, {}).values():
                if table and table.slow:
                    # Only one that changed just before the stop may have missed its edit.
                    if self._delivery.clock.now() < table.since + RECENT or not message.address:
                        message.mark_stale()
                    continue
                # A start redraws every live table; pictures must not hold up the first taps.
                self._delivery.load.count_change()
                if not table or table.phase == "closed":  # Others change when their clocks start.
                    message.mark_stale()

    async def lose_boards(self, gone: Callable[[Place], bool]) -> None:
        """`gone` tells the places that the bot can no longer reach."""
        for subject in map(self._subject, self.subject_ids):
            if subject.board and gone(subject.board):
                with contextlib.suppress(StoreError):  # Its next edit finds out again.
                    await subject.lose_board()

    def changed(self, table: Table) -> None:
        self._delivery.load.count_change()
        messages, elsewhere = self.of(table.id), self._delivery.registry.elsewhere
        if table.mode.owner_id:
            owners = [s.user_id for s in table.seats if s.user_id in messages]
            messages = {owner: messages[owner] for owner in filter(None, owners)}
        under_way = table.phase == "playing" and table.play and table.play.turns
        # The board was first in, so backwards puts the hands first.
        for owner, message in reversed([*messages.items()]):
            message.focus = message.focus._replace(note=None)
            if not under_way or (table.id, owner) not in elsewhere:
                message.mark_stale()

    def cleared(self, table_id: str) -> None:
        self._followed.pop(table_id, None)
        for message in self._messages.pop(table_id, {}).values():
            message.release()

    async def forget(self, user_id: int) -> None:
        for messages in list(self._messages.values()):
            if message := messages.pop(user_id, None):
                say = self._delivery.translators[message.style.language]
                await message.erase(notices.left(say, forfeit=False))

    def retry_failed(self) -> None:
        for messages in self._messages.values():
            for message in messages.values():
                message.retry_now()

    async def carry_over(
        self, user_id: int, left: str, joined: str, note: Callable[[Translator], str] | None = None
    ) -> None:
        """Let the hand that a person had at one table serve them at the next."""
        if self.find(joined, user_id) is None and (
            hand := self._messages.get(left, {}).pop(user_id, None)
        ):
            self._messages.setdefault(joined, {})[user_id] = hand
            await hand.change_table(
                self._subject(joined),
                note(self._delivery.translators[hand.style.language]) if note else None,
            )

    async def let_go(self, reply: Reply, but: LiveMessage | None = None) -> None:
        """The tapped message is about to show something else than the hand that it is now."""
        for hand in self.tapped_hands(reply).values():
            if hand is not but:
                await hand.let_go()

    def tapped_hands(self, reply: Reply) -> dict[str, LiveMessage]:
        """By table, those of the person's hands that write to the tapped message."""
        tapped, hands = reply.interaction.message, {}
        for table in self._delivery.registry.tables_of(reply.user_id) if tapped else ():
            hand = self.find(table.id, reply.user_id)
            if tapped and hand and hand.address and hand.address.message_id == tapped.id:
                hands[table.id] = hand
        return hands

    def find(self, table_id: str, owner: int) -> LiveMessage | None:
        return self.of(table_id).get(owner)

    def translator(self, table_id: str, *owners: int) -> Translator:
        """In the language of the first of their messages that exists."""
        found = filter(None, (self.find(table_id, owner) for owner in owners))
        return self._delivery.translators[next((m.style.language for m in found), ENGLISH)]

    def has_live_hand(self, table_id: str, user_id: int) -> bool:
        hand = self.find(table_id, user_id)
        return hand is not None and hand.updating

    def hands_in(self, subject_id: str, channel_id: int | None) -> list[LiveMessage]:
        """Those that still update."""
        hands = (message for owner, message in self.of(subject_id).items() if owner != BOARD)
        return [hand for hand in hands if hand.updating and hand.channel_id == channel_id]

    async def restyle_boards(self, guild_id: int, style: Style) -> None:
        for subject_id in list(self._messages):
            board, place = self.find(subject_id, BOARD), self._subject(subject_id).board
            if board and place and place.guild_id == guild_id:
                await board.restyle(style)

    @contextlib.contextmanager
    def hand(self, table_id: str, reply: Reply) -> Iterator[LiveMessage]:
        """The replier's hand, kept from other writers until they have answered."""
        style = Style(reply.say.language, reply.may_attach, follows_chat=not reply.in_thread)
        hand = self._message(table_id, reply.user_id, style)
        hand.tapped_in = reply.channel_id
        self._delivery.registry.elsewhere.discard((table_id, reply.user_id))
        with hand.held(style):
            yield hand

    @contextlib.asynccontextmanager
    async def tapped_board(self, table_id: str, reply: Reply) -> AsyncIterator[bool]:
        """Says whether the tap was on the board, which is then redrawn by the tap's token."""
        board, tapped = self.find(table_id, BOARD), reply.interaction.message
        if board and board.address and tapped and board.address.message_id == tapped.id:
            board.tapped_in = reply.channel_id
            with board.held():
                yield True
                # If it cannot be redrawn, a private message can still be the answer.
                with contextlib.suppress(Undelivered):
                    await board.answer_on_board(reply)
        else:
            yield False

    async def send_hand(
        self, table_id: str, reply: Reply, *, in_place: bool = False, note: str | None = None
    ) -> None:
        with self.hand(table_id, reply) as hand:
            hand.focus = Focus(note=note)
            await self.add_recap(hand, reply, self._delivery.registry.tables.get(table_id))
            await hand.answer(reply.show if in_place else reply.private)

    async def add_recap(self, hand: LiveMessage, reply: Reply, found: Table | None) -> None:
        tapped, address = reply.interaction.message, hand.address
        watched = hand.updating and tapped and address and tapped.id == address.message_id
        for recap in self.recaps:
            if found and (text := await recap(reply, found, not watched)):
                hand.focus = hand.focus._replace(recap=text)

    async def send_board(self, table_id: str, reply: Reply, style: Style) -> None:
        style = style._replace(pictures=style.pictures and reply.may_attach)
        board = self._message(table_id, BOARD, style)
        board.tapped_in = reply.channel_id
        with board.held(style):
            await board.answer(reply.public)

    async def place_board(self, table_id: str, style: Style, address: Address | None) -> None:
        await self._message(table_id, BOARD, style).place(address)

    def _message(self, table_id: str, owner: int, style: Style) -> LiveMessage:
        subject_id = self._subject_id(table_id)
        messages = self._messages.setdefault(subject_id, {})
        if owner not in messages:
            messages[owner] = LiveMessage(self._delivery, self._subject(subject_id), owner, style)
        return messages[owner]

    def _subject_id(self, table_id: str) -> str:
        table = self._delivery.registry.tables.get(table_id)
        owner_id = table and table.mode.owner_id
        return owner_id if owner_id and owner_id in self._followed else table_id

    def _subject(self, subject_id: str) -> Subject:
        delivery = self._delivery
        return self._followed.get(subject_id) or TableSubject(
            subject_id,
            delivery.registry,
            delivery.dealer,
            delivery.clock,
            delivery.load,
            delivery.renderer,
        )
