"""`/durak play`."""

from bot.ai import Level
from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import home
from bot.tables import lanes, timing
from bot.tables.modes.solo import Solo
from bot.tables.table import Table


class Home:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(home=self.show, play_computer=self._computer)

    async def show(self, reply: Reply, resume: bool = False) -> None:
        core, say, user_id = self.core, reply.say, reply.user_id
        table, live = self._own_table(reply), self._own_table(reply, lanes.LIVE)
        if table and resume:
            await core.messages.send_hand(table.id, reply)
            return
        offers = []
        if not live:  # People are waiting for them there.
            visitor = home.Visitor(newcomer=await self._is_new(reply))
            if not self._own_table(reply, lanes.COMPUTERS):
                offers.append(home.computer(say, visitor))
            offers += filter(None, [await offer(reply, visitor) for offer in core.home])
        if table:  # Added last, so that an offer of several games that wait comes before it.
            waits = not table.slow or user_id in timing.awaited(table)
            offers.append(home.own_table(say, waits=waits))
        await reply.show(home.home(say, offers))

    async def _is_new(self, reply: Reply) -> bool:
        core, user_id = self.core, reply.user_id
        if await core.records.games(user_id, 0, 1):
            return False
        return not any([any(await stats(reply, user_id, True)) for stats in core.stats])

    async def _computer(self, reply: Reply, level: Level) -> None:
        table = self._own_table(reply, lanes.COMPUTERS)
        if not (table and table.play):
            table = await self.core.matchmaker.open(
                reply.person, Solo(), computers=1, level=level, deal=True
            )
        await self.core.messages.send_hand(table.id, reply)

    def _own_table(self, reply: Reply, lane: str | None = None) -> Table | None:
        table = self.core.registry.table_of(reply.user_id, lane)
        return table if table and (table.in_use or (table.slow and not lane)) else None
