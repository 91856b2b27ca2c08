"""The Seasons page of `/durak-admin settings`."""

from dataclasses import replace

import discord

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.seasons import screens
from bot.features.seasons.ends import SeasonEnds
from bot.features.seasons.season import Schedule, Season
from bot.features.seasons.store import SeasonStore
from bot.handlers.servers import board_style
from bot.tables import powers, results


class SeasonsPage:
    def __init__(self, core: Core, seasons: SeasonStore, ends: SeasonEnds) -> None:
        self.core, self._seasons, self._ends = core, seasons, ends
        core.router.route(set_seasons=self._schedule, set_season_channel=self._channel)
        core.router.route(season_end=self._end, season_announce=self._announce_here)

    async def show(self, reply: Reply, note: str | None = None) -> None:
        running, last = await self._latest(reply.managed_server())
        unannounced = last if last and last.tried_at and not last.announced else None
        shut_out = running is not None and not _bot_can_post(reply, running.channel_id)
        await reply.show(screens.settings(reply.say, running, unannounced, note, shut_out=shut_out))

    async def _latest(self, guild_id: int) -> tuple[Season | None, Season | None]:
        """The season under way, and the last to have ended."""
        newest, before, *_ = *await self._seasons.newest(guild_id, 2), None, None
        return (None, newest) if newest and newest.ended_at else (newest, before)

    async def _language(self, reply: Reply) -> str:
        settings = await self.core.servers.get(reply.guild_id)
        return board_style(reply, replace(settings, language=None)).language

    async def _schedule(self, reply: Reply, schedule: Schedule) -> None:
        act = reply.act()
        if schedule != "off":
            monthly, language = schedule == "monthly", await self._language(reply)
            await self._seasons.schedule(act, monthly, reply.channel_id, language)
            await self._ends.look()
        elif running := (await self._latest(act.guild_id))[0]:
            await self._end(reply, running.id, False, False)
            return
        await self.show(reply)

    async def _channel(self, reply: Reply, channel_id: int) -> None:
        guild_id, user = reply.managed_server(), reply.interaction.user
        guild = reply.interaction.client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        if not (channel and isinstance(user, discord.Member)) or not all(
            channel.permissions_for(member).send_messages for member in (user, channel.guild.me)
        ):
            await self.show(reply, reply.say("Choose a channel where you and the bot can post."))
            return
        await self._seasons.move(guild_id, channel_id, await self._language(reply))
        if last := (await self._latest(guild_id))[1]:
            await self._ends.announce(guild_id, last.number)
        await self._ends.look()
        await self.show(reply)

    async def _end(self, reply: Reply, season_id: int, go_on: bool, confirmed: bool) -> None:
        act, say = reply.act(), reply.say
        season, _ = await self._latest(act.guild_id)
        note: str | None = say("That season has already ended.")
        if season and season.id == season_id:
            self._require_no_stake(reply)
            played = await self._seasons.has_games(season)
            if played and not confirmed:
                board = await self.core.records.leaderboard(season.scope, "all", 0, 0, act.at)
                await reply.show(screens.ask_end(say, season, board.rows, go_on=go_on))
                return
            if go_on and not played:
                note = say("This season has had no rated games, so it goes on.")
            elif await self._seasons.end(act, season_id, go_on=go_on):
                note = say("Season {number} is over", number=season.number) if played else None
                await self._ends.announce(act.guild_id, season.number)
                await self._ends.look()
        await self.show(reply, note)

    def _require_no_stake(self, reply: Reply) -> None:
        """A game counts in the season in which it ends. A slow one could be put off anyway, and
        whoever always has one going could never end a season."""
        for table in self.core.registry.tables.values():
            here = table.phase == "playing" and table.mode.guild_id == reply.guild_id
            if here and not table.slow and results.category(table) == "people":
                powers.require_no_stake(reply.user_id, table.seats)

    async def _announce_here(self, reply: Reply, number: int) -> None:
        await reply.acknowledge()
        await self._ends.announce(reply.managed_server(), number, reply)
        await self.show(reply)


def _bot_can_post(reply: Reply, channel_id: int) -> bool:
    guild = reply.interaction.client.get_guild(reply.guild_id or 0)
    if guild is None or (channel := guild.get_channel_or_thread(channel_id)) is None:
        return False
    allowed = channel.permissions_for(guild.me)
    in_thread = isinstance(channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages
