"""What a live message follows. That is a table, or something that owns tables."""

from typing import NamedTuple, Protocol

from bot.chat.delivery.address import BOARD
from bot.chat.delivery.load import Load
from bot.screens.hand import Focus
from bot.screens.layout import Layout
from bot.screens.render import Renderer
from bot.screens.translator import Translator
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.registry import Registry
from bot.tables.table import Place, Table


class Wanted(NamedTuple):
    """One drawing of one message."""

    say: Translator
    owner: int
    focus: Focus
    pictures: bool
    expiring: bool


class Subject(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def board(self) -> Place | None:
        """Where its public message is, unless it has none or that is out of reach."""

    @property
    def needs_board(self) -> bool:
        """A public message that is missing is worth posting again."""

    def table(self, owner: int) -> Table | None:
        """The table that the owner's message shows."""

    def draw(self, wanted: Wanted) -> Layout | None:
        """None once there is nothing left to draw."""

    def answered(self, owner: int) -> None:
        """The owner's message has a new token."""

    async def lose_board(self) -> None: ...


class TableSubject:
    def __init__(
        self,
        table_id: str,
        registry: Registry,
        dealer: Dealer,
        clock: Clock,
        load: Load,
        renderer: Renderer,
    ) -> None:
        self.id, self._renderer = table_id, renderer
        self._registry, self._dealer, self._clock, self._load = registry, dealer, clock, load

    @property
    def board(self) -> Place | None:
        table = self.table(BOARD)
        return table.mode.board if table else None

    @property
    def needs_board(self) -> bool:
        table = self.table(BOARD)
        return table is not None and table.in_use

    def table(self, owner: int) -> Table | None:
        return self._registry.tables.get(self.id)

    def draw(self, wanted: Wanted) -> Layout | None:
        say, owner, focus, pictures, expiring = wanted
        table, skew = self.table(owner), self._clock.skew
        if table is None:
            return None
        if owner == BOARD:
            pictures = pictures and self._load.pictures
            return self._renderer.for_board(
                say, table, pictures=pictures, expiring=expiring, skew=skew
            )
        return self._renderer.for_person(
            say, table, owner, focus, pictures=pictures, expiring=expiring, skew=skew
        )

    def answered(self, owner: int) -> None:
        pass

    async def lose_board(self) -> None:
        await self._dealer.lose_board(self.id)
