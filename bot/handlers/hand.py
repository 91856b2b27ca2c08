"""Taps on the cards and controls of a hand."""

from typing import Annotated

from pydantic import PlainValidator

from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Card, Move
from bot.screens.hand import Focus, Page
from bot.screens.ids import read_cards
from bot.tables.errors import Refusal, Refused
from bot.tables.view import Moment

CardText = Annotated[Card, PlainValidator(Card.parse)]
CardsText = Annotated[tuple[Card, ...], PlainValidator(read_cards)]
MoveText = Annotated[Move, PlainValidator(Move.parse)]


class HandTaps:
    """The handlers of the buttons in a hand."""

    def __init__(self, core: Core) -> None:
        self.core, route, answering = core, core.router.route, core.answering
        route(move=answering(self.move), card=answering(self.card), all=answering(self.all_of_rank))
        route(card_in=answering(self.card_in_menu))
        route(page=answering(self.page), pace=answering(self.set_pace))
        route(hand=answering(self.hand, fresh_hand=True))
        route(pick_up=answering(self.pick_up), done_early=answering(self.done_early))

    async def pick_up(self, reply: Reply, table_id: str, game: int) -> None:
        await self.core.dealer.pick_up(table_id, reply.user_id, game)

    async def done_early(self, reply: Reply, table_id: str, game: int, bout: int) -> None:
        await self.core.dealer.say_done_early(Moment(table_id, game, bout), reply.user_id)

    async def set_pace(
        self, reply: Reply, table_id: str, game: int, bout: int, quick: bool
    ) -> Focus:
        await self.core.dealer.set_pace(table_id, reply.user_id, quick)
        await self.core.records.set_quick_pace(reply.user_id, quick)
        return Focus(Moment(table_id, game, bout), page="more")

    async def all_of_rank(
        self, reply: Reply, table_id: str, game: int, bout: int, cards: CardsText
    ) -> None:
        await self.core.dealer.attack_with_all(Moment(table_id, game, bout), reply.user_id, cards)

    async def move(
        self, reply: Reply, table_id: str, game: int, bout: int, move: MoveText, seen: int = 0
    ) -> None:
        await self.core.dealer.move(Moment(table_id, game, bout), reply.user_id, move, seen)
        # The rules bound real moves already; the limit is for taps that change nothing.
        self.core.router.taps.give_back(reply.user_id)

    async def card(
        self, reply: Reply, table_id: str, game: int, bout: int, card: CardText
    ) -> Focus | None:
        """A card that had several uses, or none, when it was drawn."""
        moment = Moment(table_id, game, bout)
        uses = self.core.dealer.uses(moment, reply.user_id, card)
        if len(uses) > 1:
            return Focus(moment, asking=tuple(uses))
        await self.move(reply, *moment, uses[0])
        return None

    async def card_in_menu(
        self, reply: Reply, table_id: str, game: int, bout: int, _menu: int, card: CardText
    ) -> Focus | None:
        return await self.card(reply, table_id, game, bout, card)

    async def page(self, reply: Reply, table_id: str, game: int, bout: int, page: Page) -> Focus:
        return Focus(Moment(table_id, game, bout), page=page)

    async def hand(self, reply: Reply, table_id: str) -> None:
        """`My hand` and `Refresh`."""
        if reply.user_id not in self.core.registry.table(table_id).present:
            raise Refused(Refusal.NOT_SEATED)
