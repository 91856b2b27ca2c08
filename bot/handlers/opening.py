"""Opening a table here."""

import contextlib
from dataclasses import replace
from typing import Literal

from bot.ai import Level
from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.handlers import threads
from bot.handlers.servers import may_open_here, post_board, rules_for, server_settings
from bot.screens import home, notices, rule_menus
from bot.tables.modes.channel import Channel
from bot.tables.modes.solo import Solo
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.tables.terms import Speed

Preset = Literal["throw-in", "transfer", "orderly"]


class Opening:
    def __init__(self, core: Core) -> None:
        self.core = core

    async def start(
        self,
        reply: Reply,
        preset: Preset | None = None,
        computers: int | None = None,
        level: Level | None = None,
        thread: bool | None = None,
        teams: bool = False,
        speed: Speed | None = None,
    ) -> None:
        settings = await server_settings(self.core, reply)
        if not await self.sent_elsewhere(reply, settings):
            table = await self.open_here(reply, settings, preset, computers, level, teams, speed)
            await self.show_opened(reply, table, settings, preset, thread)

    async def start_slow(self, reply: Reply, speed: Speed) -> None:
        await self.start(reply, speed=speed)

    async def offer(self, reply: Reply, _visitor: home.Visitor) -> home.Offer | None:
        alone = reply.interaction.context.dm_channel
        if alone or not may_open_here(reply, await server_settings(self.core, reply)):
            return None
        return home.friends(reply.say)

    async def sent_elsewhere(self, reply: Reply, settings: ServerSettings) -> bool:
        """If tables may not open here, say where they may."""
        if may_open_here(reply, settings):
            return False
        channels = ", ".join(f"<#{channel_id}>" for channel_id in settings.channels)
        text = reply.say("In this server, tables open only in {channels}.", channels=channels)
        await self.core.notices.show(reply, notices.notice(text))
        return True

    async def open_here(
        self,
        reply: Reply,
        settings: ServerSettings,
        preset: Preset | None,
        computers: int | None = None,
        level: Level | None = None,
        teams: bool = False,
        speed: Speed | None = None,
    ) -> Table:
        # In the bot's own DM nobody can join or watch, so there is no board.
        alone = reply.interaction.context.dm_channel
        deal = bool(level if computers is None else computers)
        if computers is None:
            computers = 1 if alone or level else 0
        channel = Channel(reply.place, may_call=settings.call_role is not None)
        return await self.core.matchmaker.open(
            reply.person,
            Solo() if alone else self.core.boardless_mode() if reply.only_private else channel,
            replace(rules_for(preset, settings), teams=teams),
            speed or settings.speed,
            computers=computers,
            level=level or "normal",
            deal=deal,
        )

    async def show_opened(
        self,
        reply: Reply,
        table: Table,
        settings: ServerSettings,
        preset: Preset | None,
        thread: bool | None = None,
    ) -> None:
        note = None
        in_thread = (settings.threads if thread is None else thread) and not reply.in_thread
        if table.mode.home and in_thread and not (note := threads.obstacle(reply)):
            # A private message cannot follow them into it; their first tap there brings one.
            if await threads.open_in_thread(self.core, reply, table, settings):
                return
            note = reply.say("Discord refused a thread, so the table is in this channel.")
        elif table.mode.home:
            note = note or plain_note(reply, preset, settings)
            with contextlib.suppress(Undelivered):  # The board then goes out by the channel.
                await post_board(self.core, table.id, reply, settings)
        elif not isinstance(table.mode, Solo):
            note = reply.say(
                "This server hides your own apps from others, so here is a room instead."
            )
        await self.core.messages.send_hand(table.id, reply, note=note)

    async def alone(self, reply: Reply) -> None:
        table = await self.core.matchmaker.open(reply.person, Solo(), computers=1)
        await self.core.messages.send_hand(table.id, reply)


def plain_note(reply: Reply, preset: str | None, settings: ServerSettings) -> str | None:
    if preset and rule_menus.house_rules(settings.rules):
        return reply.say("You named a preset, so this server's house rules are left out.")
    return None
