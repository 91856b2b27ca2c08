"""Bringing people to a table: `/durak challenge`, and a lobby's call to the server's role."""

import asyncio
import contextlib

import discord
from discord import app_commands

from bot.engine import Rules
from bot.i18n import N_
from bot.tables import hosting, mentions, seating
from bot.tables.errors import Refusal, Refused
from bot.tables.modes.channel import Channel
from bot.tables.seat import Person
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.tables.view import summary
from bot.ui.delivery.invitations import PostedInvitations
from bot.ui.faults import Undelivered
from bot.ui.layout import Layout
from bot.ui.layouts import invitations, rule_menus
from bot.ui.reply import Reply, name_of
from bot.ui.voice import Voice
from cogs.base import PRESET_CHOICES, board_style
from cogs.opening import RULES_OPTION, OpeningCommands, Preset


class InvitingCommands(OpeningCommands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.mentions = self.services.mentions
        # Two at once would both find that the limit has room.
        self._counting = asyncio.Lock()
        self.router.route(accept=self._accept, decline=self._decline, call=self._call)
        self.router.route(challenges=self._take_challenges)
        self._posted = PostedInvitations(self.transport, self.clock)
        self.registry.watchers.append(self._posted)
        self.matchmaker.on_join.append(self._joined)

    @app_commands.command(description=N_("Keep a seat for someone, and let them know"))
    @app_commands.describe(player=N_("Whom to challenge"), rules=RULES_OPTION)
    @app_commands.choices(rules=PRESET_CHOICES)
    async def challenge(
        self, interaction: discord.Interaction, player: discord.User, rules: str | None = None
    ) -> None:
        await self.router.serve(interaction, self._challenge, player, rules)

    async def _challenge(
        self, reply: Reply, player: discord.User | discord.Member, preset: Preset | None
    ) -> None:
        if player.bot or player.id == reply.user_id:
            raise Refused(Refusal.NOT_A_PLAYER)
        if not _sees_channel(reply, player):
            raise Refused(Refusal.OUT_OF_REACH)
        settings = await self.server_settings(reply)
        if await self.sent_elsewhere(reply, settings):
            return
        guest = Person(player.id, name_of(player), reply.guild_id)
        async with self._counting:
            await self._require_may_challenge(reply, guest)
            if own := self._own_table(reply):
                await self._ready(reply, own, preset)
            table = own or await self.open_here(reply, settings, preset)
            table = await self.registry.change(
                table.id, lambda t: hosting.invite(t, guest, reply.user_id, self.clock.now())
            )
            await self.mentions.challenged(reply.user_id, guest.id, self.clock.wall())
            await self.mentions.set_takes_challenges(reply.user_id, True)
        if not own:
            await self.show_opened(reply, table, settings, preset)
        await self._post_challenge(reply, table, player, guest, settings)

    async def _post_challenge(
        self,
        reply: Reply,
        table: Table,
        player: discord.abc.Snowflake,
        guest: Person,
        settings: ServerSettings,
    ) -> None:
        say, sender = self._board_voice(reply, settings), reply.person

        def outdated(now: Table) -> Layout | None:
            kept = now.invitation(guest.id)
            if guest.id in now.present or (kept and kept.declined):
                return invitations.answered(say, guest, accepted=not kept)
            if kept and now.phase != "closed":
                return None
            return invitations.lapsed(say, now.id, sender, guest.id)

        drawn = invitations.challenge(say, summary(table), sender, guest.id)
        address = await reply.public(drawn, mention=player)
        self._posted.follow(self.registry.tables.get(table.id, table), address, outdated)

    async def _require_may_challenge(self, reply: Reply, guest: Person) -> None:
        now, sender_id = self.clock.wall(), reply.user_id
        recent = await self.mentions.challenges(sender_id, guest.id, now - mentions.DAY)
        mentions.require_may_challenge(recent, sender_id, guest.id, now)
        avoided = [await apart(guest.id) for apart in self.matchmaker.avoided]
        # One answer for both, so that nobody learns who avoids them.
        if any(sender_id in people for people in avoided) or not (
            await self.mentions.takes_challenges(guest.id)
        ):
            raise Refused(Refusal.NO_CHALLENGES)
        try:
            here = Table("", Channel(reply.place), None, Rules(), (), now)
            await self.matchmaker.require_welcome(guest, here)
        except Refused:
            raise Refused(Refusal.NO_CHALLENGES) from None

    def _own_table(self, reply: Reply) -> Table | None:
        """Their lobby in this channel, or the table where others wait with them for a rematch."""
        table = self.registry.table_of(reply.user_id)
        if table is None or reply.user_id not in table.people or not (board := table.mode.board):
            return None
        going_on = table.phase == "lobby" or (table.phase == "finished" and len(table.present) > 1)
        return table if going_on and board.channel_id == reply.channel_id else None

    async def _ready(self, reply: Reply, table: Table, preset: Preset | None) -> None:
        await self.dealer.show_up(table.id, reply.person)
        if preset and preset != rule_menus.base_preset(table.terms.rules):
            await self.dealer.arrange(
                table.id,
                reply.user_id,
                lambda t: seating.set_rules(t, rule_menus.chosen(t.terms.rules, preset)),
            )

    async def _accept(self, reply: Reply, table_id: str, _sender_id: int, player_id: int) -> None:
        if reply.user_id != player_id:
            raise Refused(Refusal.NOT_CHALLENGED)
        if player_id not in self.registry.table(table_id).present:
            await self.matchmaker.join(table_id, reply.person)
        with contextlib.suppress(Undelivered):
            say = self._board_voice(reply, await self.servers.get(reply.guild_id))
            await reply.update(invitations.answered(say, reply.person, accepted=True))
        await self.messages.send_hand(table_id, reply)

    async def _joined(self, before: Table, person: Person) -> None:
        if before.invitation(person.id):
            await self.mentions.settled(person.id, list(before.people))

    async def _decline(self, reply: Reply, table_id: str, sender_id: int, player_id: int) -> None:
        if reply.user_id != player_id:
            raise Refused(Refusal.NOT_CHALLENGED)
        if (own := self.registry.table_of(player_id)) and own.id == table_id:
            raise Refused(Refusal.ALREADY_SEATED)
        await self.mentions.declined(player_id, sender_id)
        with contextlib.suppress(Refused):  # The table has closed, and the answer still counts.
            await self.registry.change(table_id, lambda table: hosting.decline(table, player_id))
        say = self._board_voice(reply, await self.servers.get(reply.guild_id))
        await reply.update(invitations.answered(say, reply.person, accepted=False))
        takes = await self.mentions.takes_challenges(player_id)
        await reply.private(invitations.taking_challenges(reply.say, takes))

    async def _take_challenges(self, reply: Reply, takes: bool) -> None:
        await self.mentions.set_takes_challenges(reply.user_id, takes)
        await reply.show(invitations.taking_challenges(reply.say, takes))

    async def _call(self, reply: Reply, table_id: str) -> None:
        table, guild = self.registry.table(table_id), reply.interaction.guild
        seating.seat_of(table, reply.user_id)
        seating.require_lobby(table)
        await self.dealer.show_up(table_id, reply.person)
        settings = await self.servers.get(reply.guild_id)
        if guild is None or (role := guild.get_role(settings.call_role or 0)) is None:
            raise Refused(Refusal.NO_ROLE)
        if not (role.mentionable or reply.interaction.app_permissions.mention_everyone):
            raise Refused(Refusal.ROLE_IS_SILENT)
        async with self._counting:
            last = await self.mentions.last_call(guild.id)
            if self.clock.wall() < last + mentions.CALL_SECONDS:
                raise Refused(Refusal.CALLED_ALREADY, time=last + mentions.CALL_SECONDS)
            await self.mentions.called(guild.id, self.clock.wall())
        say = self._board_voice(reply, settings)
        drawn = invitations.call(say, summary(table), reply.person, role.id)
        address = await reply.public(drawn, mention=role)
        over = invitations.call_is_over(say, reply.person)
        table = self.registry.tables.get(table_id, table)
        self._posted.follow(table, address, lambda now: None if now.phase == "lobby" else over)

    def _board_voice(self, reply: Reply, settings: ServerSettings) -> Voice:
        return self.router.voices[board_style(reply, settings).language]


def _sees_channel(reply: Reply, player: discord.User | discord.Member) -> bool:
    if reply.interaction.context.dm_channel or reply.only_private:
        return False
    if reply.interaction.guild_id is None:
        return True
    if not isinstance(player, discord.Member):
        return False
    return player.resolved_permissions is None or player.resolved_permissions.view_channel
