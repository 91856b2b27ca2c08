"""`/durak tournament`: opening one, amending it, and losing its channel."""

import contextlib
import secrets
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine import Rules
from bot.events import deadlines, entries, starting_time
from bot.events.errors import EventRefusal
from bot.events.event import KNOCK_OUT, MOST_ROUNDS, Event, Terms
from bot.i18n import N_
from bot.records.periods import zone_of
from bot.tables.errors import Refusal, Refused
from bot.tables.servers import ServerSettings
from bot.tables.terms import Speed
from bot.tables.timing import SPEEDS
from bot.ui.faults import Undelivered
from bot.ui.reply import Reply
from cogs.base import PRESET_CHOICES
from cogs.opening import RULES_OPTION, OpeningCommands
from cogs.tournament_seated import TournamentSeated

_FORMATS = [
    app_commands.Choice(name=N_("Rounds: everyone plays each one"), value="rounds"),
    app_commands.Choice(name=N_("Knock-out: the duraks drop out"), value="knock-out"),
]
_CLOCKS = [
    app_commands.Choice(name=N_("30 seconds a move"), value="fast"),
    app_commands.Choice(name=N_("60 seconds a move"), value="normal"),
    app_commands.Choice(name=N_("3 minutes a move"), value="slow"),
    app_commands.Choice(name=N_("1 hour a move"), value="hour"),
]


class Asked(NamedTuple):
    """The command's options."""

    format: str | None = None
    rounds: int | None = None
    preset: str | None = None
    seats: int | None = None
    speed: Speed | None = None
    starts: str | None = None

    def applied_to(self, terms: Terms) -> Terms:
        if self.format == "knock-out" and self.rounds:
            raise Refused(EventRefusal.NO_ROUNDS)
        kept = (terms.rounds or Terms().rounds) if self.format else terms.rounds
        return Terms(
            Rules.preset(self.preset) if self.preset else terms.rules,
            self.speed or terms.speed,
            self.seats or terms.seats,
            KNOCK_OUT if self.format == "knock-out" else self.rounds or kept,
        )


class TournamentCommands(TournamentSeated, OpeningCommands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(t_new=self._another)

    @app_commands.command(description=N_("Hold a tournament here, for 4 to 128 people"))
    @app_commands.describe(
        format=N_("A set number of rounds, or a knock-out"),
        rounds=N_("How many rounds; three by default"),
        rules=RULES_OPTION,
        seats=N_("Players at each table; four by default"),
        clock=N_("The time for each move"),
        starts=N_("When it starts by itself: 19:30 in the server's time zone, or 45m"),
    )
    @app_commands.choices(format=_FORMATS, rules=PRESET_CHOICES, clock=_CLOCKS)
    async def tournament(
        self,
        interaction: discord.Interaction,
        format: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        rules: str | None = None,
        seats: app_commands.Range[int, 2, 6] | None = None,
        clock: str | None = None,
        starts: str | None = None,
    ) -> None:
        speed = next((speed for speed in SPEEDS if speed == clock), None)
        asked = Asked(format, rounds, rules, seats, speed, starts)
        await self.router.serve(interaction, self._tournament, asked)

    @commands.Cog.listener("on_guild_channel_delete")
    async def _lose_channel(self, channel: discord.abc.GuildChannel) -> None:
        await self.director.lose_channels(lambda event: event.place.channel_id == channel.id)

    @commands.Cog.listener("on_raw_thread_delete")
    async def _lose_thread(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.director.lose_channels(lambda event: event.place.channel_id == thread.thread_id)

    @commands.Cog.listener("on_guild_remove")
    async def _lose_server(self, guild: discord.Guild) -> None:
        await self.director.lose_channels(lambda event: event.place.guild_id == guild.id)

    async def _another(self, reply: Reply) -> None:
        await self._tournament(reply, Asked())

    async def _tournament(self, reply: Reply, asked: Asked) -> None:
        settings = await self.server_settings(reply)
        if event := self.director.in_channel(reply.channel_id):
            if asked != Asked():
                await self._amend(reply, event, asked, settings)
            await self.repost(reply, event, settings)
        elif not await self.sent_elsewhere(reply, settings):
            event = await self._open_event(reply, asked, settings)
            with contextlib.suppress(Undelivered):  # It then goes out by the channel.
                await self.post_board(event.id, reply, settings)
        if event and reply.user_id in event.numbers:
            await self.messages.send_hand(event.id, reply)

    async def _open_event(self, reply: Reply, asked: Asked, settings: ServerSettings) -> Event:
        if reply.interaction.context.dm_channel or reply.only_private:
            raise Refused(EventRefusal.NOT_HERE)
        if self.matchmaker.is_full():
            raise Refused(Refusal.BOT_FULL)
        event = Event(
            # The letter keeps it apart from every table's id.
            id="t" + secrets.token_hex(6),
            place=reply.place,
            organiser=reply.user_id,
            terms=Terms(settings.rules, settings.speed),
            starts_at=self.clock.wall() + deadlines.UNSCHEDULED,
            seed=self.director.referee.new_seed(),
        )
        event = entries.join(self._as_asked(event, asked, settings), reply.person)
        await self.director.referee.require_welcome(event, reply.person)
        await self.director.add(event)
        return event

    async def _amend(
        self, reply: Reply, event: Event, asked: Asked, settings: ServerSettings
    ) -> None:
        """Its organiser can give the command again, to change the terms or the time."""
        if reply.user_id != event.organiser:
            raise Refused(EventRefusal.CHANNEL_TAKEN)
        await self.change(event.id, lambda now: self._as_asked(now, asked, settings))

    def _as_asked(self, event: Event, asked: Asked, settings: ServerSettings) -> Event:
        event = entries.set_terms(event, asked.applied_to(event.terms))
        if asked.starts is None:
            return event
        zone = zone_of(settings.time_zone)
        return entries.schedule(event, starting_time.read(asked.starts, self.clock.wall(), zone))
