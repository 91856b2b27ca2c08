"""Bringing people to a table: `/durak challenge`, and a lobby's call to the server's role."""

import asyncio
import contextlib
from functools import partial

import discord

from bot.chat.automod import Draw
from bot.chat.faults import Undelivered
from bot.chat.reply import Reply, name_of
from bot.core import Core
from bot.features.invitations import limits, screens, seats
from bot.features.invitations.errors import InvitationRefusal
from bot.features.invitations.posted import PostedInvitations
from bot.features.invitations.store import MentionStore
from bot.handlers.opening import Opening, Preset
from bot.handlers.servers import board_style, server_settings
from bot.screens import rule_menus
from bot.screens.layout import Button
from bot.screens.translator import Translator
from bot.tables import seating
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.tables.terms import SLOW_SPEEDS, Speed
from bot.tables.view import summary


class Invitations:
    def __init__(self, core: Core) -> None:
        self.core = core
        self._opening = Opening(core)
        self._store = MentionStore(core.database)
        # Two at once would both find that the limit has room.
        self._counting = asyncio.Lock()
        core.router.route(accept=self._accept, decline=self._decline, call=self._call)
        core.router.route(challenges=self._take_challenges)
        core.preferences.append(self._preference)
        self._posted = PostedInvitations(self.core.transport, self.core.clock)
        self.core.registry.watchers.append(self._posted)
        self.core.matchmaker.on_join.append(self._joined)

    async def challenge(
        self,
        reply: Reply,
        player: discord.User | discord.Member,
        preset: Preset | None,
        speed: Speed | None,
    ) -> None:
        if player.bot or player.id == reply.user_id:
            raise Refused(InvitationRefusal.NOT_A_PLAYER)
        if not _sees_channel(reply, player):
            raise Refused(InvitationRefusal.OUT_OF_REACH)
        settings = await server_settings(self.core, reply)
        if await self._opening.sent_elsewhere(reply, settings):
            return
        guest = Person(player.id, name_of(player), reply.guild_id)
        async with self._counting:
            await self._require_may_challenge(reply, guest)
            if own := self._own_table(reply, speed):
                await self._ready(reply, own, preset, speed)
            table = own or await self._opening.open_here(reply, settings, preset, speed=speed)
            table = await self.core.registry.change(
                table.id, lambda t: seats.invite(t, guest, reply.user_id, self.core.clock.now())
            )
            await self._store.challenged(reply.user_id, guest.id, self.core.clock.wall())
            await self._store.set_takes_challenges(reply.user_id, True)
        if not own:
            await self._opening.show_opened(reply, table, settings, preset)
        say, sender = self._board_translator(reply, settings), reply.person

        def outdated(now: Table) -> Draw | None:
            kept = now.invitation(guest.id)
            if guest.id in now.present or (kept and kept.declined):
                return lambda say: screens.answered(say, guest, accepted=not kept)
            if kept and now.phase != "closed":
                return None
            return lambda say: screens.lapsed(say, now.id, sender, guest.id)

        draw = partial(screens.challenge, table=summary(table), sender=sender, player_id=guest.id)
        address = await reply.publish(draw, say, mention=player)
        self._posted.follow(self.core.registry.tables.get(table.id, table), address, say, outdated)

    async def _require_may_challenge(self, reply: Reply, guest: Person) -> None:
        now, sender_id = self.core.clock.wall(), reply.user_id
        recent = await self._store.challenges(sender_id, guest.id, now - limits.DAY)
        limits.require_may_challenge(recent, sender_id, guest.id, now)
        # One answer for both, so that nobody learns who avoids them.
        if sender_id in await self.core.admission.apart_from(guest.id) or not (
            await self._store.takes_challenges(guest.id)
        ):
            raise Refused(InvitationRefusal.NO_CHALLENGES)
        try:
            await self.core.admission.require(guest.id, reply.guild_id)
        except Refused:
            raise Refused(InvitationRefusal.NO_CHALLENGES) from None

    def _own_table(self, reply: Reply, speed: Speed | None) -> Table | None:
        """Their lobby in this channel, or the table where others wait with them for a rematch."""
        for table in self.core.registry.tables_of(reply.user_id):
            board, others = table.mode.board, len(table.present) > 1
            here = board and board.channel_id == reply.channel_id and reply.user_id in table.people
            if table.slow:  # Each slow challenge is a game of its own, unless a lobby is to grow.
                fits = table.phase == "lobby" and (
                    speed is None or (speed in SLOW_SPEEDS and not others and not table.invited)
                )
            else:
                going_on = table.phase == "lobby" or (table.phase == "finished" and others)
                fits = going_on and speed not in SLOW_SPEEDS
            if here and fits:
                return table
        return None

    async def _ready(
        self, reply: Reply, table: Table, preset: Preset | None, speed: Speed | None
    ) -> None:
        await self.core.dealer.show_up(table.id, reply.person)
        if speed and speed != table.terms.speed:
            await self.core.dealer.arrange(
                table.id, reply.user_id, lambda t: seating.set_speed(t, speed)
            )
        if preset and preset != rule_menus.base_preset(table.terms.rules):
            await self.core.dealer.arrange(
                table.id,
                reply.user_id,
                lambda t: seating.set_rules(t, rule_menus.chosen(t.terms.rules, preset)),
            )

    async def _accept(self, reply: Reply, table_id: str, _sender_id: int, player_id: int) -> None:
        if reply.user_id != player_id:
            raise Refused(InvitationRefusal.NOT_CHALLENGED)
        if player_id not in self.core.registry.table(table_id).present:
            await self.core.matchmaker.join(table_id, reply.person)
        with contextlib.suppress(Undelivered):
            say = self._board_translator(reply, await self.core.servers.get(reply.guild_id))
            await reply.update(screens.answered(say, reply.person, accepted=True))
        await self.core.messages.send_hand(table_id, reply)

    async def _joined(self, before: Table, person: Person) -> None:
        if before.invitation(person.id):
            await self._store.settled(person.id, list(before.people))

    async def _decline(self, reply: Reply, table_id: str, sender_id: int, player_id: int) -> None:
        if reply.user_id != player_id:
            raise Refused(InvitationRefusal.NOT_CHALLENGED)
        if any(own.id == table_id for own in self.core.registry.tables_of(player_id)):
            raise Refused(Refusal.ALREADY_SEATED, table_id)
        await self._store.declined(player_id, sender_id)
        with contextlib.suppress(Refused):  # The table has closed, and the answer still counts.
            await self.core.registry.change(table_id, lambda table: seats.decline(table, player_id))
        say = self._board_translator(reply, await self.core.servers.get(reply.guild_id))
        await reply.update(screens.answered(say, reply.person, accepted=False))
        takes = await self._store.takes_challenges(player_id)
        await self.core.notices.show(reply, screens.taking_challenges(reply.say, takes), brief=True)

    async def _preference(self, reply: Reply) -> Button:
        return screens.switch(reply.say, await self._store.takes_challenges(reply.user_id))

    async def _take_challenges(self, reply: Reply, takes: bool) -> None:
        await self._store.set_takes_challenges(reply.user_id, takes)
        notice = screens.taking_challenges(reply.say, takes)
        await self.core.notices.show(reply, notice, in_place=True, brief=True)

    async def _call(self, reply: Reply, table_id: str) -> None:
        table, guild = self.core.registry.table(table_id), reply.interaction.guild
        seating.seat_of(table, reply.user_id)
        seating.require_lobby(table)
        await self.core.dealer.show_up(table_id, reply.person)
        settings = await self.core.servers.get(reply.guild_id)
        if guild is None or (role := guild.get_role(settings.call_role or 0)) is None:
            raise Refused(InvitationRefusal.NO_ROLE)
        if not (role.mentionable or reply.interaction.app_permissions.mention_everyone):
            raise Refused(InvitationRefusal.ROLE_IS_SILENT)
        async with self._counting:
            last = await self._store.last_call(guild.id)
            if self.core.clock.wall() < last + limits.CALL_SECONDS:
                raise Refused(InvitationRefusal.CALLED_ALREADY, time=last + limits.CALL_SECONDS)
            await self._store.called(guild.id, self.core.clock.wall())
        say = self._board_translator(reply, settings)
        draw = partial(screens.call, table=summary(table), caller=reply.person, role_id=role.id)
        address = await reply.publish(draw, say, mention=role)
        over = partial(screens.call_is_over, caller=reply.person)
        table = self.core.registry.tables.get(table_id, table)
        self._posted.follow(table, address, say, lambda now: None if now.phase == "lobby" else over)

    def _board_translator(self, reply: Reply, settings: ServerSettings) -> Translator:
        return self.core.translators[board_style(reply, settings).language]


def _sees_channel(reply: Reply, player: discord.User | discord.Member) -> bool:
    if reply.interaction.context.dm_channel or reply.only_private:
        return False
    if reply.interaction.guild_id is None:
        return True
    if not isinstance(player, discord.Member):
        return False
    return player.resolved_permissions is None or player.resolved_permissions.view_channel
