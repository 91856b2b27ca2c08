"""Taps on a lobby, a board or a hand: ask the table, then answer with the screen as it is now."""

import contextlib
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Annotated

from pydantic import PlainValidator

from bot.ai import LEVELS
from bot.engine import Card, Move
from bot.records.queries import Records
from bot.tables import seating
from bot.tables.dealer import Dealer
from bot.tables.errors import Refusal, Refused
from bot.tables.matchmaker import Matchmaker
from bot.tables.registry import Registry
from bot.tables.table import Speed, Table
from bot.tables.view import Moment
from bot.ui import render
from bot.ui.delivery.index import MessageIndex
from bot.ui.delivery.reminders import Reminders
from bot.ui.faults import Undelivered
from bot.ui.ids import read_cards
from bot.ui.layouts import advice, lobby, notices, refusals, rule_menus
from bot.ui.layouts.hand import Focus
from bot.ui.reply import Reply
from bot.ui.router import Router

Action = Callable[[], Awaitable[Focus | None]]
CardText = Annotated[Card, PlainValidator(Card.parse)]
CardsText = Annotated[tuple[Card, ...], PlainValidator(read_cards)]
MoveText = Annotated[Move, PlainValidator(Move.parse)]


async def _too_late() -> None:
    raise Refused(Refusal.TABLE_CHANGED)


