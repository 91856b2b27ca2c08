"""Each table's board and hands. A message has one writer at a time, and the latest state wins."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterable, Iterator

from bot.i18n import ENGLISH
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.hall import Hall
from bot.tables.table import Table
from bot.ui.faults import Fault, Undelivered
from bot.ui.layout import Layout
from bot.ui.layouts.hand import Focus
from bot.ui.live.addresses import Addresses
from bot.ui.live.courier import Courier
from bot.ui.live.load import Load
from bot.ui.live.painter import Painter
from bot.ui.live.screen import BOARD, Address, SavedScreen, Screen, ScreenStore
from bot.ui.reply import Reply

YIELD_FOR = 0.5
"""Seconds that an answer waits for an edit under way, which a rate limit may be holding."""
LONGEST_BACKOFF = 60.0

Send = Callable[[Layout], Awaitable[Address]]


class Screens:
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
        self._addresses = Addresses(store, courier, clock, self._mark)
        self._screens: dict[str, dict[int, Screen]] = {}

    def restore(self, saved: Iterable[SavedScreen]) -> None:
        for row in saved:
            self._screens.setdefault(row.table_id, {})[row.owner] = self._addresses.restore(row)
        for table in self._hall.tables.values():
            if table.place:  # A crash may have come between a table and its board.
                self._screen(table.id, BOARD, ENGLISH)
            for screen in self._screens.get(table.id, {}).values():
                # A start redraws everything at once; pictures must not hold up the first taps.
                self._load.count_change()
                self._mark(screen)

    def changed(self, table: Table) -> None:
        self._load.count_change()
        # The board was first in, so backwards puts the hands first.
        for screen in reversed(self._screens.get(table.id, {}).values()):
            screen.focus = screen.focus._replace(note=None)
            self._mark(screen)

    def cleared(self, table_id: str) -> None:
        for screen in self._screens.pop(table_id, {}).values():
            self._addresses.let_go(screen)

    def forget(self, user_id: int) -> None:
        for screens in self._screens.values():
            if screen := screens.pop(user_id, None):
                self._addresses.let_go(screen)

    def find(self, table_id: str, owner: int) -> Screen | None:
        return self._screens.get(table_id, {}).get(owner)

    def has_live_hand(self, table_id: str, user_id: int) -> bool:
        hand = self.find(table_id, user_id)
        return bool(hand and hand.address and not self._addresses.dozing(hand))

    async def restyle_boards(self, guild_id: int, language: str, pictures: bool) -> None:
        for table in list(self._hall.tables.values()):
            board = self.find(table.id, BOARD)
            if board and table.place and table.place.guild_id == guild_id:
                board.language, board.pictures = language, pictures
                self._mark(board)
                await self._addresses.save(board)

    @contextlib.contextmanager
    def hand(self, table_id: str, reply: Reply) -> Iterator[Screen]:
        """The replier's hand, kept from other writers until they have answered."""
        screen = self._screen(table_id, reply.user_id, reply.say.language)
        screen.language = reply.say.language
        with self._held(screen):
            yield screen

    @contextlib.contextmanager
    def tapped_board(self, table_id: str, reply: Reply) -> Iterator[Screen | None]:
        """Likewise the board, or None if the tap was on some other public message."""
        board, message = self.find(table_id, BOARD), reply.interaction.message
        if board and board.address and message and board.address.message_id == message.id:
            with self._held(board):
                yield board
        else:
            yield None

    async def send_hand(self, table_id: str, reply: Reply, *, in_place: bool = False) -> None:
        with self.hand(table_id, reply) as hand:
            hand.focus = Focus()
            await self.answer(hand, reply.show if in_place else reply.private)

    async def send_board(self, table_id: str, reply: Reply, language: str, pictures: bool) -> None:
        board = self._screen(table_id, BOARD, language)
        board.language, board.pictures = language, pictures and reply.may_attach
        with self._held(board):
            await self.answer(board, reply.public)

    async def answer_on_board(self, board: Screen, reply: Reply) -> None:
        _stop_resting(board)
        painted = self._paint(board, dozing=False)
        if painted and painted.has_picture:
            # A hand may be about to follow, and must not wait for a picture.
            await self._addresses.move(board, await reply.acknowledge())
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
                await self._addresses.move(screen, address)
        finally:
            if has_pen:
                screen.pen.release()

    def _screen(self, table_id: str, owner: int, language: str) -> Screen:
        screens = self._screens.setdefault(table_id, {})
        if owner not in screens:
            screens[owner] = Screen(table_id, owner, language)
        return screens[owner]

    def _paint(self, screen: Screen, *, dozing: bool) -> Layout | None:
        screen.stale = False
        table = self._hall.tables.get(screen.table_id)
        return self._painter.paint(table, screen, dozing=dozing) if table else None

    @contextlib.contextmanager
    def _held(self, screen: Screen) -> Iterator[None]:
        screen.answering += 1
        try:
            yield
        finally:
            screen.answering -= 1
            self._wake(screen)

    def _mark(self, screen: Screen) -> None:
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
        painted = self._paint(screen, dozing=not by_channel and self._addresses.dozing(screen))
        if painted is None or (address and painted == screen.shown):
            return
        try:
            with _writing(screen, painted, alone=True):
                if address:
                    await self._courier.edit(address, painted)
                elif place and table and table.in_use:
                    posted = await self._courier.post(place.channel_id, painted)
                    await self._addresses.move(screen, posted)
        except Undelivered as failure:
            if screen.address == address:
                await self._recover(screen, painted, failure.fault)
            return
        screen.failures = 0
        if place:
            screen.not_before = self._clock.now() + self._load.board_gap

    async def _recover(self, screen: Screen, painted: Layout, fault: Fault) -> None:
        """The screen is stale again. Remove the cause, or stop until the table next changes."""
        address, board, hand = screen.address, screen.owner == BOARD, screen.owner != BOARD
        if fault is Fault.DEAD_TOKEN and address and address.token:
            for sharer in list(self._screens.get(screen.table_id, {}).values()):
                if sharer.address and sharer.address.token == address.token:
                    await self._addresses.drop_token(sharer)
        elif address and (fault is Fault.MESSAGE_GONE or (fault is Fault.CHANNEL_GONE and hand)):
            await self._addresses.move(screen, None)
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
            await self._addresses.move(board, await self._courier.post(old.channel_id, painted))
        except Undelivered as failure:
            fault = Fault.REJECTED if failure.fault is Fault.FROZEN else failure.fault
            await self._recover(board, painted, fault)


def _stop_resting(screen: Screen) -> None:
    if screen.resting:
        screen.resting.cancel()
    screen.resting, screen.not_before = None, 0.0


async def _acquire(pen: asyncio.Lock) -> bool:
    if not pen.locked():
        return await pen.acquire()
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
