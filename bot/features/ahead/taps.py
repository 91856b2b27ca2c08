"""The taps that change a plan."""

from collections.abc import Callable

from bot.chat.actor import Actor
from bot.core import Core
from bot.features.ahead import planning
from bot.handlers.hand import CardText
from bot.tables.dealer import seat_at
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table
from bot.tables.view import Moment


class PlanTaps:
    def __init__(self, core: Core) -> None:
        self._core = core
        core.add_actions(plan_on=self.begin, plan_off=self.withdraw, plan_give_up=self.give_up)
        core.add_actions(plan_card=self.card, plan_in=self.card_in_menu, plan_plain=self.all_plain)

    async def begin(self, actor: Actor, table_id: str, game: int, bout: int, defender: int) -> None:
        await self._change(actor, Moment(table_id, game, bout), defender, planning.begin)

    async def withdraw(
        self, actor: Actor, table_id: str, game: int, bout: int, defender: int
    ) -> None:
        await self._change(actor, Moment(table_id, game, bout), defender, planning.withdraw)

    async def all_plain(
        self, actor: Actor, table_id: str, game: int, bout: int, defender: int
    ) -> None:
        await self._change(actor, Moment(table_id, game, bout), defender, planning.mark_plain)

    async def card(
        self,
        actor: Actor,
        table_id: str,
        game: int,
        bout: int,
        defender: int,
        card: CardText,
        wanted: bool,
    ) -> None:
        def mark(table: Table, seat: int) -> Table:
            return planning.mark(table, seat, [card], wanted)

        await self._change(actor, Moment(table_id, game, bout), defender, mark)

    async def card_in_menu(
        self,
        actor: Actor,
        table_id: str,
        game: int,
        bout: int,
        defender: int,
        _menu: int,
        card: CardText,
    ) -> None:
        def switch(table: Table, seat: int) -> Table:
            plan = table.plan(seat)
            return planning.mark(table, seat, [card], not (plan and card in plan.cards))

        await self._change(actor, Moment(table_id, game, bout), defender, switch)

    async def give_up(
        self, actor: Actor, table_id: str, game: int, bout: int, defender: int, wanted: bool
    ) -> None:
        def give_up(table: Table, seat: int) -> Table:
            return planning.give_up(table, seat, wanted)

        await self._change(actor, Moment(table_id, game, bout), defender, give_up)

    async def _change(
        self, actor: Actor, moment: Moment, defender: int, change: Callable[[Table, int], Table]
    ) -> None:
        def planned(table: Table) -> Table:
            seat = seat_at(table, moment, actor.user_id)
            if table.game.bout.defender != defender:
                raise Refused(Refusal.TABLE_CHANGED)
            return change(table, seat)

        await self._core.registry.change(moment.table_id, planned)
