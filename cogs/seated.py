"""Commands about a table that is already open."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.tables import results
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table
from bot.tables.view import TableSummary, summary
from bot.ui import render
from bot.ui.layout import Layout
from bot.ui.layouts import by_mode, confirmations, notices
from bot.ui.reply import Reply
from cogs.base import Commands


class SeatedCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(
            stop=self._stop_table, overrule=self._overrule, watch=self._watch, forfeit=self._forfeit
        )
        self.router.route(get_up=self._get_up)

    @app_commands.command(description=N_("Bring up your cards again"))
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._hand)

    @app_commands.command(description=N_("Post the board again, below the chat"))
    async def table(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._table)

    @app_commands.command(description=N_("Give up your seat; it asks first if that is a loss"))
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._leave)

    @app_commands.command(description=N_("Close a table; in a game, everyone has to agree"))
    async def stop(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._stop)

    async def _hand(self, reply: Reply) -> None:
        table = self._own(reply)
        await self.dealer.show_up(table.id, reply.person)
        await self.messages.send_hand(table.id, reply)

    async def _table(self, reply: Reply) -> None:
        own, here = self.registry.table_of(reply.user_id), self._here(reply)
        if own and _is_here(own, reply) and (own.in_use or not here):
            await self._watch(reply, own.id)
        elif len(here) > 1:
            await reply.private(confirmations.which_to_watch(reply.say, _listed(here)))
        elif here:
            await self._watch(reply, here[0].id)
        elif in_threads := self._in_threads(reply):
            await reply.private(notices.in_threads(reply.say, _listed(in_threads)))
        else:
            raise Refused(Refusal.BOARD_ELSEWHERE if own and own.in_use else Refusal.NO_BOARD)

    async def _watch(self, reply: Reply, table_id: str) -> None:
        if not _is_here(self.registry.table(table_id), reply):
            raise Refused(Refusal.NO_BOARD)
        await self.dealer.find_board(table_id)
        await self.post_board(table_id, reply, await self.servers.get(reply.guild_id))

    async def _leave(self, reply: Reply) -> None:
        after = await self.dealer.leave(self._own(reply).id, reply.user_id)
        await reply.private(render.for_leaver(reply.say, after, reply.user_id))

    async def _get_up(self, reply: Reply, table_id: str) -> None:
        if self._own(reply).id != table_id:
            raise Refused(Refusal.OLD_TAP)
        await self._leave(reply)

    async def _forfeit(self, reply: Reply, table_id: str, game_number: int) -> None:
        if self.registry.table(table_id).game_number == game_number:
            after = await self.dealer.leave(table_id, reply.user_id, game_number, accepts_loss=True)
        else:
            # A question kept from an earlier game did not cross with this deal, and is no excuse.
            after = await self.dealer.leave(table_id, reply.user_id)
        await reply.show(render.for_leaver(reply.say, after, reply.user_id))

    async def _stop(self, reply: Reply) -> None:
        own = self.registry.table_of(reply.user_id)
        tables = [own] if own else []
        nearby = self._here(reply) + (self._in_threads(reply) if reply.moderates else [])
        tables += [table for table in nearby if table is not own]
        if not tables:
            raise Refused(Refusal.NO_TABLE)
        if len(tables) > 1 and reply.moderates:
            await reply.private(confirmations.which_to_close(reply.say, _listed(tables)))
        else:
            await self._stop_table(reply, tables[0].id)

    async def _stop_table(self, reply: Reply, table_id: str) -> None:
        moderator = reply.moderates_table(self.registry.table(table_id))
        after = await self.dealer.stop(table_id, reply.user_id, moderator=moderator)
        if after.phase == "closed":
            await reply.show(_stopped(reply, after))
        else:
            await reply.show(_voted(reply, after, moderator=moderator))

    async def _overrule(
        self, reply: Reply, table_id: str, game_number: int, accepts_loss: bool = True
    ) -> None:
        if not reply.moderates_table(self.registry.table(table_id)):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        after = await self.dealer.overrule(table_id, reply.user_id, game_number, accepts_loss)
        await reply.show(_stopped(reply, after, forfeit=results.forfeited(after, reply.user_id)))

    def _own(self, reply: Reply) -> Table:
        if table := self.registry.table_of(reply.user_id):
            return table
        raise Refused(Refusal.NO_TABLE)

    def _here(self, reply: Reply) -> list[Table]:
        return [t for t in self.registry.tables.values() if t.in_use and _is_here(t, reply)]

    def _in_threads(self, reply: Reply) -> list[Table]:
        tables = self.registry.tables.values()
        return [t for t in tables if t.in_use and t.mode.parent_id == reply.channel_id]


def _stopped(reply: Reply, table: Table, *, forfeit: bool = False) -> Layout:
    return by_mode.layouts_for(table.mode).stopped(reply.say, summary(table), forfeit=forfeit)


def _voted(reply: Reply, table: Table, *, moderator: bool) -> Layout:
    loses = results.leaving_loses(table, table.people[reply.user_id])
    return confirmations.voted(
        reply.say, table.id, table.game_number, moderator=moderator, loses=loses
    )


def _listed(tables: list[Table]) -> list[TableSummary]:
    return [render.named(summary(table)) for table in tables]


def _is_here(table: Table, reply: Reply) -> bool:
    place = table.mode.home
    return place is not None and place.channel_id == reply.channel_id
