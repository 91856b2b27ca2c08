"""`/durak daily` and its buttons."""

from bot.chat.reply import Reply
from bot.chat.sharing import Shares
from bot.core import Core
from bot.features.daily import deals, screens
from bot.features.daily.mode import RULES, Daily, Dealing
from bot.features.daily.tries import Tries
from bot.features.daily.values import History
from bot.records.managing import Who
from bot.screens.home import Offer, Order, Visitor
from bot.screens.layout import Layout
from bot.tables.table import Table


class DailyTaps:
    def __init__(self, core: Core, dealt: deals.Deals, tries: Tries) -> None:
        self._core, self._deals, self._tries, self._shares = core, dealt, tries, Shares()

    async def show(self, reply: Reply) -> None:
        """As a new message, since the tapped one may be a hand, which its table redraws."""
        # Midnight's timer is late where the host's clock is behind Discord's.
        await self._tries.end_late(self._core.registry.tables_of(reply.user_id))
        day = self._tries.today
        if table := self._under_way(reply.user_id, day):
            await self._enter(reply, day)
            await self._core.messages.send_hand(table.id, reply)
        else:
            await reply.private(await self._page(reply, day))

    async def play(self, reply: Reply, day: int) -> None:
        deal = await self._deal(reply, day) if day == self._tries.today else None
        async with self._core.work_queue.serving(reply.user_id):
            history, today = await self._tries.history(reply.user_id), self._tries.today
            if deal and day == today and not await self._has_tried(reply.user_id, history, day):
                mode = Dealing(day, deal.digest(reply.user_id), history.streak(day) + 1, deal.deck)
                await self._core.matchmaker.open(
                    reply.person, mode, RULES, computers=1, level=deals.OPPONENT
                )
        if table := self._under_way(reply.user_id, today):
            await self._enter(reply, today)
            await self._core.messages.send_hand(table.id, reply, in_place=True)
        else:
            await reply.show(await self._page(reply, today))

    async def share(self, reply: Reply, day: int) -> None:
        await self._core.admission.require(reply.user_id, reply.guild_id)
        history, today = await self._tries.history(reply.user_id), self._tries.today
        result = self._tries.result_in(history, day)
        if result is None or self._shares.done(reply, day):
            await reply.show(await self._page(reply, today))
            return
        with self._shares.sharing(reply, day):
            await reply.show(await self._page(reply, today))
            await reply.publish(lambda say: screens.shared(say, reply.person.name, result))

    async def offer(self, reply: Reply, _visitor: Visitor) -> Offer:
        return Offer(Order.TODAY, screens.opener(reply.say("Daily deal")))

    async def stats(self, reply: Reply, user_id: int, _own: bool) -> list[str | None]:
        return screens.stats(reply.say, await self._tries.history(user_id), self._tries.today)

    async def _deal(self, reply: Reply, day: int) -> deals.Deal:
        if deal := await self._deals.stored(day):
            return deal
        await reply.show(screens.shuffling(reply.say, day))
        return await self._deals.of(day)

    async def _page(self, reply: Reply, day: int) -> Layout:
        history, tries = await self._tries.history(reply.user_id), self._tries
        if day in history.scores:
            await self._enter(reply, day)
        table = await tries.table(day, reply.guild_id) if reply.guild_id else None
        if result := tries.result_in(history, day):
            may_share = not (reply.only_private or self._shares.done(reply, day))
            return screens.played(reply.say, result, table, may_share=may_share)
        if await self._has_tried(reply.user_id, history, day):
            return screens.spent(reply.say, day, table)
        self._core.clock.tasks.spawn(self._deals.prepare(day))  # While they read.
        return screens.intro(reply.say, day, tries.result_in(history, day - 1), table)

    async def _has_tried(self, user_id: int, history: History, day: int) -> bool:
        if day in history.scores:
            return True
        deal = await self._deals.stored(day)
        return deal is not None and await self._tries.is_spent(day, deal.digest(user_id))

    async def _enter(self, reply: Reply, day: int) -> None:
        if reply.guild_id:
            await self._tries.enter(day, reply.guild_id, Who(reply.user_id, reply.person.name))

    def _under_way(self, user_id: int, day: int) -> Table | None:
        for table in self._core.registry.tables_of(user_id):
            if isinstance(table.mode, Daily) and table.mode.day == day and table.in_use:
                return table
        return None
