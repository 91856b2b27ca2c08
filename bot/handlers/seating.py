"""Taps that seat people, set a table's terms and deal."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator

from bot.ai import LEVELS
from bot.chat.delivery.notices import Holds
from bot.chat.reply import Reply
from bot.chat.tap_answers import Action
from bot.core import Core
from bot.records.managing import Who
from bot.screens import customs, notices, options, render, rule_menus
from bot.screens.hand import Focus
from bot.tables import seating, view
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Side
from bot.tables.table import Table
from bot.tables.terms import Speed

SideText = Annotated[Side, BeforeValidator(int)]


class SeatingTaps:
    """The handlers of the buttons of a lobby, a result and the options."""

    def __init__(self, core: Core) -> None:
        self.core, self._registry, self._dealer = core, core.registry, core.dealer
        router, self._answer = core.router, core.answers.answer
        router.route(join=core.answering(self.join, fresh_hand=True), deal=self.deal)
        router.route(leave=core.answering(self.leave, staying=False), rematch=self.rematch)
        router.route(add=self.add_computer, computer=self.set_computer)
        router.route(rule=self.set_rule, speed=self.set_speed, custom=self.set_custom)
        router.route(
            teams=self.set_teams, side=core.answering(self.pick_side), balance=self.balance
        )
        router.route(options=self.options, remove=self.remove, host=self.take_over)
        router.route(ending=self.behind_result, come_back=self.come_back)

    async def join(self, reply: Reply, table_id: str) -> None:
        """For someone who has joined already, this only brings their hand back."""
        if reply.user_id not in self._registry.table(table_id).present:
            await self.core.matchmaker.join(table_id, reply.person)

    async def come_back(self, reply: Reply, table_id: str) -> None:
        """From the old hand of someone whom a rematch left out."""
        if all(seat.user_id != reply.user_id for seat in self._registry.table(table_id).unseated):
            raise Refused(Refusal.OLD_TAP)
        await self.join(reply, table_id)
        await self.core.messages.send_hand(table_id, reply, in_place=True)

    async def leave(self, reply: Reply, table_id: str, game_number: int) -> None:
        await self._dealer.leave(table_id, reply.user_id, game_number)

    async def deal(self, reply: Reply, table_id: str) -> None:
        await self._dealing(reply, table_id, lambda: self._dealer.deal(table_id, reply.person))

    async def rematch(
        self, reply: Reply, table_id: str, game_number: int, seats_seen: int, revision: int
    ) -> None:
        async def ask() -> Focus:
            await self.core.admission.require(
                reply.user_id, self._registry.table(table_id).mode.guild_id
            )
            await self._dealer.rematch(table_id, reply.person, game_number, seats_seen, revision)
            return Focus()  # The result says who is still awaited; the options do not.

        await self._dealing(reply, table_id, ask, fresh_hand=True)

    async def add_computer(self, reply: Reply, table_id: str, computers_seen: int) -> None:
        def add(table: Table) -> Table:
            if sum(bool(seat.level) for seat in (*table.seats, *table.waiting)) != computers_seen:
                raise Refused(Refusal.LOBBY_CHANGED)
            return seating.add_computer(table, table.level)

        await self._arrange(reply, table_id, add)

    async def set_computer(self, reply: Reply, table_id: str, choice: str) -> None:
        name, _, wanted = choice.partition(" ")
        level = next((level for level in LEVELS if level == wanted), None)
        await self._arrange(reply, table_id, lambda t: seating.set_computer(t, name, level))

    async def set_rule(self, reply: Reply, table_id: str, _menu: str, choice: str) -> None:
        await self._arrange(
            reply,
            table_id,
            lambda t: seating.set_rules(t, rule_menus.chosen(t.terms.rules, choice)),
        )

    async def set_speed(self, reply: Reply, table_id: str, speed: Speed) -> None:
        await self._arrange(reply, table_id, lambda table: seating.set_speed(table, speed))

    async def set_custom(self, reply: Reply, table_id: str, choice: str) -> None:
        def change(table: Table) -> Table:
            if choice in (customs.RATED, customs.UNRATED):
                return seating.set_terms(table, rated=choice == customs.RATED)
            chosen = replace(table.terms.customs, **rule_menus.picked(customs.WORDS, choice))
            return seating.set_terms(table, customs=chosen)

        await self._arrange(reply, table_id, change)

    async def set_teams(self, reply: Reply, table_id: str, teams: bool) -> None:
        await self._arrange(
            reply, table_id, lambda t: seating.set_rules(t, replace(t.terms.rules, teams=teams))
        )

    async def pick_side(self, reply: Reply, table_id: str, side: SideText) -> Focus | None:
        """From the board, this also seats someone who has not joined."""
        if reply.user_id in self._registry.table(table_id).present:
            await self._dealer.pick_side(table_id, reply.user_id, side)
        else:
            await self.core.matchmaker.join(table_id, reply.person, side)
        table = self._registry.table(table_id)
        everyone = (*table.staying, *table.waiting)
        if any(s.user_id == reply.user_id and s.side is None for s in everyone):
            return Focus(note=notices.side_is_full(reply.say))
        return None

    async def balance(self, reply: Reply, table_id: str) -> None:
        await self._arrange(reply, table_id, seating.balance)

    async def take_over(self, reply: Reply, table_id: str) -> None:
        await self._arrange(reply, table_id, lambda table: table)

    async def options(self, reply: Reply, table_id: str, opening: bool) -> None:
        async def turn() -> Focus:
            table = self._registry.table(table_id)
            if not opening:
                return Focus()
            seating.require_between_games(table)
            await self._dealer.show_seal(table_id)
            return Focus(options=table.game_number, moderator=reply.moderates_table(table))

        if self._onlooker(reply, table_id) and not reply.tapped_private:
            await self._show_options(reply, table_id)
        else:
            await self._answer(reply, table_id, turn)

    async def remove(self, reply: Reply, table_id: str, user_id: int) -> None:
        async def send_away() -> None:
            table = self._registry.table(table_id)
            moderator = reply.moderates_table(table)
            await self._dealer.remove(table_id, user_id, reply.user_id, moderator=moderator)
            if table.host != reply.user_id:
                names = {seat.user_id: seat.name for seat in (*table.seats, *table.waiting)}
                names |= {guest.user_id: guest.name for guest in table.invited}
                who = Who(user_id, names.get(user_id, ""))
                await self.core.log_power(reply, table.mode.guild_id, "unseat", who)

        if self._onlooker(reply, table_id):
            await send_away()
            await self._show_options(reply, table_id)
        else:
            await self._answer(reply, table_id, send_away)

    def _onlooker(self, reply: Reply, table_id: str) -> bool:
        table = self._registry.tables.get(table_id)
        return table is not None and reply.user_id not in table.people

    async def _show_options(self, reply: Reply, table_id: str) -> None:
        """As a page of their own, for someone with no seat and so no panel."""
        seating.require_between_games(self._registry.table(table_id))
        await self._dealer.show_seal(table_id)
        table = self._registry.table(table_id)
        seen = render.named(view.summary(table), reply.user_id)
        moderator = reply.moderates_table(table)
        page = options.options(
            reply.say, seen, reply.user_id, None, self.core.added, moderator=moderator
        )
        holds = self._unmoved(table)
        await self.core.notices.show(reply, page, holds, tables=[table_id], in_place=True)

    async def behind_result(self, reply: Reply, table_id: str, game_number: int) -> None:
        """A result's More. It is a page of its own, as a result outlasts its table."""
        table = self._registry.tables.get(table_id)
        ended = table and table.game_number == game_number and not table.in_use
        seats = [seat.user_id for seat in table.seats] if table and ended else []
        if table is None or reply.user_id not in seats:
            await self.core.notices.show(reply, notices.moved_on(reply.say, table_id, game_number))
            return
        if table.can_rematch:
            await self._dealer.show_seal(table_id)
        page = self.core.renderer.behind_result(reply.say, table, seats.index(reply.user_id))
        await self.core.notices.show(reply, page, self._unmoved(table), tables=[table_id])

    def _unmoved(self, before: Table) -> Holds:
        """Whether the table has neither dealt nor closed since."""

        def holds() -> bool:
            table = self._registry.tables.get(before.id, before)
            return (table.phase, table.game_number) == (before.phase, before.game_number)

        return holds

    async def _dealing(
        self, reply: Reply, table_id: str, act: Action, *, fresh_hand: bool = False
    ) -> None:
        """Answer a tap that may deal, and if it did, call those who would not see the cards."""
        dealt: list[Table] = []

        async def action() -> Focus | None:
            focus = await act()
            dealt.append(self._registry.table(table_id))
            return focus

        try:
            await self._answer(reply, table_id, action, fresh_hand=fresh_hand)
        finally:
            for table in dealt:
                await self.core.reminders.call_to_table(table, dealt_by=reply.user_id)

    async def _arrange(self, reply: Reply, table_id: str, change: Callable[[Table], Table]) -> None:
        arrange = self._dealer.arrange
        await self._answer(reply, table_id, lambda: arrange(table_id, reply.user_id, change))
