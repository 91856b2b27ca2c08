"""Commands about a table that is already open."""

from collections.abc import Callable
from functools import partial

from bot.chat.reply import Reply
from bot.core import Core
from bot.handlers.servers import post_board
from bot.screens import confirmations, notices, render
from bot.screens.layout import Layout
from bot.screens.translator import Translator
from bot.tables import lanes, timing
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table
from bot.tables.view import TableSummary, summary


class Seated:
    def __init__(self, core: Core) -> None:
        self.core = core

    def route(self) -> None:
        self.core.router.route(stop=self._stop_table, watch=self._watch)
        self.core.router.route(forfeit=self._forfeit, get_up=self._get_up, open=self.open)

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
        """A live game cannot wait to be chosen, and a look at the wrong hand would cost nothing."""
        user_id, own = reply.user_id, self._own(reply)
        live = [t for t in own if t.in_use and lanes.of(t, user_id) == lanes.LIVE]
        meant = live or _nearest([table for table in own if table.in_use] or own, reply)
        waiting = [table for table in meant if user_id in timing.awaited(table)]
        if len(meant) > 1 and len(waiting) != 1:
            await self._list(reply, confirmations.which_to_open, own, user_id)
        else:
            await self.open(reply, (waiting or meant)[0].id)

    async def open(self, reply: Reply, table_id: str) -> None:
        """A hand as a new message. The list that it was chosen from, if any, stays."""
        self._require_own(reply, table_id)
        await self.core.dealer.show_up(table_id, reply.person)
        await self.core.messages.send_hand(table_id, reply)

    async def _table(self, reply: Reply) -> None:
        own, here = self.core.registry.tables_of(reply.user_id), tables_here(self.core, reply)
        mine = [t for t in own if _is_here(t, reply) and (t.in_use or not here)]
        live = [table for table in mine if lanes.of(table, reply.user_id) == lanes.LIVE]
        if len(mine := live or mine) == 1:
            await self._watch(reply, mine[0].id)
        elif mine:
            await self._list(reply, confirmations.which_to_watch, mine)
        elif len(here) > 1:
            await self._list(reply, confirmations.which_to_watch, here)
        elif here:
            await self._watch(reply, here[0].id)
        elif in_threads := tables_in_threads(self.core, reply):
            await self._list(reply, notices.in_threads, in_threads)
        else:
            elsewhere = any(table.in_use and not table.slow for table in own)
            raise Refused(Refusal.BOARD_ELSEWHERE if elsewhere else Refusal.NO_BOARD)

    async def _watch(self, reply: Reply, table_id: str) -> None:
        if not _is_here(self.core.registry.table(table_id), reply):
            raise Refused(Refusal.NO_BOARD)
        await self.core.dealer.find_board(table_id)
        await post_board(self.core, table_id, reply, await self.core.servers.get(reply.guild_id))

    async def _leave(self, reply: Reply) -> None:
        own = self._own(reply)
        if len(meant := _nearest(own, reply)) > 1:
            await self._list(reply, confirmations.which_to_leave, own, reply.user_id)
        else:
            await self._get_up(reply, meant[0].id)

    async def _get_up(self, reply: Reply, table_id: str) -> None:
        self._require_own(reply, table_id)
        after = await self.core.dealer.leave(table_id, reply.user_id)
        await reply.private(self.core.renderer.for_leaver(reply.say, after, reply.user_id))

    async def _forfeit(self, reply: Reply, table_id: str, game_number: int) -> None:
        told = self.core.messages.has_live_hand(table_id, reply.user_id)
        after = await self.core.dealer.leave(
            table_id, reply.user_id, game_number, accepts_loss=True
        )
        drawn = self.core.renderer.for_leaver(reply.say, after, reply.user_id)
        # Where their hand tells the same, this need not stay.
        await self.core.notices.show(reply, drawn, seconds=0 if told else None, in_place=True)

    async def stop(self, reply: Reply) -> None:
        own = _nearest(self.core.registry.tables_of(reply.user_id), reply)
        own = [table for table in own if not table.mode.one_game] or own[:1]  # For the refusal.
        nearby = tables_here(self.core, reply) + (
            tables_in_threads(self.core, reply) if reply.moderates else []
        )
        others = [table for table in nearby if reply.user_id not in table.present]
        tables = own + others if reply.moderates else own or others[:1]
        if not tables:
            raise Refused(Refusal.NO_TABLE)
        if len(tables) > 1:
            await self._list(reply, confirmations.which_to_close, tables, reply.user_id)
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
            holds = partial(self._voting, table_id, reply.user_id)
            await self.core.notices.show(
                reply, confirmations.voted(reply.say), holds, in_place=True
            )
            return
        if reply.user_id not in table.people or (
            table.phase != "playing" and reply.user_id != table.host
        ):
            await self.core.log_power(reply, table.mode.guild_id, "close_table")
        await reply.show(self.core.renderer.of(after.mode).stopped(reply.say, summary(after)))

    def _voting(self, table_id: str, user_id: int) -> bool:
        table = self.core.registry.tables.get(table_id)
        if table is None or table.phase != "playing":
            return False
        return table.people.get(user_id) in table.stop_votes

    async def _list(
        self,
        reply: Reply,
        draw: Callable[[Translator, list[TableSummary]], Layout],
        tables: list[Table],
        reader: int | None = None,
    ) -> None:
        """A list of tables, which goes once one of them has closed."""
        ids, known = [table.id for table in tables], self.core.registry.tables
        await self.core.notices.show(
            reply,
            draw(reply.say, [render.named(summary(table), reader) for table in tables]),
            lambda: all(key in known and known[key].phase != "closed" for key in ids),
            tables=ids,
        )

    def _own(self, reply: Reply) -> list[Table]:
        if tables := self.core.registry.tables_of(reply.user_id):
            return tables
        raise Refused(Refusal.NO_TABLE)

    def _require_own(self, reply: Reply, table_id: str) -> None:
        if all(table.id != table_id for table in self._own(reply)):
            raise Refused(Refusal.NOT_SEATED)


def tables_here(core: Core, reply: Reply) -> list[Table]:
    tables = core.registry.find(("channel", reply.channel_id))
    return sorted((t for t in tables if t.in_use and not t.mode.owner_id), key=lambda t: t.slow)


def tables_in_threads(core: Core, reply: Reply) -> list[Table]:
    tables = core.registry.find(("parent", reply.channel_id))
    return sorted((table for table in tables if table.in_use), key=lambda table: table.slow)


def _nearest(own: list[Table], reply: Reply) -> list[Table]:
    """A command given in the channel of some of their tables is not about those in others."""
    if not any(_is_here(table, reply) for table in own):
        return own
    return [table for table in own if _is_here(table, reply) or not table.mode.board]


def _is_here(table: Table, reply: Reply) -> bool:
    place = table.mode.home
    return place is not None and place.channel_id == reply.channel_id
