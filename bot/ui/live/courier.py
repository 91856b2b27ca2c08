"""The calls to Discord that are not answers to an interaction. Each raises Undelivered."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable

import discord
from aiolimiter import AsyncLimiter

from bot.ui.faults import sorted_faults
from bot.ui.layout import Layout
from bot.ui.live.screen import Address
from bot.ui.views import NO_MENTIONS, files_of, view_of

GIVE_UP = 30
"""Seconds for one call, the library's own retries included."""


class Courier:
    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client, self._now = client, now
        # A burst and a second's refill together stay under the bot token's global 50 a second.
        self._global = AsyncLimiter(10, 10 / 35)

    async def edit(self, address: Address, screen: Layout) -> None:
        """By token while there is one, since tokens are exempt from the global limit."""
        files, view = await files_of(screen), view_of(screen)
        webhook = self._webhook(address)
        async with self._call(by_token=webhook is not None):
            if webhook:
                await webhook.edit_message(
                    address.message_id, view=view, attachments=files, allowed_mentions=NO_MENTIONS
                )
            else:
                message = self._message(address)
                await message.edit(view=view, attachments=files, allowed_mentions=NO_MENTIONS)

    async def delete(self, address: Address) -> None:
        webhook = self._webhook(address)
        async with self._call(by_token=webhook is not None):
            if webhook:
                await webhook.delete_message(address.message_id)
            else:
                await self._message(address).delete()

    async def post(self, channel_id: int, screen: Layout, ping: int | None = None) -> Address:
        files, channel = await files_of(screen), self._client.get_partial_messageable(channel_id)
        async with self._call(by_token=False):
            sent = await channel.send(
                view=view_of(screen), files=files, allowed_mentions=_only(ping)
            )
        return Address(channel_id, sent.id)

    async def post_direct(self, user_id: int, screen: Layout) -> Address:
        async with self._call(by_token=False):
            channel = await self._client.create_dm(discord.Object(user_id))
        return await self.post(channel.id, screen, user_id)

    async def post_after(self, address: Address, screen: Layout, ping: int) -> Address | None:
        """A public follow-up with another message's token, if that still lives."""
        if (webhook := self._webhook(address)) is None:
            return None
        async with self._call(by_token=True):
            sent = await webhook.send(view=view_of(screen), allowed_mentions=_only(ping), wait=True)
        return address._replace(message_id=sent.id)

    @contextlib.asynccontextmanager
    async def _call(self, *, by_token: bool) -> AsyncIterator[None]:
        if not by_token:
            await self._global.acquire()
        with sorted_faults():
            async with asyncio.timeout(GIVE_UP):
                yield

    def _webhook(self, address: Address) -> discord.Webhook | None:
        if address.token is None or not address.live(self._now()):
            return None
        application_id = self._client.application_id or 0
        return discord.Webhook.partial(application_id, address.token, client=self._client)

    def _message(self, address: Address) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(address.channel_id)
        return channel.get_partial_message(address.message_id)


def _only(user_id: int | None) -> discord.AllowedMentions:
    users = [discord.Object(user_id)] if user_id else False
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
