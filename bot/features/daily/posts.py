"""A server's daily post, and its page of the settings."""

import asyncio
from dataclasses import replace
from functools import partial

import discord

from bot.chat.automod import or_masked
from bot.chat.components import NO_MENTIONS, to_view
from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.daily import screens
from bot.features.daily.tries import Tries
from bot.handlers.servers import board_style
from bot.screens.layout import Layout

_DUE = "FROM daily_posts WHERE channel_id IS NOT NULL AND (day < ?1 OR message_id IS NOT NULL)"
_CHANNEL_GONE = "UPDATE daily_posts SET channel_id = NULL WHERE channel_id = ?"


class Posts:
    def __init__(self, core: Core, tries: Tries) -> None:
        self._core, self._database, self._tries = core, core.database, tries
        self._sending = asyncio.Lock()
        self._shut_out: set[int] = set()
        """The servers whose channel refused the last post."""

    async def show(self, reply: Reply, note: str | None = None) -> None:
        guild_id = reply.managed_server()
        sql = "SELECT channel_id FROM daily_posts WHERE guild_id = ?"
        rows = await self._database.read(sql, guild_id)
        channel_id, shut_out = rows[0][0] if rows else None, guild_id in self._shut_out
        await reply.show(screens.settings(reply.say, channel_id, note, shut_out=shut_out))

    async def choose_channel(self, reply: Reply, channel_id: int | None = None) -> None:
        """None stops the posts. The row stays, so that starting again cannot repeat today's."""
        guild_id = reply.managed_server()
        if channel_id and not _may_post(reply, channel_id):
            await self.show(reply, reply.say("Choose a channel where you and the bot can post."))
            return
        settings = replace(await self._core.servers.get(guild_id), language=None)
        await self._database.write(
            (
                "INSERT INTO daily_posts (guild_id, channel_id, language) VALUES (?1, ?2, ?3)"
                " ON CONFLICT DO UPDATE SET channel_id = ?2, language = ?3",
                (guild_id, channel_id, board_style(reply, settings).language),
            )
        )
        self._shut_out.discard(guild_id)
        await self._send_if_due(self._tries.today, guild_id)
        await self.show(reply)

    async def send_due(self, today: int) -> bool:
        """False if a post met a fault that will soon pass."""
        due = await self._database.read(f"SELECT guild_id {_DUE}", today)
        return all([await self._send_if_due(today, guild_id) for (guild_id,) in due])

    async def _send_if_due(self, today: int, guild_id: int) -> bool:
        sql = f"SELECT channel_id, language, day, message_id {_DUE} AND guild_id = ?2"
        async with self._sending:
            for channel_id, language, day, seen in await self._database.read(sql, today, guild_id):
                try:
                    newest = await self._core.transport.newest_message(channel_id)
                    # A call that was cut short is repeated only if it surely did not get through.
                    if day < today or 0 < newest == seen:
                        await self._announce(today, guild_id, channel_id, language, newest)
                    await self._note(guild_id, today)
                    self._shut_out.discard(guild_id)
                except Undelivered as failure:
                    if failure.fault is Fault.PASSING:
                        return False
                    self._shut_out.add(guild_id)
                    if failure.fault is Fault.CHANNEL_GONE:
                        await self._database.write((_CHANNEL_GONE, (channel_id,)))
        return True

    async def _announce(
        self, today: int, guild_id: int, channel_id: int, language: str, newest: int
    ) -> None:
        settings = await self._core.servers.get(guild_id)
        draw = partial(
            screens.post, day=today, yesterday=await self._tries.table(today - 1, guild_id)
        )

        async def send(drawn: Layout) -> None:
            async with bounded_call():
                # Discord drops a repeat of the nonce, should the first call still be on its way.
                await self._core.client.get_partial_messageable(channel_id).send(
                    view=to_view(drawn), allowed_mentions=NO_MENTIONS, nonce=f"{guild_id:x}-{today}"
                )

        await self._note(guild_id, today, newest)
        try:
            await or_masked(send, draw, self._core.translators[settings.language or language])
        except Undelivered as failure:
            if failure.fault is not Fault.PASSING:  # It is certain that nothing was posted.
                await self._note(guild_id, today - 1)
            raise

    async def _note(self, guild_id: int, day: int, newest: int | None = None) -> None:
        sql = "UPDATE daily_posts SET day = ?, message_id = ? WHERE guild_id = ?"
        await self._database.write((sql, (day, newest, guild_id)))


def _may_post(reply: Reply, channel_id: int) -> bool:
    guild, user = reply.interaction.client.get_guild(reply.guild_id or 0), reply.interaction.user
    channel = guild.get_channel(channel_id) if guild else None
    if channel is None or not isinstance(user, discord.Member):
        return False
    return all(channel.permissions_for(member).send_messages for member in (user, channel.guild.me))
