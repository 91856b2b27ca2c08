"""One interaction: who it is from, and answering it inside Discord's three seconds."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot import metrics
from bot.chat import raw
from bot.chat.actor import Actor
from bot.chat.automod import Draw, or_masked
from bot.chat.components import NO_MENTIONS, to_files, to_payload, to_view
from bot.chat.delivery.address import NO_CHANNEL, TOKEN_LIFE, Address
from bot.chat.delivery.burial import Burial
from bot.chat.faults import NOT_WITH_A_PICTURE, Fault, Undelivered, bounded_call
from bot.chat.lag import Lag
from bot.records.managing import Act, Who
from bot.screens import names, notices
from bot.screens.layout import Layout, layout
from bot.screens.translator import Translator
from bot.tables.clock import Clock
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person
from bot.tables.table import Place, Table

PATIENCE = 1.5
"""Seconds from its sending after which an answer is deferred, whatever is holding it up."""
LEAST_PATIENCE = 0.25
"""For one that arrives late. Deferring all of a backlog at once would double its calls."""
WINDOW = 3.0


def name_of(user: discord.User | discord.Member) -> str:
    """Their display name, or their username if that shows nothing."""
    return user.display_name if names.readable(user.display_name) else user.name


def _has_access(interaction: discord.Interaction) -> bool:
    if interaction.guild_id is None:
        return interaction.context.dm_channel
    guild, channel = interaction.client.get_guild(interaction.guild_id), interaction.channel
    allowed = interaction.app_permissions
    if guild and isinstance(channel, discord.Thread) and channel.is_private():
        # The permissions are its parent's. Only the gateway tells whether the bot is a member.
        known = guild.get_thread(channel.id)
        return allowed.view_channel and (allowed.manage_threads or bool(known and known.me))
    return guild is not None and allowed.view_channel


def _content(drawn: Layout) -> dict[str, Any]:
    return {"view": to_view(drawn), "allowed_mentions": NO_MENTIONS}


class Reply(Actor):
    """The answer to one interaction. Each way of giving it may raise Undelivered."""

    def __init__(
        self,
        interaction: discord.Interaction,
        say: Translator,
        clock: Clock,
        lag: Lag,
        burial: Burial,
    ) -> None:
        super().__init__(interaction.user.id, say)
        self.interaction = interaction
        self.has_access = _has_access(interaction)
        """Whether the bot's own token reaches this channel. Commands work either way."""
        self.redrew = False
        """The tapped message has been given something else to show."""
        self.refused = False
        """The tap was answered with a note on the hand that says why it did nothing."""
        self._clock, self._lag, self._burial = clock, lag, burial
        self._sent_at = interaction.created_at.timestamp()
        lag.arrived(self._sent_at)
        self._expires_at = clock.now() + TOKEN_LIFE
        self._answered = self._thinking = False
        self._fault: Fault | None = None
        self._deferral: asyncio.Task[None] | None = None
        waited = min(lag.age(self._sent_at), max(0, PATIENCE - LEAST_PATIENCE))
        self._watchdog = clock.after(PATIENCE - waited, self._defer_now)

    @property
    def guild_id(self) -> int | None:
        """The server, if it has added the app, with its bot user or without."""
        # Not `is_user_integration()`, which is false for a friend who taps the installer's board.
        interaction, guild_id = self.interaction, self.interaction.guild_id
        added = interaction.is_guild_integration() or interaction.client.get_guild(guild_id or 0)
        return guild_id if added else None

    @property
    def only_private(self) -> bool:
        """Discord hides a user's own app from others where they may not use external apps."""
        interaction = self.interaction
        own_app = interaction.guild_id is not None and self.guild_id is None
        return own_app and not interaction.permissions.use_external_apps

    @property
    def may_open_thread(self) -> bool:
        allowed = self.interaction.app_permissions
        permitted = allowed.create_public_threads and allowed.send_messages_in_threads
        return (
            self.has_access
            and permitted
            and isinstance(self.interaction.channel, discord.TextChannel)
        )

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def in_thread(self) -> bool:
        return isinstance(self.interaction.channel, discord.Thread)

    @property
    def place(self) -> Place:
        return Place(self.channel_id, self.guild_id, self.has_access)

    @property
    def person(self) -> Person:
        return Person(
            self.user_id,
            name_of(self.interaction.user),
            self.guild_id,
            request_id=self.interaction.id,
        )

    @property
    def moderates(self) -> bool:
        held = self.interaction.permissions
        return self.interaction.guild_id is not None and (
            held.manage_messages or held.manage_guild or held.administrator
        )

    @property
    def manages(self) -> bool:
        held = self.interaction.permissions
        return self.guild_id is not None and (held.manage_guild or held.administrator)

    def managed_server(self) -> int:
        """Asked at every tap: Discord gates whole commands only, and a role can be taken away."""
        if self.guild_id is None:
            raise Refused(Refusal.NOT_A_SERVER)
        if not self.manages:
            raise Refused(Refusal.NOT_MANAGER)
        return self.guild_id

    def act(self) -> Act:
        """For the managers' log. Refuses anyone who is not a manager at this moment."""
        manager = Who(self.user_id, name_of(self.interaction.user))
        return Act(self.managed_server(), self._clock.wall(), manager)

    def moderates_table(self, table: Table) -> bool:
        """A moderator's power reaches the tables of this channel and of its threads."""
        home = table.mode.home
        return self.moderates and self.channel_id in (
            home and home.channel_id,
            table.mode.parent_id,
        )

    @property
    def may_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def tapped_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def update(self, drawn: Layout, *, or_private: bool = True) -> Address:
        """Redraw the message that was tapped or, if that is gone, send a private one."""
        self.redrew = True
        try:
            return await self._or_as_text(self._update, drawn)
        except Undelivered as failure:
            if failure.fault is not Fault.MESSAGE_GONE or not or_private:
                raise
        return await self.private(drawn)

    async def acknowledge(self, *, or_private: bool = True) -> Address:
        """Leave the tapped message as it is, but win a fresh token for it."""
        await self._call_off_watchdog()
        try:
            if not self._answered:
                async with self._call():
                    await self.interaction.response.defer()
            return self._tapped()
        except Undelivered as failure:
            if failure.fault is not Fault.MESSAGE_GONE or not or_private:
                raise
        return await self.private(layout(self.say("That message has been deleted.")))

    async def private(self, drawn: Layout) -> Address:
        return await self._or_as_text(partial(self._send, ephemeral=True), drawn)

    async def public(self, drawn: Layout, mention: discord.abc.Snowflake | None = None) -> Address:
        """It notifies nobody but `mention`, a person or a role."""
        return await self._or_as_text(partial(self._send, ephemeral=False, mention=mention), drawn)

    async def publish(
        self,
        draw: Draw,
        say: Translator | None = None,
        mention: discord.abc.Snowflake | None = None,
    ) -> Address:
        """A public message with names in it, which AutoMod may make it leave out."""
        return await or_masked(partial(self.public, mention=mention), draw, say or self.say)

    async def show(self, drawn: Layout) -> Address:
        """A private page: in place of the one that was tapped, or else as a new message."""
        return await (self.update(drawn) if self.tapped_private else self.private(drawn))

    async def launch_activity(self) -> None:
        await self._call_off_watchdog()
        if self._answered:  # Only a first answer can do it.
            raise Undelivered(Fault.ANSWERED)
        async with self._call():
            await self.interaction.response.launch_activity()

    async def finish(self) -> None:
        """Answer, if its handler had nothing left to show or Discord refused what it showed."""
        await self._call_off_watchdog()
        # A passing fault has had its retries.
        if (self._answered and not self._thinking) or self._fault is Fault.PASSING:
            return
        if self.interaction.message and not (self._fault or self._thinking):
            await self.acknowledge()
        else:
            await self.private(notices.mishap(self.say))

    def close(self) -> None:
        self._watchdog.cancel()

    async def _or_as_text(
        self, send: Callable[[Layout], Awaitable[Address]], drawn: Layout
    ) -> Address:
        try:
            return await send(drawn)
        except Undelivered as failure:
            if failure.fault not in NOT_WITH_A_PICTURE or not drawn.has_picture:
                raise
        self._fault = None
        return await send(drawn.without_pictures())

    async def _update(self, drawn: Layout) -> Address:
        drawn, files = await self._prepare(drawn)
        if files and self._lag.age(self._sent_at) > PATIENCE:
            # The upload could take what is left of the three seconds.
            await self.acknowledge(or_private=False)
        tapped = self._tapped()
        async with self._call():
            if self._answered:
                await self.interaction.edit_original_response(**_content(drawn), attachments=files)
            else:
                await raw.update_tapped(self.interaction, to_payload(drawn), files)
        return tapped

    async def _send(
        self, drawn: Layout, *, ephemeral: bool, mention: discord.abc.Snowflake | None = None
    ) -> Address:
        drawn, files = await self._prepare(drawn)
        content = _content(drawn)
        if mention:
            kind = "roles" if isinstance(mention, discord.Role) else "users"
            only: dict[str, Any] = {kind: [mention]}
            content["allowed_mentions"] = NO_MENTIONS.merge(discord.AllowedMentions(**only))
        interaction = self.interaction
        if self._thinking and not ephemeral:
            # "Thinking" is private and stays so; the public message has to follow it.
            await self.private(layout(self.say("Here it is.")))
        message_id, original = None, self._thinking or not self._answered
        try:
            async with self._call():
                if self._thinking:
                    sent = await interaction.edit_original_response(**content, attachments=files)
                    self._thinking, message_id = False, sent.id
                elif self._answered:
                    followup = interaction.followup.send
                    message_id = (await followup(**content, files=files, ephemeral=ephemeral)).id
                else:
                    send = partial(interaction.response.send_message, ephemeral=ephemeral)
                    message_id = (await send(**content, files=files)).message_id
        except Undelivered as failure:
            if failure.fault is not Fault.MESSAGE_GONE or not self._thinking:
                raise
            self._thinking = False  # It was dismissed.
            return await self.private(drawn)
        if message_id is None:
            async with self._call():
                message_id = (await interaction.original_response()).id
        if ephemeral:
            self._burial.ignore(message_id)
        return self._address(message_id, original=original)

    @contextlib.asynccontextmanager
    async def _call(self) -> AsyncIterator[None]:
        # Behind a backlog, answers that are bound to fail would keep the next ones late too.
        lag = self._lag
        late = not self._answered and lag.age(self._sent_at) > WINDOW
        if self._fault is Fault.DEAD_TOKEN or (late and not lag.should_probe()):
            self._fault = Fault.DEAD_TOKEN
            raise Undelivered(Fault.DEAD_TOKEN)
        try:
            async with bounded_call():
                yield
        except Undelivered as failure:
            # After an earlier failure, the answer that Discord took may be that one: a board,
            # which must never be mistaken for this hand.
            if failure.fault is not Fault.ANSWERED or self._fault:
                self._fault = failure.fault
                self._answered |= failure.fault is Fault.ANSWERED
                raise
        else:
            if late:
                lag.reset(self._sent_at)
        if not self._answered:
            metrics.ANSWER_SECONDS.observe(max(0.0, lag.age(self._sent_at)))
        # Not the library's `is_done()`, which misses an answer whose receipt was lost.
        self._answered = True

    async def _prepare(self, drawn: Layout) -> tuple[Layout, list[discord.File]]:
        if drawn.has_picture and not self.may_attach:
            drawn = drawn.without_pictures()
        files = await to_files(drawn)
        await self._call_off_watchdog()
        return drawn, files

    async def _call_off_watchdog(self) -> None:
        # A deferral under way has to land before anything else is sent.
        self._watchdog.cancel()
        if self._deferral:
            await self._deferral

    def _defer_now(self) -> None:
        self._deferral = self._clock.tasks.spawn(self._defer(thinking=not self.interaction.message))

    async def _defer(self, *, thinking: bool) -> None:
        try:
            async with self._call():
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking
        except Undelivered as failure:
            if failure.fault is Fault.MESSAGE_GONE and not thinking:
                await self._defer(thinking=True)

    def _tapped(self) -> Address:
        if self._thinking:  # A tap is deferred so only when its message is gone.
            raise Undelivered(Fault.MESSAGE_GONE)
        assert self.interaction.message is not None
        return self._address(self.interaction.message.id, original=True)

    def _address(self, message_id: int, *, original: bool) -> Address:
        channel_id = self.channel_id if self.has_access else NO_CHANNEL
        return Address(channel_id, message_id, self.interaction.token, self._expires_at, original)
