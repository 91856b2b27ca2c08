"""The pages of `/durak settings` that are one tap further in: seasons, roles and the time zone."""

import asyncio
import contextlib
from dataclasses import replace

import discord

from bot.records.seasons import Honour, Schedule, Season
from bot.tables.club_errors import ClubRefusal
from bot.tables.errors import Refused
from bot.ui import role_safety, time_zones
from bot.ui.faults import Undelivered
from bot.ui.layouts import seasons as season_pages
from bot.ui.layouts import settings as pages
from bot.ui.layouts.settings import RoleState
from bot.ui.reply import Reply
from cogs.base import Services, board_style, managed_server
from cogs.clubs import Pages


class ZonePage(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.router.route(set_zone=self._picked)

    async def show(self, reply: Reply) -> None:
        zone = (await self.services.servers.get(managed_server(reply))).time_zone
        await reply.show(pages.time_zone(reply.say, zone, self.clock.wall()))

    async def choose(self, reply: Reply, name: str) -> None:
        act = self.act(reply)
        # The first search reads every zone's file.
        if (zone := await asyncio.to_thread(time_zones.find, name)) is None:
            raise Refused(ClubRefusal.UNKNOWN_TIME_ZONE)
        await self.services.servers.set_time_zone(act._replace(at=self.clock.wall()), zone)
        self.clubs.season_ends.wake()
        await self.show(reply)

    async def _picked(self, reply: Reply, _menu: str, zone: str) -> None:
        await self.choose(reply, zone)


class SeasonsPage(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._seasons, self._ends = self.clubs.seasons, self.clubs.season_ends
        services.router.route(set_seasons=self._schedule, set_season_channel=self._channel)
        services.router.route(season_end=self._end, season_announce=self._announce_here)

    async def show(self, reply: Reply, note: str | None = None) -> None:
        running, last = await self._latest(managed_server(reply))
        unannounced = last if last and last.tried_at and not last.announced else None
        shut_out = running is not None and not _bot_can_post(reply, running.channel_id)
        await reply.show(
            season_pages.settings(reply.say, running, unannounced, note, shut_out=shut_out)
        )

    async def _latest(self, guild_id: int) -> tuple[Season | None, Season | None]:
        """The season under way, and the last to have ended."""
        newest = await self._seasons.get(guild_id)
        if newest is None or newest.ended_at:
            return None, newest
        return newest, await self._seasons.get(guild_id, newest.number - 1)

    async def _language(self, reply: Reply) -> str:
        settings = await self.services.servers.get(reply.guild_id)
        return board_style(reply, replace(settings, language=None)).language

    async def _schedule(self, reply: Reply, schedule: Schedule) -> None:
        act = self.act(reply)
        if schedule != "off":
            monthly, language = schedule == "monthly", await self._language(reply)
            await self._seasons.schedule(act, monthly, reply.channel_id, language)
            self._ends.wake()
        elif running := (await self._latest(act.guild_id))[0]:
            await self._end(reply, running.id, False, False)
            return
        await self.show(reply)

    async def _channel(self, reply: Reply, channel_id: int) -> None:
        guild_id, user = managed_server(reply), reply.interaction.user
        guild = reply.interaction.client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        if not (channel and isinstance(user, discord.Member)) or not all(
            channel.permissions_for(member).send_messages for member in (user, channel.guild.me)
        ):
            await self.show(reply, reply.say("Choose a channel where you and the bot can post."))
            return
        await self._seasons.move(guild_id, channel_id, await self._language(reply))
        if last := (await self._latest(guild_id))[1]:
            await self._ends.announce(last)
        self._ends.wake()
        await self.show(reply)

    async def _end(self, reply: Reply, season_id: int, go_on: bool, confirmed: bool) -> None:
        act, say = self.act(reply), reply.say
        season, _ = await self._latest(act.guild_id)
        note: str | None = say("That season has already ended.")
        if season and season.id == season_id:
            played = await self._seasons.has_games(season)
            if played and not confirmed:
                board = await self.services.records.leaderboard(
                    season.scope, "season", 0, 0, act.at
                )
                await reply.show(season_pages.ask_end(say, season, board.rows, go_on=go_on))
                return
            if go_on and not played:
                note = say("This season has had no rated games, so it goes on.")
            elif await self._seasons.end(act, season_id, go_on=go_on):
                note = say("Season {number} is over", number=season.number) if played else None
                await self._ends.announce(season)
                self._ends.wake()
        await self.show(reply, note)

    async def _announce_here(self, reply: Reply, number: int) -> None:
        if (season := await self._seasons.get(managed_server(reply), number)) is None:
            raise Refused(ClubRefusal.NO_SEASONS)
        await reply.acknowledge()
        await self._ends.announce_here(reply, season)
        await self.show(reply)


class RolesPage(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._honours = self.clubs.honours
        services.router.route(set_call_role=self._set_call_role, set_honour=self._set_honour)

    async def show(self, reply: Reply, refused: tuple[Honour, ClubRefusal] | None = None) -> None:
        guild_id = managed_server(reply)
        guild = reply.interaction.client.get_guild(guild_id)
        states: dict[Honour, RoleState] = {}
        for honour, chosen in (await self._honours.store.roles(guild_id)).items():
            objection = None
            with contextlib.suppress(Undelivered):
                objection = await self._honours.objection(guild_id, chosen)
            gone = objection is ClubRefusal.ROLE_GONE
            states[honour] = RoleState(None if gone else chosen.role_id, objection)
        if refused:
            states[refused[0]] = states.get(refused[0], RoleState())._replace(refused=refused[1])
        call_role, silent = (await self.services.servers.get(guild_id)).call_role, False
        if guild and call_role:
            role = guild.get_role(call_role)
            call_role = role.id if role else None
            may_mention_any = reply.interaction.app_permissions.mention_everyone
            silent = bool(role and not role.mentionable and not may_mention_any)
        await reply.show(pages.roles(reply.say, call_role, states, silent=silent))

    async def _set_call_role(self, reply: Reply, role_id: int | None = None) -> None:
        guild_id, servers = managed_server(reply), self.services.servers
        role_id = None if role_id == guild_id else role_id  # Never @everyone.
        await servers.put(guild_id, replace(await servers.get(guild_id), call_role=role_id))
        await self.show(reply)

    async def _set_honour(self, reply: Reply, honour: Honour, role_id: int | None = None) -> None:
        act, user = self.act(reply), reply.interaction.user
        if role_id:
            guild = reply.interaction.client.get_guild(act.guild_id)
            objection = role_safety.objection(guild, role_id)
            if not (isinstance(user, discord.Member) and role_safety.could_give(user, role_id)):
                objection = objection or ClubRefusal.ROLE_BEYOND_MANAGER
            if objection:
                await self.show(reply, (honour, objection))
                return
        if role_id or honour in await self._honours.store.roles(act.guild_id):
            await self._honours.store.set_role(act, honour, role_id)
            await self._honours.settle(act.guild_id)
        await self.show(reply)


def _bot_can_post(reply: Reply, channel_id: int) -> bool:
    guild = reply.interaction.client.get_guild(reply.guild_id or 0)
    if guild is None or (channel := guild.get_channel_or_thread(channel_id)) is None:
        return False
    allowed = channel.permissions_for(guild.me)
    in_thread = isinstance(channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages
