"""Writing to messages: one writer at a time, the latest state wins, and faults are mended."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator

from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.hall import Hall
from bot.ui.faults import Fault, Undelivered
from bot.ui.layout import Layout
from bot.ui.live.addresses import Addresses
from bot.ui.live.courier import Courier
from bot.ui.live.load import Load
from bot.ui.live.painter import Painter
from bot.ui.live.screen import BOARD, Address, Screen, ScreenStore
from bot.ui.reply import Reply

YIELD_FOR = 0.5
"""Seconds that an answer waits for an edit under way, which a rate limit may be holding."""
LONGEST_BACKOFF = 60.0

Send = Callable[[Layout], Awaitable[Address]]


class Writer:
    def __init__(
        self,
        hall: Hall,
        dealer: Dealer,
        clock: Clock,
        store: ScreenStore,
        courier: Courier,
        painter: Painter,
        load: Load,
    ) -> None:
        self._hall, self._dealer, self._clock = hall, dealer, clock
        self._courier, self._painter, self._load = courier, painter, load
        self.addresses = Addresses(store, courier, clock, self.mark)

    async def answer_on_board(self, board: Screen, reply: Reply) -> None:
        _stop_resting(board)
        painted = self._paint(board, dozing=False)
        if painted and painted.has_picture:
            # A hand may be about to follow, and must not wait for a picture.
            await self.addresses.move(board, await reply.acknowledge())
            board.stale = True
        else:
            await self.answer(board, reply.update)

    async def answer(self, screen: Screen, send: Send) -> None:
        """Show the screen through an interaction, whose token then serves it."""
        has_pen = await _acquire(screen.pen)
        try:
            if painted := self._paint(screen, dozing=False):
                with _writing(screen, painted, alone=has_pen):
                    address = await send(painted)
                screen.failures = 0
                _stop_resting(screen)
                await self.addresses.move(screen, address)
        finally:
            if has_pen:
                screen.pen.release()

    def _paint(self, screen: Screen, *, dozing: bool) -> Layout | None:
        screen.stale = False
        table = self._hall.tables.get(screen.table_id)
        return self._painter.paint(table, screen, dozing=dozing) if table else None

    @contextlib.contextmanager
    def held(self, screen: Screen) -> Iterator[None]:
        """Keep edits off a screen that a tap is about to redraw."""
        screen.answering += 1
        try:
            yield
        finally:
            screen.answering -= 1
            self._wake(screen)

    def mark(self, screen: Screen) -> None:
        screen.stale = True
        self._wake(screen)

    def _wake(self, screen: Screen) -> None:
        if not screen.stale or screen.busy or screen.resting or screen.answering:
            return
        if (wait := screen.not_before - self._clock.now()) > 0:
            screen.resting = self._clock.after(wait, lambda: self._rested(screen))
        else:
            screen.busy = True
            self._clock.spawn(self._refresh(screen))

    def _rested(self, screen: Screen) -> None:
        _stop_resting(screen)
        self._wake(screen)

    async def _refresh(self, screen: Screen) -> None:
        try:
            async with screen.pen:
                if screen.stale and not screen.answering:
                    await self._deliver(screen)
        finally:
            screen.busy = False
        self._wake(screen)

    async def _deliver(self, screen: Screen) -> None:
        table, address = self._hall.tables.get(screen.table_id), screen.address
        place = table.place if table and screen.owner == BOARD else None
        by_channel = place is not None and place.has_access
        if not by_channel and not (address and address.live(self._clock.now())):
            screen.stale = False
            return
        painted = self._paint(screen, dozing=not by_channel and self.addresses.dozing(screen))
        if painted is None or (address and painted == screen.shown):
            return
        try:
            with _writing(screen, painted, alone=True):
                if address:
                    await self._courier.edit(address, painted)
                elif place and table and table.in_use:
                    posted = await self._courier.post(place.channel_id, painted)
                    await self.addresses.move(screen, posted)
        except Undelivered as failure:
            if screen.address == address:
                await self._recover(screen, painted, failure.fault)
            return
        screen.failures = 0
        if place:
            screen.not_before = self._clock.now() + self._load.board_gap

    async def _recover(self, screen: Screen, painted: Layout, fault: Fault) -> None:
        """The screen is stale again. Remove the cause, or stop until the table next changes."""
        address, board = screen.address, screen.owner == BOARD
        gone = fault is Fault.MESSAGE_GONE or (fault is Fault.CHANNEL_GONE and not board)
        if fault is Fault.DEAD_TOKEN and address and address.token:
            await self.addresses.drop_token(screen)
        elif gone and address:
            await self.addresses.move(screen, None)
        elif fault is Fault.FROZEN and board and address:
            await self._repost(screen, address, painted)
        elif fault is Fault.CHANNEL_GONE and board:
            screen.stale = False
            await self._dealer.close_unreachable(lambda table: table.id == screen.table_id)
        elif fault is Fault.NO_ACCESS and painted.has_picture:
            screen.pictures = False
        else:
            # Refusals count toward a ban, so they are spaced out like retries.
            screen.stale = fault is Fault.PASSING
            screen.failures += 1
            screen.not_before = self._clock.now() + min(LONGEST_BACKOFF, 2**screen.failures)

    async def _repost(self, board: Screen, old: Address, painted: Layout) -> None:
        try:
            await self.addresses.move(board, await self._courier.post(old.channel_id, painted))
        except Undelivered as failure:
            fault = Fault.REJECTED if failure.fault is Fault.FROZEN else failure.fault
            await self._recover(board, painted, fault)


def _stop_resting(screen: Screen) -> None:
    if screen.resting:
        screen.resting.cancel()
    screen.resting, screen.not_before = None, 0.0


async def _acquire(pen: asyncio.Lock) -> bool:
    try:
        async with asyncio.timeout(YIELD_FOR):
            return await pen.acquire()
    except TimeoutError:
        return False


@contextlib.contextmanager
def _writing(screen: Screen, painted: Layout, *, alone: bool) -> Iterator[None]:
    """After a write that failed or crossed another, the message may hold anything: write again."""
    screen.writes += 1
    ticket, before, holds = screen.writes, screen.shown, None
    screen.shown = None
    try:
        yield
        holds = painted
    except Undelivered as failure:
        if failure.fault is Fault.DEAD_TOKEN:  # Nothing was written, so it holds what it held.
            holds = before
        raise
    finally:
        screen.shown = holds if alone and screen.writes == ticket else None
        screen.stale |= screen.shown is not painted