class TableTaps:
    """The handlers of a table's own buttons."""

    def __init__(
        self,
        router: Router,
        registry: Registry,
        matchmaker: Matchmaker,
        dealer: Dealer,
        messages: MessageIndex,
        records: Records,
        reminders: Reminders,
    ) -> None:
        self._records, self._reminders = records, reminders
        self._router, self._registry, self._matchmaker = router, registry, matchmaker
        self._dealer, self._messages = dealer, messages
        router.route(join=self.join, leave=self.leave, deal=self.deal, rematch=self.rematch)
        router.route(add=self.add_computer, computer=self.set_computer, solo=self.go_solo)
        router.route(
            rule=self.set_rule, speed=self.set_speed, pace=self.set_pace, all=self.all_of_rank
        )
        router.route(move=self.move, card=self.card, page=self.page, hint=self.hint, hand=self.hand)

    async def join(self, reply: Reply, table_id: str) -> None:
        async def sit() -> None:
            await self._matchmaker.join(table_id, reply.person)

        await self._answer(reply, table_id, sit, fresh_hand=True)

    async def leave(self, reply: Reply, table_id: str, game_number: int) -> None:
        async def get_up() -> None:
            await self._dealer.leave(table_id, reply.user_id, game_number)

        await self._answer(reply, table_id, get_up, staying=False)

    async def deal(self, reply: Reply, table_id: str) -> None:
        async def deal() -> None:
            await self._matchmaker.require_no_wait(reply.person, self._registry.table(table_id))
            await self._dealer.deal(table_id, reply.person)

        await self._dealing(reply, table_id, deal)

    async def go_solo(self, reply: Reply, table_id: str) -> None:
        play = self._dealer.play_computer_instead
        await self._answer(reply, table_id, lambda: play(table_id, reply.person))

    async def rematch(
        self, reply: Reply, table_id: str, game_number: int, seats_seen: int | None = None
    ) -> None:
        async def ask() -> None:
            await self._matchmaker.require_welcome(reply.person, self._registry.table(table_id))
            await self._dealer.rematch(table_id, reply.person, game_number, seats_seen)

        await self._dealing(reply, table_id, ask, fresh_hand=True)

    async def add_computer(self, reply: Reply, table_id: str, computers_seen: int) -> None:
        def add(table: Table) -> Table:
            if sum(bool(seat.level) for seat in table.seats) != computers_seen:
                raise Refused(Refusal.LOBBY_CHANGED)
            return seating.add_computer(table, table.level)

        await self._arrange(reply, table_id, add)

    async def set_computer(self, reply: Reply, table_id: str, choice: str) -> None:
        name, _, wanted = choice.partition(" ")
        level = next((level for level in LEVELS if level == wanted), None)
        await self._arrange(reply, table_id, lambda t: seating.set_computer(t, name, level))

    async def set_rule(self, reply: Reply, table_id: str, _menu: str, choice: str) -> None:
        def change(table: Table) -> Table:
            if choice in (lobby.RATED, lobby.UNRATED):
                return replace(table, rated=choice == lobby.RATED)
            return seating.set_rules(table, rule_menus.chosen(table.rules, choice))

        await self._arrange(reply, table_id, change)

    async def set_speed(self, reply: Reply, table_id: str, speed: Speed) -> None:
        await self._arrange(reply, table_id, lambda table: seating.set_speed(table, speed))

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

    async def hint(self, reply: Reply, table_id: str, game_number: int, bout: int) -> None:
        async def advise() -> Focus:
            moment = Moment(table_id, game_number, bout)
            found = await self._dealer.hint(moment, reply.user_id)
            return self._focus(reply, moment)._replace(note=advice.hint(reply.say, *found))

        await self._answer(reply, table_id, advise)

    async def hand(self, reply: Reply, table_id: str) -> None:
        """`My hand` and `Refresh`."""

        async def look() -> None:
            seating.seat_of(self._registry.table(table_id), reply.user_id)

        await self._answer(reply, table_id, look, fresh_hand=True)

    def _focus(self, reply: Reply, moment: Moment) -> Focus:
        """The page that the hand is on, with nothing else left from the tap before."""
        hand = self._messages.find(moment.table_id, reply.user_id)
        return Focus(moment, page=hand.focus.page if hand and hand.focus.moment == moment else 0)

    async def _play(self, reply: Reply, moment: Moment, move: Move, seen: int) -> None:
        await self._dealer.move(moment, reply.user_id, move, seen)
        # The rules bound real moves already; the limit is for taps that change nothing.
        self._router.taps.give_back(reply.user_id)

    async def _dealing(
        self, reply: Reply, table_id: str, act: Action, *, fresh_hand: bool = False
    ) -> None:
        """Answer a tap that may deal, and if it did, call those who would not see the cards."""
        dealt: list[Table] = []

        async def action() -> None:
            await act()
            dealt.append(self._registry.table(table_id))

        try:
            await self._answer(reply, table_id, action, fresh_hand=fresh_hand)
        finally:
            for table in dealt:
                await self._reminders.call_to_table(table, dealt_by=reply.user_id)

    async def _arrange(self, reply: Reply, table_id: str, change: Callable[[Table], Table]) -> None:
        arrange = self._dealer.arrange
        await self._answer(reply, table_id, lambda: arrange(table_id, reply.user_id, change))

    async def _answer(
        self,
        reply: Reply,
        table_id: str,
        act: Action,
        *,
        fresh_hand: bool = False,
        staying: bool = True,
    ) -> None:
        """`fresh_hand` is for taps on the board: Discord never says that a hand was dismissed."""

        async def action() -> Focus | None:
            await self._dealer.note_access(table_id, reply.place)
            if staying:
                await self._dealer.show_up(table_id, reply.person)
            return await act()

        table = self._registry.tables.get(table_id)
        if moved_to := self._moved_on(reply, table_id):
            await self._answer_on_hand(reply, moved_to, _too_late)
        elif table is None:
            await self._retire(reply)
        elif not reply.tapped_private:
            await self._answer_in_public(reply, table_id, action, fresh_hand)
        elif reply.user_id in table.people:
            await self._answer_on_hand(reply, table_id, action)
        else:
            await reply.update(
                render.for_person(reply.say, table, reply.user_id, Focus(), expiring=False)
            )

    def _moved_on(self, reply: Reply, table_id: str) -> str | None:
        """The table that the tapped hand has been carried over to since its button was drawn."""
        own, tapped = self._registry.table_of(reply.user_id), reply.interaction.message
        if own is None or own.id == table_id or tapped is None:
            return None
        hand = self._messages.find(own.id, reply.user_id)
        return own.id if hand and hand.address and hand.address.message_id == tapped.id else None

    async def _answer_on_hand(self, reply: Reply, table_id: str, action: Action) -> None:
        with self._messages.hand(table_id, reply) as hand:
            same_page = Focus(hand.focus.moment, page=hand.focus.page)
            try:
                hand.focus = await action() or same_page
            except refusals.EXPECTED as error:
                hand.focus = same_page._replace(note=refusals.sentence(reply.say, error))
            await hand.answer_on_hand(reply)

    async def _answer_in_public(
        self, reply: Reply, table_id: str, action: Action, fresh_hand: bool
    ) -> None:
        with self._messages.tapped_board(table_id, reply) as board:
            await action()
            if board:
                # If the board cannot be redrawn, a hand can still be the answer.
                with contextlib.suppress(Undelivered):
                    await board.answer_on_board(reply)
        table = self._registry.tables.get(table_id)
        seated = table is not None and reply.user_id in table.people
        if seated and (fresh_hand or not self._messages.has_live_hand(table_id, reply.user_id)):
            await self._messages.send_hand(table_id, reply)
        else:
            await reply.acknowledge()

    async def _retire(self, reply: Reply) -> None:
        """A message that its table could not reach when it closed loses its buttons now."""
        notice = notices.retired(reply.say)
        await reply.update(notice)
        if not reply.tapped_private:
            await reply.private(notice)
