"""Commands about a table that is already open."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.handlers.servers import post_board
from bot.screens import confirmations, notices, render
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table
from bot.tables.view import TableSummary, summary


class Seated:
    def __init__(self, core: Core) -> None:
        self.core = core

    def route(self) -> None:
        self.core.router.route(stop=self._stop_table, watch=self._watch)
        self.core.router.route(forfeit=self._forfeit, get_up=self._get_up)

    async def run(self, reply: Reply, command: str) -> None:
        first = self.core.table_commands.get(command)
        if not (first and await first(reply)):
            own = {
                "hand": self._hand,
                "table": self._table,
                "leave": self._leave,
                "stop": self.stop,
            }
            await own[command](reply)

    async def _hand(self, reply: Reply) -> None:
        table = self._own(reply)
        await self.core.dealer.show_up(table.id, reply.person)
        await self.core.messages.send_hand(table.id, reply)

    async def _table(self, reply: Reply) -> None:
        own, here = self.core.registry.table_of(reply.user_id), tables_here(self.core, reply)
        if own and _is_here(own, reply) and (own.in_use or not here):
            await self._watch(reply, own.id)
        elif len(here) > 1:
            await reply.private(confirmations.which_to_watch(reply.say, _listed(here)))
        elif here:
            await self._watch(reply, here[0].id)
        elif in_threads := tables_in_threads(self.core, reply):
            await reply.private(notices.in_threads(reply.say, _listed(in_threads)))
        else:
            raise Refused(Refusal.BOARD_ELSEWHERE if own and own.in_use else Refusal.NO_BOARD)

    async def _watch(self, reply: Reply, table_id: str) -> None:
        if not _is_here(self.core.registry.table(table_id), reply):
            raise Refused(Refusal.NO_BOARD)
        await self.core.dealer.find_board(table_id)
        await post_board(self.core, table_id, reply, await self.core.servers.get(reply.guild_id))

    async def _leave(self, reply: Reply) -> None:
        after = await self.core.dealer.leave(self._own(reply).id, reply.user_id)
        await reply.private(self.core.renderer.for_leaver(reply.say, after, reply.user_id))

    async def _get_up(self, reply: Reply, table_id: str) -> None:
        if self._own(reply).id != table_id:
            raise Refused(Refusal.OLD_TAP)
        await self._leave(reply)

    async def _forfeit(self, reply: Reply, table_id: str, game_number: int) -> None:
        after = await self.core.dealer.leave(
            table_id, reply.user_id, game_number, accepts_loss=True
        )
        await reply.show(self.core.renderer.for_leaver(reply.say, after, reply.user_id))

    async def stop(self, reply: Reply) -> None:
        own = self.core.registry.table_of(reply.user_id)
        tables = [own] if own else []
        nearby = tables_here(self.core, reply) + (
            tables_in_threads(self.core, reply) if reply.moderates else []
        )
        tables += [table for table in nearby if table is not own]
        if not tables:
            raise Refused(Refusal.NO_TABLE)
        if len(tables) > 1 and reply.moderates:
            await reply.private(confirmations.which_to_close(reply.say, _listed(tables)))
        else:
            await self._stop_table(reply, tables[0].id)

    async def _stop_table(self, reply: Reply, table_id: str) -> None:
        table = self.core.registry.table(table_id)
        moderator = reply.moderates_table(table)
        after = await self.core.dealer.stop(table_id, reply.user_id, moderator=moderator)
        if reply.user_id in table.people and reply.user_id not in after.people:
            await reply.show(self.core.renderer.for_leaver(reply.say, after, reply.user_id))
            return
        if after.phase != "closed":
            await reply.show(confirmations.voted(reply.say))
            return
        if reply.user_id not in table.people or (
            table.phase != "playing" and reply.user_id != table.host
        ):
            await self.core.log_power(reply, table.mode.guild_id, "close_table")
        await reply.show(self.core.renderer.of(after.mode).stopped(reply.say, summary(after)))

    def _own(self, reply: Reply) -> Table:
        if table := self.core.registry.table_of(reply.user_id):
            return table
        raise Refused(Refusal.NO_TABLE)


def tables_here(core: Core, reply: Reply) -> list[Table]:
    tables = core.registry.tables.values()
    return [t for t in tables if t.in_use and _is_here(t, reply) and not t.mode.owner_id]


def tables_in_threads(core: Core, reply: Reply) -> list[Table]:
    tables = core.registry.tables.values()
    return [t for t in tables if t.in_use and t.mode.parent_id == reply.channel_id]


def _listed(tables: list[Table]) -> list[TableSummary]:
    return [render.named(summary(table)) for table in tables]


def _is_here(table: Table, reply: Reply) -> bool:
    place = table.mode.home
    return place is not None and place.channel_id == reply.channel_id
