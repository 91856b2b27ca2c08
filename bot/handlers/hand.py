"""Taps on the cards and controls of a hand."""

from typing import Annotated

from pydantic import PlainValidator

from bot.chat.actor import Actor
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
        core.add_actions(move=self.move, all=self.all_of_rank, pace=self.set_pace)
        core.add_actions(pick_up=self.pick_up, done_early=self.done_early)
        route(card=answering(self.card), card_in=answering(self.card_in_menu))
        route(page=answering(self.page))
        route(hand=answering(self.hand, fresh_hand=True))

    async def pick_up(self, actor: Actor, table_id: str, game: int) -> None:
        await self.core.dealer.pick_up(table_id, actor.user_id, game)

    async def done_early(self, actor: Actor, table_id: str, game: int, bout: int) -> None:
        await self.core.dealer.say_done_early(Moment(table_id, game, bout), actor.user_id)

    async def set_pace(
        self, actor: Actor, table_id: str, game: int, bout: int, quick: bool
    ) -> Focus:
        await self.core.dealer.set_pace(table_id, actor.user_id, quick)
        await self.core.records.set_quick_pace(actor.user_id, quick)
        return Focus(Moment(table_id, game, bout), page="more")

    async def all_of_rank(
        self, actor: Actor, table_id: str, game: int, bout: int, cards: CardsText
    ) -> None:
        await self.core.dealer.attack_with_all(Moment(table_id, game, bout), actor.user_id, cards)

    async def move(
        self, actor: Actor, table_id: str, game: int, bout: int, move: MoveText, seen: int = 0
    ) -> None:
        await self.core.dealer.move(Moment(table_id, game, bout), actor.user_id, move, seen)
        # The rules bound real moves already; the limit is for taps that change nothing.
        self.core.router.taps.give_back(actor.user_id)

    async def card(
        self, actor: Actor, table_id: str, game: int, bout: int, card: CardText
    ) -> Focus | None:
        """A card that had several uses, or none, when it was drawn."""
        moment = Moment(table_id, game, bout)
        uses = self.core.dealer.uses(moment, actor.user_id, card)
        if len(uses) > 1:
            return Focus(moment, asking=tuple(uses))
        await self.move(actor, *moment, uses[0])
        return None

    async def card_in_menu(
        self, actor: Actor, table_id: str, game: int, bout: int, _menu: int, card: CardText
    ) -> Focus | None:
        return await self.card(actor, table_id, game, bout, card)

    async def page(self, actor: Actor, table_id: str, game: int, bout: int, page: Page) -> Focus:
        return Focus(Moment(table_id, game, bout), page=page)

    async def hand(self, actor: Actor, table_id: str) -> None:
        """`My hand` and `Refresh`."""
        if actor.user_id not in self.core.registry.table(table_id).present:
            raise Refused(Refusal.NOT_SEATED)
