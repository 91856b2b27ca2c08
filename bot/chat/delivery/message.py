"""One message that follows a table: one writer at a time, and the latest state wins."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from bot.chat.components import without_waiting
from bot.chat.delivery.address import BOARD, Address, SavedMessage, Style
from bot.chat.delivery.burial import Burial
from bot.chat.delivery.load import Load
from bot.chat.delivery.store import MessageStore
from bot.chat.delivery.stored_address import StoredAddress
from bot.chat.delivery.subject import Subject, Wanted
from bot.chat.delivery.throttle import Throttle
from bot.chat.delivery.transport import Transport
from bot.chat.faults import NOT_WITH_A_PICTURE, Fault, Undelivered
from bot.chat.reply import Reply
from bot.screens.hand import Focus
from bot.screens.layout import Layout
from bot.screens.render import Renderer
from bot.screens.translator import Translator
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.registry import Registry
from bot.tables.table import Place, Table

YIELD_FOR = 0.5
"""Seconds that an answer waits for an edit under way, which a rate limit may be holding."""

T = TypeVar("T")
Send = Callable[[Layout], Awaitable[Address]]


class Delivery(NamedTuple):
    """The services that all messages share."""

    registry: Registry
    dealer: Dealer
    clock: Clock
    store: MessageStore
    transport: Transport
    load: Load
    burial: Burial
    translators: Mapping[str, Translator]
    renderer: Renderer


class LiveMessage:
    """A table's board, or one person's hand. Nothing else changes its delivery state.

    A change to the table makes it stale. A stale message is edited as soon as no tap is about
    to redraw it, no edit is under way, and its throttle allows.
    """

    def __init__(self, delivery: Delivery, subject: Subject, owner: int, style: Style) -> None:
        self.focus = Focus()
        self.tapped_in: int | None = None
        """The channel of its last answer, which its address lacks where the bot has no access."""
        self._delivery, self._subject, self._owner = delivery, subject, owner
        self._where = StoredAddress(
            subject.id, owner, style, delivery.store, delivery.clock, self.mark_stale
        )
        self._throttle = Throttle(delivery.clock, self._edit_if_due)
        self._lock = asyncio.Lock()
        self._shown: Layout | None = None
        """What the message is known to hold."""
        self._stale = self._editing = self._masked = False
        self._answers_pending = self._writes = 0
        self._bout: tuple[int, int] | None = None
        """The game and bout that it last showed."""
        self._pictured = self._upload_refused = False
        self._under = 0
        """The id of a message that it has to come after."""

    @property
    def address(self) -> Address | None:
        return self._where.address

    @property
    def channel_id(self) -> int | None:
        return (self.address and self.address.channel_id) or self.tapped_in

    @property
    def style(self) -> Style:
        return self._where.style

    @property
    def updating(self) -> bool:
        """It exists, and its token has a while to run."""
        return self.address is not None and not self._where.expiring

    def restore(self, saved: SavedMessage) -> None:
        self._where.restore(saved)

    def release(self) -> None:
        self._where.release()

    async def restyle(self, style: Style) -> None:
        self._where.style = style
        self.mark_stale()
        await self._where.save()

    async def place(self, address: Address | None) -> None:
        """Take over a message of the bot's, or with None have a board posted in its channel."""
        await self._move(address)
        self.mark_stale()

    async def let_go(self) -> None:
        """Stop writing to the message, once any edit under way is done."""
        async with self._lock:
            await self._where.set(None)

    async def change_table(self, subject: Subject, note: str | None) -> None:
        self._subject, self.focus = subject, Focus(note=note)
        self.mark_stale()
        await self._where.change_table(subject.id)

    async def erase(self, last_words: Layout) -> None:
        """Release the message, leaving nothing of its table on it."""
        async with self._lock:
            address = self.address
            self.release()
        if address and address.live(self._delivery.clock.now()):
            with contextlib.suppress(Undelivered):
                await self._delivery.transport.edit(address, last_words)

    def move_under(self, message_id: int) -> None:
        """A message under a hand lifts its buttons. Posted anew, it has them where they were."""
        table = self._subject.table(self._owner)
        if self.updating and table and table.phase == "playing":
            self._under, self._shown = message_id, None
            self.mark_stale()

    def retry_now(self) -> None:
        """An outage is over, so there is no need to sit out the back-off."""
        if self._throttle.failures:
            self._throttle.renewed()
            self._edit_if_due()

    def mark_stale(self) -> None:
        self._stale = True
        self._edit_if_due()

    @contextlib.contextmanager
    def held(self, style: Style | None = None) -> Iterator[None]:
        """Keep edits off the message while a tap is about to redraw it, in `style` if given."""
        self._where.style = style or self.style
        self._answers_pending += 1
        try:
            yield
        finally:
            self._answers_pending -= 1
            self._edit_if_due()

    async def answer(self, send: Send) -> None:
        """Show the message through an interaction, whose token then serves it."""
        locked = await _acquire(self._lock)
        try:
            if drawn := self._render(expiring=False):
                drawn = await without_waiting(drawn, self.mark_stale)
                address = await self._write(drawn, send(drawn), alone=locked)
                self._throttle.renewed()
                await self._move(address)
                self._subject.answered(self._owner)
            return
        except Undelivered as failure:
            if failure.fault is not Fault.AUTOMOD or self._masked:
                raise
            self._masked = True
        finally:
            if locked:
                self._lock.release()
        await self.answer(send)

    async def answer_on_hand(self, reply: Reply) -> None:
        buried = self._due_at_bottom()
        # The tap is answered in place first, so that nothing is lost if the move fails.
        await self.answer(reply.update)
        if buried:
            await self.answer(reply.private)

    async def answer_on_board(self, reply: Reply) -> None:
        self._throttle.lift()
        drawn = self._render(expiring=False)
        if drawn and drawn.has_picture:
            # A hand may be about to follow, and must not wait for a picture.
            await self._move(await reply.acknowledge(or_private=False))
            self._stale = True
        else:
            await self.answer(partial(reply.update, or_private=False))

    def _due_at_bottom(self) -> bool:
        """A hand that chat has buried is posted anew, but only between bouts: a finger may be
        on its way to it at any other time."""
        table, address = self._subject.table(self._owner), self.address
        under, self._under = self._under, 0
        if address and address.message_id < under:
            return True
        if not (table and address and self._bout and self.style.follows_chat):
            return False
        between_bouts = table.phase == "playing" and self._bout != _bout_of(table)
        return between_bouts and self._delivery.burial.has_buried(address)

    async def _post_at_bottom(self, address: Address, drawn: Layout) -> bool:
        try:
            posted = await self._delivery.transport.post_private(address, drawn)
        except Undelivered:
            return False
        self._delivery.burial.ignore(posted.message_id)
        await self._move(posted)
        return True

    def _render(self, *, expiring: bool) -> Layout | None:
        self._stale = False
        table = self._subject.table(self._owner)
        bout = _bout_of(table) if table else None
        pictures = self.style.pictures and (self._owner == BOARD or self._is_pictured(table, bout))
        self._bout = bout
        say = self._delivery.translators[self.style.language]
        return self._subject.draw(
            Wanted(
                say.masked if self._masked else say,
                self._owner,
                self.focus,
                pictures,
                expiring,
            )
        )

    def _is_pictured(self, table: Table | None, bout: tuple[int, int] | None) -> bool:
        """A hand gains or loses its picture only between bouts, so that no button moves."""
        load, boardless = self._delivery.load, table is not None and table.mode.board is None
        if boardless:
            load.count_hand()
        if bout != self._bout:
            self._pictured = boardless and load.hand_pictures
        return self._pictured and not self._upload_refused

    def _trail(self) -> float:
        """A board may trail the game that it shows, but not a lobby, a deal or an ending."""
        table = self._subject.table(BOARD) if self._owner == BOARD and self.address else None
        shown = table and self._bout and self._bout[0] == table.game_number
        return (
            self._delivery.load.board_trail if table and shown and table.phase == "playing" else 0
        )

    def _edit_if_due(self) -> None:
        free = not self._editing and not self._answers_pending
        if self._stale and free and self._throttle.ready(self._trail()):
            self._editing = True
            self._delivery.clock.tasks.spawn(self._edit_in_turn())

    async def _edit_in_turn(self) -> None:
        try:
            async with self._lock:
                if self._stale and not self._answers_pending:
                    await self._edit()
        finally:
            self._editing = False
        self._edit_if_due()

    async def _edit(self) -> None:
        delivery, address = self._delivery, self.address
        place = self._subject.board if self._owner == BOARD else None
        by_channel = place is not None and place.has_access
        if self._owner == BOARD and not place:  # Its channel is out of reach.
            address = None
        if not by_channel and not (address and address.live(delivery.clock.now())):
            self._stale = False
            return
        buried = self._due_at_bottom()
        drawn = self._render(expiring=not by_channel and self._where.expiring)
        if drawn is None or (address and drawn == self._shown):
            return
        drawn = await without_waiting(drawn, self.mark_stale)
        if drawn.has_picture and self._answers_pending:  # A tap came meanwhile, and will draw it.
            self._stale = True
            return
        try:
            await self._write(drawn, self._send(drawn, place, buried), alone=True)
        except Undelivered as failure:
            if self.address == address:
                await self._recover(drawn, failure.fault)
            return
        gap = delivery.load.board_gap if place else 0.0
        self._throttle.succeeded(gap=gap, window=delivery.load.hand_window)

    async def _send(self, drawn: Layout, place: Place | None, buried: bool) -> None:
        transport, address = self._delivery.transport, self.address
        if address is None:
            if place and self._subject.needs_board:
                await self._move(await transport.post(place.channel_id, drawn))
        elif not (buried and await self._post_at_bottom(address, drawn)):
            if place and place.has_access:
                address = address._replace(channel_id=place.channel_id)
            await transport.edit(address, drawn)

    async def _recover(self, drawn: Layout, fault: Fault) -> None:
        """The message is stale again. Remove the cause, or stop until the table next changes."""
        address, board = self.address, self._owner == BOARD
        gone = fault is Fault.MESSAGE_GONE or (fault is Fault.CHANNEL_GONE and not board)
        if fault is Fault.DEAD_TOKEN and address and address.token:
            await self._where.drop_token()
        elif gone and address:
            await self._move(None)
        elif fault is Fault.FROZEN and board and address:
            await self._repost(address.channel_id, drawn)
        elif fault is Fault.CHANNEL_GONE and board:
            self._stale = False
            await self._subject.lose_board()
        elif fault in NOT_WITH_A_PICTURE and drawn.has_picture:
            self._where.style = self.style._replace(pictures=False)
            self._upload_refused = True  # Each tap gives a hand its style anew.
        elif fault is Fault.AUTOMOD and not self._masked:
            self._masked = True
        else:
            # Refusals count toward a ban, so they are spaced out like retries.
            self._stale = fault is Fault.PASSING
            self._throttle.failed()

    async def _repost(self, channel_id: int, drawn: Layout) -> None:
        try:
            await self._move(await self._delivery.transport.post(channel_id, drawn))
        except Undelivered as failure:
            fault = Fault.REJECTED if failure.fault is Fault.FROZEN else failure.fault
            await self._recover(drawn, fault)

    async def _move(self, address: Address | None) -> None:
        """A table shows one board, and one hand a person: the message it replaces is deleted."""
        old, clock = self.address, self._delivery.clock
        await self._where.set(address)
        replaced = old and address and old.message_id != address.message_id
        if old and replaced and (self._owner == BOARD or old.live(clock.now())):
            clock.tasks.spawn(self._delivery.transport.discard(old))

    async def _write(self, drawn: Layout, writing: Awaitable[T], *, alone: bool) -> T:
        """After a write that failed or crossed another, the message may hold anything."""
        self._writes += 1
        ticket, before, holds = self._writes, self._shown, None
        self._shown = None
        try:
            written, holds = await writing, drawn
            return written
        except Undelivered as failure:
            if failure.fault is Fault.DEAD_TOKEN:  # Nothing was written.
                holds = before
            raise
        finally:
            self._shown = holds if alone and self._writes == ticket else None
            self._stale |= self._shown is not drawn


def _bout_of(table: Table) -> tuple[int, int]:
    return table.game_number, table.game.bout.number if table.play else 0


async def _acquire(lock: asyncio.Lock) -> bool:
    if not lock.locked():
        return await lock.acquire()
    try:
        async with asyncio.timeout(YIELD_FOR):
            return await lock.acquire()
    except TimeoutError:
        return False
