"""Which messages show each table: its board, and a hand for each person."""

import contextlib
from collections.abc import Iterable, Iterator

from bot.i18n import ENGLISH
from bot.tables.hall import Hall
from bot.tables.table import Table
from bot.ui.layouts.hand import Focus
from bot.ui.live.load import Load
from bot.ui.live.screen import BOARD, SavedScreen, Screen
from bot.ui.live.writer import Writer
from bot.ui.reply import Reply


class Screens:
    def __init__(self, hall: Hall, writer: Writer, load: Load) -> None:
        self._hall, self._writer, self._load = hall, writer, load
        self._addresses = writer.addresses
        self._screens: dict[str, dict[int, Screen]] = {}

    def restore(self, saved: Iterable[SavedScreen]) -> None:
        for row in saved:
            self._screens.setdefault(row.table_id, {})[row.owner] = self._addresses.restore(row)
        for table in self._hall.tables.values():
            if table.place:  # A crash may have come between a table and its board.
                self._screen(table.id, BOARD, ENGLISH)
            for screen in self._screens.get(table.id, {}).values():
                # A start redraws everything; pictures must not hold up the first taps.
                self._load.count_change()
                if table.phase == "closed":  # The others change when their clocks start.
                    self._writer.mark(screen)

    def changed(self, table: Table) -> None:
        self._load.count_change()
        # The board was first in, so backwards puts the hands first.
        for screen in reversed(self._screens.get(table.id, {}).values()):
            screen.focus = screen.focus._replace(note=None)
            self._writer.mark(screen)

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
                self._writer.mark(board)
                await self._addresses.save(board)

    @contextlib.contextmanager
    def hand(self, table_id: str, reply: Reply) -> Iterator[Screen]:
        """The replier's hand, kept from other writers until they have answered."""
        screen = self._screen(table_id, reply.user_id, reply.say.language)
        screen.language = reply.say.language
        with self._writer.held(screen):
            yield screen

    @contextlib.contextmanager
    def tapped_board(self, table_id: str, reply: Reply) -> Iterator[Screen | None]:
        """Likewise the board, or None if the tap was on some other public message."""
        board, message = self.find(table_id, BOARD), reply.interaction.message
        if board and board.address and message and board.address.message_id == message.id:
            with self._writer.held(board):
                yield board
        else:
            yield None

    async def send_hand(self, table_id: str, reply: Reply, *, in_place: bool = False) -> None:
        with self.hand(table_id, reply) as hand:
            hand.focus = Focus()
            await self._writer.answer(hand, reply.show if in_place else reply.private)

    async def send_board(self, table_id: str, reply: Reply, language: str, pictures: bool) -> None:
        board = self._screen(table_id, BOARD, language)
        board.language, board.pictures = language, pictures and reply.may_attach
        with self._writer.held(board):
            await self._writer.answer(board, reply.public)

    def _screen(self, table_id: str, owner: int, language: str) -> Screen:
        screens = self._screens.setdefault(table_id, {})
        if owner not in screens:
            screens[owner] = Screen(table_id, owner, language)
        return screens[owner]
