"""`/durak play`."""

from bot.ai import Level
from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import home
from bot.tables.modes.solo import Solo
from bot.tables.table import Table


class Home:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(home=self.show, play_computer=self._computer)

    async def show(self, reply: Reply, resume: bool = False) -> None:
        core, say, table = self.core, reply.say, self._own_table(reply)
        if table and resume:
            await core.messages.send_hand(table.id, reply)
            return
        offers = [home.own_table(say)] if table else []
        # People are waiting for them there, and any other game would only be refused.
        if not table or table.against_computers:
            visitor = home.Visitor(newcomer=not await core.records.games(reply.user_id, 0, 1))
            if not table:
                offers.append(home.computer(say, visitor))
            offers += filter(None, [await offer(reply, visitor) for offer in core.home])
        await reply.show(home.home(say, offers))

    async def _computer(self, reply: Reply, level: Level) -> None:
        table = self._own_table(reply)
        if not (table and table.against_computers and table.play):
            table = await self.core.matchmaker.open(
                reply.person, Solo(), computers=1, level=level, deal=True
            )
        await self.core.messages.send_hand(table.id, reply)

    def _own_table(self, reply: Reply) -> Table | None:
        table = self.core.registry.table_of(reply.user_id)
        return table if table and table.in_use else None
