"""The calls to Discord that are not answers to an interaction. Each raises Undelivered."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import discord
from aiolimiter import AsyncLimiter

from bot.chat import raw
from bot.chat.components import NO_MENTIONS, to_files, to_payload, to_view
from bot.chat.delivery.address import NO_CHANNEL, Address
from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.screens.layout import Layout

T = TypeVar("T")
Given = TypeVarTuple("Given")


class Transport:
    """Posts, edits and deletes messages, by an interaction's token or by the bot's own."""

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client, self._now = client, now
        # A burst and a second's refill together stay under the bot token's global 50 a second.
        self._global = AsyncLimiter(10, 10 / 35)
        self._token_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._dead: dict[str, float] = {}

    async def edit(self, address: Address, drawn: Layout) -> None:
        """By token while there is one, since tokens are exempt from the global limit."""
        files = await to_files(drawn) if drawn.has_file else []
        if address.live(self._now()):
            await self._by_token(
                address, raw.edit_by_token, _known_as(address), to_payload(drawn), files
            )
        else:
            async with self._by_channel(address.channel_id) as channel:
                await channel.get_partial_message(address.message_id).edit(
                    view=to_view(drawn), attachments=files, allowed_mentions=NO_MENTIONS
                )

    async def discard(self, address: Address) -> bool:
        """Delete a message, and say whether that worked. It never raises."""
        try:
            await self.delete(address)
        except Undelivered:
            return False
        return True

    async def post(
        self, channel_id: int, drawn: Layout, *ping: int, silent: bool = False
    ) -> Address:
        files = await to_files(drawn)
        async with self._by_channel(channel_id) as channel:
            sent = await channel.send(
                view=to_view(drawn), files=files, allowed_mentions=_only(ping), silent=silent
            )
        return Address(channel_id, sent.id)

    async def newest_message(self, channel_id: int) -> int:
        """Its id, or 0. The channel gives it even where the bot may not read its history."""
        await self._global.acquire()
        async with bounded_call():
            return await raw.last_message_id(self._client, channel_id)

    async def open_dm(self, user_id: int) -> int:
        """Gives the channel's id."""
        await self._global.acquire()
        async with bounded_call():
            return (await self._client.create_dm(discord.Object(user_id))).id

    async def post_after(self, address: Address, drawn: Layout, *ping: int) -> Address | None:
        """A public follow-up with another message's token, if that still lives."""
        if not address.live(self._now()):
            return None
        sent = await self._by_token(address, _follow_up, drawn, ping, False)
        return address._replace(message_id=sent, original=False)

    async def post_private(self, address: Address, drawn: Layout, *ping: int) -> Address:
        """A private follow-up with another message's token."""
        sent = await self._by_token(address, _follow_up, drawn, ping, True)
        return address._replace(message_id=sent, original=False)

    async def delete(self, address: Address) -> None:
        if address.live(self._now()):
            await self._by_token(address, raw.delete_by_token, _known_as(address))
        else:
            async with self._by_channel(address.channel_id) as channel:
                await channel.get_partial_message(address.message_id).delete()

    @contextlib.asynccontextmanager
    async def _by_channel(self, channel_id: int) -> AsyncIterator[discord.PartialMessageable]:
        if channel_id == NO_CHANNEL:
            raise Undelivered(Fault.NO_ACCESS)
        await self._global.acquire()
        async with bounded_call():
            yield self._client.get_partial_messageable(channel_id)

    async def _by_token(
        self,
        address: Address,
        call: Callable[[discord.Client, str, *Given], Awaitable[T]],
        *given: *Given,
    ) -> T:
        token = address.token or ""
        # A board, a hand and a mention can share a token. Taking turns, only one finds it dead.
        async with self._token_locks.setdefault(token, asyncio.Lock()):
            if token in self._dead:
                raise Undelivered(Fault.DEAD_TOKEN)
            try:
                async with bounded_call():
                    return await call(self._client, token, *given)
            except Undelivered as failure:
                if failure.fault is Fault.DEAD_TOKEN:
                    self._remember_dead(token, address.expires_at)
                raise

    def _remember_dead(self, token: str, expires_at: float) -> None:
        now = self._now()
        self._dead = {dead: until for dead, until in self._dead.items() if until > now}
        self._dead[token] = expires_at


async def _follow_up(
    client: discord.Client, token: str, drawn: Layout, ping: tuple[int, ...], private: bool
) -> int:
    webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
    webhook.type = discord.WebhookType.application
    sent = await webhook.send(
        view=to_view(drawn),
        files=await to_files(drawn),
        allowed_mentions=_only(ping),
        ephemeral=private,
        wait=True,
    )
    return sent.id


def _known_as(address: Address) -> int | str:
    """A token is documented to take an id only for its follow-ups."""
    return raw.ORIGINAL if address.original else address.message_id


def _only(user_ids: tuple[int, ...]) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids] or False
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
