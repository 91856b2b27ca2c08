"""Every use of discord.py below its documented surface. Check this file when it is upgraded."""

import asyncio
import contextlib
import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

import aiohttp
import discord
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from yarl import URL

from bot.chat import lean_request

Json = dict[str, Any]

ORIGINAL = "@original"
"""A token's name for its interaction's own answer, or for the message that was tapped."""
GATEWAY_TRIES = 4

_READ = ("id", "type", "flags", "content")
_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_UPDATE = discord.InteractionResponseType.message_update.value


def api_url() -> URL:
    return URL(Route.BASE)


def set_api_url(url: str) -> None:
    Route.BASE = url.rstrip("/")


def set_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    client.http.connector = connector


async def keep_to_given_gateway(client: discord.Client) -> None:
    """When it cannot resume, discord.py dials Discord's own instead of the one it was given."""
    _, url, _ = await client.http.get_bot_gateway()
    DiscordWebSocket.DEFAULT_GATEWAY = URL(url)


async def last_message_id(client: discord.Client, channel_id: int) -> int:
    """The library's DM channels leave it out."""
    return int(str((await client.http.get_channel(channel_id)).get("last_message_id") or 0))


def guard_global_limit(client: discord.Client, trace: aiohttp.TraceConfig) -> None:
    """Ends a global rate limit on time.

    On a global 429 discord.py holds back every call by the bot's token, and leaves it to the
    call that got the 429 to let them go again. Cancelled, that call never does.
    """
    ends_at = 0.0

    def release(deadline: float) -> None:
        if deadline == ends_at:
            client.http._global_over.set()

    async def on_response(
        _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        nonlocal ends_at
        if call.response.status != 429:
            return
        # Cloudflare's 429 is not JSON, and holds nothing back.
        with contextlib.suppress(ValueError, LookupError, TypeError):
            body = json.loads(await call.response.text())
            if body["global"]:
                loop = asyncio.get_running_loop()
                ends_at = max(ends_at, loop.time() + body["retry_after"])
                loop.call_at(ends_at, release, ends_at)

    trace.on_request_end.append(on_response)


class GatewayBlocked(Exception):
    """Its text is the gateway's address, and its cause the last failure."""


def limit_gateway_tries(client: discord.AutoShardedClient) -> None:
    """At the start the library tries again by calling itself, until the stack is full."""
    launch, tries = client.launch_shard, Counter[int]()

    async def launch_or_fail(gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        tries[shard_id] += 1
        if tries[shard_id] > GATEWAY_TRIES:
            raise GatewayBlocked(gateway.host_port_subcomponent) from sys.exception()
        await launch(gateway, shard_id, initial=initial)

    client.launch_shard = launch_or_fail  # type: ignore[method-assign]
    client.shard_connect_timeout = 20


class Heartbeat:
    """Of one connection to the gateway. SimCord's has none, and is never silent."""

    def __init__(self, client: discord.AutoShardedClient, shard: int) -> None:
        self._socket = client._get_websocket(shard_id=shard)
        self._beats: Any = getattr(self._socket, "_keep_alive", None)

    @property
    def silence(self) -> float:
        return time.perf_counter() - self._beats._last_recv if self._beats else 0.0

    async def send(self) -> None:
        with contextlib.suppress(OSError, discord.ConnectionClosed):
            await self._socket.send_heartbeat(self._beats.beat())

    async def reconnect(self) -> None:
        await self._socket.close(4000)  # With this code the library resumes the session.


async def add_user_agent(
    _session: object, _context: object, call: aiohttp.TraceRequestStartParams
) -> None:
    """Discord asks for it on every call, and the library leaves it off those by a token."""
    call.headers.setdefault("User-Agent", lean_request.USER_AGENT)


async def own_commands(tree: app_commands.CommandTree[Any]) -> list[Json]:
    if translator := tree.translator:
        return [await c.get_translated_payload(tree, translator) for c in tree.get_commands()]
    return [command.to_dict(tree) for command in tree.get_commands()]


async def fetch_commands(client: discord.Client) -> Any:
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    return await client.http.request(route, params={"with_localizations": "true"})


async def put_commands(client: discord.Client, commands: list[Json]) -> None:
    route = Route("PUT", "/applications/{id}/commands", id=client.application_id)
    await client.http.request(route, json=commands)


async def exchange_code(client: discord.Client, secret: str, code: str) -> tuple[int, Any]:
    """OAuth's code for a person's token. Gives the status and the body."""
    form = {"grant_type": "authorization_code", "code": code}
    form |= {"client_id": str(client.application_id), "client_secret": secret}
    async with _session(client).post(f"{Route.BASE}/oauth2/token", data=form) as answer:
        return answer.status, await answer.json()


async def fetch_token_owner(client: discord.Client, token: str) -> tuple[int, Any]:
    headers = {"Authorization": f"Bearer {token}"}
    async with _session(client).get(f"{Route.BASE}/users/@me", headers=headers) as answer:
        return answer.status, await answer.json()


async def fetch_activity_instance(client: discord.Client, instance_id: str) -> Any:
    path = "/applications/{id}/activity-instances/{instance}"
    route = Route("GET", path, id=client.application_id, instance=instance_id)
    return await client.http.request(route)


def on_raw_interaction(client: discord.Client, listener: Callable[[Any], None]) -> None:
    """The library has no event for the payload, and drops parts of it."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def listen_and_parse(payload: Any) -> None:
        listener(payload)
        # It would turn all of the tapped message into objects, and the bot reads next to none.
        if message := payload.get("message"):
            payload = payload | {"message": {key: message[key] for key in _READ if key in message}}
        parse(payload)

    parsers["INTERACTION_CREATE"] = listen_and_parse


class ReadyView(discord.ui.LayoutView):
    """Carries ready-made components through discord.py's calls."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        # A stopped view is not kept by discord.py; taps are routed by their ids instead.
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return True


async def update_tapped(
    interaction: discord.Interaction, components: list[Json], files: list[discord.File]
) -> None:
    """Answer a tap by redrawing its message."""
    path = f"/interactions/{interaction.id}/{quote(interaction.token, '')}/callback"
    body = {"type": _UPDATE, "data": _body(components, files)}
    await _send(interaction.client, "POST", path, body, files)


async def edit_by_token(
    client: discord.Client,
    token: str,
    message: int | str,
    components: list[Json],
    files: list[discord.File],
) -> None:
    await _send(client, "PATCH", _path(client, token, message), _body(components, files), files)


async def delete_by_token(client: discord.Client, token: str, message: int | str) -> None:
    route = Route("DELETE", _path(client, token, message), webhook_token=token)
    await async_context.get().request(route, _session(client))


def _path(client: discord.Client, token: str, message: int | str) -> str:
    return f"/webhooks/{client.application_id}/{quote(token, '')}/messages/{message}"


def _body(components: list[Json], files: Sequence[discord.File] = ()) -> Json:
    return {
        "components": components,
        "flags": _COMPONENTS_V2,
        "attachments": [{"id": n, "filename": file.filename} for n, file in enumerate(files)],
        "allowed_mentions": {"parse": []},
    }


async def _send(
    client: discord.Client, method: str, path: str, body: Json, files: Sequence[discord.File] = ()
) -> None:
    adapter, session = async_context.get(), _session(client)
    if type(adapter) is AsyncWebhookAdapter:
        await lean_request.send(session, method, Route.BASE + path, body, files)
    else:  # SimCord's, which has no network.
        await adapter.request(Route(method, path), session, payload=body, files=files)


def _session(client: discord.Client) -> Any:
    http: Any = client.http
    return http._HTTPClient__session
