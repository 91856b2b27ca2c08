"""One interaction: who it is from, and answering it inside Discord's three seconds."""

import asyncio
import contextlib
from typing import Any

import discord

from bot.tables.clock import Clock
from bot.tables.table import Person, Place
from bot.ui.faults import Undelivered, sorted_faults
from bot.ui.layout import Layout, layout
from bot.ui.live.screen import TOKEN_LIFE, Address
from bot.ui.views import NO_MENTIONS, files_of, view_of
from bot.ui.voice import Voice

PATIENCE = 1.5
"""Seconds after which the answer is deferred, whatever is holding it up."""


class Reply:
    """Each way of answering raises Undelivered if Discord does not take it."""

    def __init__(self, interaction: discord.Interaction, say: Voice, clock: Clock) -> None:
        self.interaction = interaction
        self.say = say
        self.user_id = interaction.user.id
        self._clock = clock
        self._expires_at = clock.now() + TOKEN_LIFE
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._watchdog = clock.after(PATIENCE, self._defer_now)

    @property
    def has_access(self) -> bool:
        """False where the bot is present only as this person's app."""
        interaction = self.interaction
        if interaction.context.dm_channel or interaction.is_guild_integration():
            return True
        return not interaction.is_user_integration()

    @property
    def guild_id(self) -> int | None:
        """The server, if the bot is in it."""
        return self.interaction.guild_id if self.has_access else None

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def place(self) -> Place:
        return Place(self.channel_id, self.guild_id, self.has_access)

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.interaction.user.display_name, self.guild_id)

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def tapped_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def update(self, screen: Layout) -> Address:
        """Redraw the message that was tapped."""
        content, files = await self._prepare(screen)
        with sorted_faults():
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**content, attachments=files)
            else:
                await self.interaction.response.edit_message(**content, attachments=files)
        return self._tapped()

    async def acknowledge(self) -> Address:
        """Leave the tapped message as it is, but win a fresh token for it."""
        await self._call_off_watchdog()
        if not self.interaction.response.is_done():
            with sorted_faults():
                await self.interaction.response.defer()
        return self._tapped()

    async def private(self, screen: Layout) -> Address:
        return await self._send(screen, ephemeral=True)

    async def public(self, screen: Layout) -> Address:
        return await self._send(screen, ephemeral=False)

    async def show(self, screen: Layout) -> Address:
        """A private page: in place of the one that was tapped, or else as a new message."""
        return await (self.update(screen) if self.tapped_private else self.private(screen))

    def close(self) -> None:
        self._watchdog.cancel()

    async def _send(self, screen: Layout, *, ephemeral: bool) -> Address:
        content, files = await self._prepare(screen)
        interaction = self.interaction
        if self._thinking and not ephemeral:
            # "Thinking" is private and stays so; the public message has to follow it.
            await self.private(layout(self.say("Here it is.")))
        with sorted_faults():
            if self._thinking:
                sent = await interaction.edit_original_response(**content, attachments=files)
                self._thinking, message_id = False, sent.id
            elif interaction.response.is_done():
                followup = interaction.followup.send
                message_id = (await followup(**content, files=files, ephemeral=ephemeral)).id
            else:
                send = interaction.response.send_message
                answer = await send(**content, files=files, ephemeral=ephemeral)
                message_id = answer.message_id or (await interaction.original_response()).id
        return self._address(message_id)

    async def _prepare(self, screen: Layout) -> tuple[dict[str, Any], list[discord.File]]:
        if screen.has_picture and not self.may_attach:
            screen = screen.without_pictures()
        files = await files_of(screen)
        await self._call_off_watchdog()
        return {"view": view_of(screen), "allowed_mentions": NO_MENTIONS}, files

    async def _call_off_watchdog(self) -> None:
        # `is_done()` is no lock: a deferral under way has to land before anything else is sent.
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral

    def _defer_now(self) -> None:
        self._deferral = self._clock.spawn(self._defer())

    async def _defer(self) -> None:
        with contextlib.suppress(Undelivered), sorted_faults():
            await self.interaction.response.defer(ephemeral=True)
            self._thinking = self.interaction.message is None

    def _tapped(self) -> Address:
        assert self.interaction.message is not None
        return self._address(self.interaction.message.id)

    def _address(self, message_id: int) -> Address:
        return Address(self.channel_id, message_id, self.interaction.token, self._expires_at)
