"""Commands that get a person a seat."""

import contextlib
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.ai import Level
from bot.i18n import N_
from bot.tables.errors import Refusal, Refused
from bot.tables.modes import career
from bot.tables.modes.channel import Channel
from bot.tables.modes.room import Room
from bot.tables.modes.solo import Solo
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.ui.faults import Undelivered
from bot.ui.layouts import notices, rule_menus
from bot.ui.reply import Reply
from bot.ui.voice import LEVELS
from cogs import threads
from cogs.base import PRESET_CHOICES, Commands, may_open_here, rules_for

Preset = Literal["throw-in", "transfer", "orderly"]

RULES_OPTION = N_("Which rules to play")
_LEVEL_CHOICES = [
    app_commands.Choice(name=word, value=str(level)) for level, word in LEVELS.items()
]


class OpeningCommands(Commands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(start=self._start, room=self._room, alone=self._alone)
        self.router.route(quick=self._quick, career=self._career)

    @app_commands.command(description=N_("Open a table here, for friends or computers"))
    @app_commands.describe(
        rules=RULES_OPTION,
        computers=N_("How many computer players to seat"),
        level=N_("How well the computers play"),
        thread=N_("Play in a thread of its own, away from the chat"),
        teams=N_("Play two against two, or three against three"),
    )
    @app_commands.choices(rules=PRESET_CHOICES, level=_LEVEL_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        computers: app_commands.Range[int, 0, 5] | None = None,
        level: str | None = None,
        thread: bool | None = None,
        teams: bool = False,
    ) -> None:
        await self.router.serve(interaction, self._start, rules, computers, level, thread, teams)

    @app_commands.command(description=N_("Open a private room that friends join by code"))
    @app_commands.describe(rules=RULES_OPTION)
    @app_commands.choices(rules=PRESET_CHOICES)
    async def room(self, interaction: discord.Interaction, rules: str | None = None) -> None:
        await self.router.serve(interaction, self._room, rules)

    @app_commands.command(description=N_("Join a friend's room from anywhere"))
    @app_commands.describe(code=N_("The room's six-character code"))
    async def join(self, interaction: discord.Interaction, code: str) -> None:
        await self.router.serve(interaction, self._join, code)

    @app_commands.command(description=N_("Play a random opponent from any server"))
    @app_commands.describe(rules=RULES_OPTION)
    @app_commands.choices(rules=PRESET_CHOICES)
    async def quick(self, interaction: discord.Interaction, rules: str | None = None) -> None:
        await self.router.serve(interaction, self._quick, rules)

    @app_commands.command(description=N_("Climb a ladder of ever harder computers"))
    async def career(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._career)

    async def _start(
        self,
        reply: Reply,
        preset: Preset | None = None,
        computers: int | None = None,
        level: Level | None = None,
        thread: bool | None = None,
        teams: bool = False,
    ) -> None:
        settings = await self.server_settings(reply)
        if not await self.sent_elsewhere(reply, settings):
            table = await self.open_here(reply, settings, preset, computers, level, teams)
            await self.show_opened(reply, table, settings, preset, thread)

    async def sent_elsewhere(self, reply: Reply, settings: ServerSettings) -> bool:
        """If tables may not open here, say where they may."""
        if may_open_here(reply, settings):
            return False
        channels = ", ".join(f"<#{channel_id}>" for channel_id in settings.channels)
        text = reply.say("In this server, tables open only in {channels}.", channels=channels)
        await reply.private(notices.notice(text))
        return True

    async def open_here(
        self,
        reply: Reply,
        settings: ServerSettings,
        preset: Preset | None,
        computers: int | None = None,
        level: Level | None = None,
        teams: bool = False,
    ) -> Table:
        # In the bot's own DM nobody can join or watch, so there is no board.
        alone = reply.interaction.context.dm_channel
        if computers is None:
            computers = 1 if alone or level else 0
        channel = Channel(reply.place, may_call=settings.call_role is not None)
        return await self.matchmaker.open(
            reply.person,
            Solo() if alone else Room() if reply.only_private else channel,
            replace(rules_for(preset, settings), teams=teams),
            settings.speed,
            computers=computers,
            level=level or "normal",
        )

    async def show_opened(
        self,
        reply: Reply,
        table: Table,
        settings: ServerSettings,
        preset: Preset | None,
        thread: bool | None = None,
    ) -> None:
        if isinstance(table.mode, Solo):
            await self.messages.send_hand(table.id, reply)
        elif isinstance(table.mode, Room):
            note = reply.say(
                "This server hides your own apps from others, so here is a room instead."
            )
            await self.messages.send_hand(table.id, reply, note=note)
        elif (settings.threads if thread is None else thread) and not reply.in_thread:
            await self._show_in_thread(reply, table, settings)
        else:
            await self._show_here(reply, table, settings, _plain_note(reply, preset, settings))

    async def _show_here(
        self, reply: Reply, table: Table, settings: ServerSettings, note: str | None = None
    ) -> None:
        with contextlib.suppress(Undelivered):  # The board then goes out by the channel.
            await self.post_board(table.id, reply, settings)
        await self.messages.send_hand(table.id, reply, note=note)

    async def _show_in_thread(self, reply: Reply, table: Table, settings: ServerSettings) -> None:
        # A private message cannot follow them into the thread; their first tap there brings one.
        if obstacle := threads.obstacle(reply):
            await self._show_here(reply, table, settings, obstacle)
        elif not await threads.open_in_thread(self, reply, table, settings):
            note = reply.say("Discord refused a thread, so the table is in this channel.")
            await self.messages.send_hand(table.id, reply, note=note)

    async def _alone(self, reply: Reply) -> None:
        table = await self.matchmaker.open(reply.person, Solo(), computers=1)
        await self.messages.send_hand(table.id, reply)

    async def _room(self, reply: Reply, preset: Preset | None = None) -> None:
        settings = await self.servers.get(reply.guild_id)
        rules = rules_for(preset, settings)
        table = await self.matchmaker.open(reply.person, Room(), rules, settings.speed)
        await self.messages.send_hand(table.id, reply, note=_plain_note(reply, preset, settings))

    async def _join(self, reply: Reply, code: str) -> None:
        table = self.matchmaker.find_room(reply.person, code)
        if reply.user_id not in table.people:
            await self.matchmaker.join(table.id, reply.person)
        await self.messages.send_hand(table.id, reply)

    async def _quick(self, reply: Reply, preset: Preset | None) -> None:
        # The server's word holds even for someone who brought the bot as their own app.
        if not (await self.servers.get(reply.interaction.guild_id)).quick:
            raise Refused(Refusal.QUICK_OFF)
        # Not the server's house rules: a stranger has to want the same game.
        table = await self.matchmaker.find_match(reply.person, rules_for(preset, ServerSettings()))
        try:
            await self.messages.send_hand(table.id, reply)
        finally:
            await self.reminders.call_to_table(table, dealt_by=reply.user_id)

    async def _career(self, reply: Reply) -> None:
        table = self.registry.table_of(reply.user_id)
        if table is None or not career.under_way(table):
            cleared = (await self.records.profile(reply.user_id)).career
            table = await self.matchmaker.open(reply.person, career.next_rung(cleared))
        await self.messages.send_hand(table.id, reply)


def _plain_note(reply: Reply, preset: str | None, settings: ServerSettings) -> str | None:
    if preset and rule_menus.house_rules(settings.rules):
        return reply.say("You named a preset, so this server's house rules are left out.")
    return None
