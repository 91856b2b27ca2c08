"""Taps on the cards and controls of a hand."""

from typing import Annotated

from pydantic import PlainValidator

from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Card, Move
from bot.screens.hand import Focus
from bot.screens.ids import read_cards
from bot.tables.errors import Refusal, Refused
from bot.tables.view import Moment

CardText = Annotated[Card, PlainValidator(Card.parse)]
CardsText = Annotated[tuple[Card, ...], PlainValidator(read_cards)]
MoveText = Annotated[Move, PlainValidator(Move.parse)]


class HandTaps:
    """The handlers of the buttons in a hand."""

    def __init__(self, core: Core) -> None:
        self._router, self._answer, self._dealer = core.router, core.answers.answer, core.dealer
        self._records, self._registry, self._focus = (
            core.records,
            core.registry,
            core.answers.same_page,
        )
        core.router.route(move=self.move, card=self.card, page=self.page, all=self.all_of_rank)
        core.router.route(hand=self.hand, pace=self.set_pace)

    async def set_pace(self, reply: Reply, table_id: str, quick: bool) -> None:
        async def choose() -> None:
            await self._dealer.set_pace(table_id, reply.user_id, quick)
            await self._records.set_quick_pace(reply.user_id, quick)

        await self._answer(reply, table_id, choose)

    async def all_of_rank(
        self, reply: Reply, table_id: str, game_number: int, bout: int, cards: CardsText
    ) -> None:
        moment, attack = Moment(table_id, game_number, bout), self._dealer.attack_with_all
        await self._answer(reply, table_id, lambda: attack(moment, reply.user_id, cards))

    async def move(
        self,
        reply: Reply,
        table_id: str,
        game_number: int,
        bout: int,
        move: MoveText,
        seen: int = 0,
    ) -> None:
        moment = Moment(table_id, game_number, bout)
        await self._answer(reply, table_id, lambda: self._play(reply, moment, move, seen))

    async def card(
        self, reply: Reply, table_id: str, game_number: int, bout: int, card: CardText
    ) -> None:
        """A card that had several uses, or none, when it was drawn."""
        moment = Moment(table_id, game_number, bout)

        async def use() -> Focus | None:
            uses = self._dealer.uses(moment, reply.user_id, card)
            if len(uses) > 1:
                return self._focus(reply, moment)._replace(asking=card)
            await self._play(reply, moment, uses[0], 0)
            return None

        await self._answer(reply, table_id, use)

    async def page(
        self, reply: Reply, table_id: str, game_number: int, bout: int, page: int
    ) -> None:
        async def turn() -> Focus:
            return Focus(Moment(table_id, game_number, bout), page=page)

        await self._answer(reply, table_id, turn)

    async def hand(self, reply: Reply, table_id: str) -> None:
        """`My hand` and `Refresh`."""

        async def look() -> None:
            if reply.user_id not in self._registry.table(table_id).present:
                raise Refused(Refusal.NOT_SEATED)

        await self._answer(reply, table_id, look, fresh_hand=True)

    async def _play(self, reply: Reply, moment: Moment, move: Move, seen: int) -> None:
        await self._dealer.move(moment, reply.user_id, move, seen)
        # The rules bound real moves already; the limit is for taps that change nothing.
        self._router.taps.give_back(reply.user_id)
