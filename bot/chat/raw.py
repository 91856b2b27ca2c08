"""Interactions and their tokens, handled below discord.py's documented surface.

The library turns each message that it is sent back into objects, a button at a time. The bot reads
none of them, so the commonest calls skip that.
"""

from collections.abc import Callable
from typing import Any

import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context

from bot.chat.components import NO_MENTIONS, to_payload, to_view
from bot.screens.layout import Layout

ORIGINAL = "@original"
"""A token's name for its interaction's own answer, or for the message that was tapped."""


def on_raw_interaction(client: discord.Client, listener: Callable[[Any], None]) -> None:
    """The library has no event for the payload, and drops parts of it."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def listen_and_parse(payload: Any) -> None:
        listener(payload)
        if message := payload.get("message"):
            payload = payload | {"message": message | {"components": []}}
        parse(payload)

    parsers["INTERACTION_CREATE"] = listen_and_parse


async def update_tapped(interaction: discord.Interaction, drawn: Layout) -> None:
    """Answer a tap by redrawing its message, with a layout that has no file."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    answer = {"type": discord.InteractionResponseType.message_update.value, "data": _body(drawn)}
    await _request(interaction.client, route, payload=answer)


async def edit_by_token(
    client: discord.Client, token: str, message: int | str, drawn: Layout, files: list[discord.File]
) -> None:
    route = _message_route("PATCH", client, token, message)
    if not files:
        await _request(client, route, payload=_body(drawn))
        return
    view = to_view(drawn)
    with handle_message_parameters(
        view=view, attachments=files, allowed_mentions=NO_MENTIONS
    ) as form:
        await _request(client, route, multipart=form.multipart, files=form.files)


async def delete_by_token(client: discord.Client, token: str, message: int | str) -> None:
    await _request(client, _message_route("DELETE", client, token, message))


def _message_route(method: str, client: discord.Client, token: str, message: int | str) -> Route:
    # Part of the path, since a parameter's @ would be escaped.
    path = f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{message}"
    return Route(method, path, webhook_id=client.application_id, webhook_token=token)


def _body(drawn: Layout) -> dict[str, Any]:
    return {
        "components": to_payload(drawn),
        "flags": discord.MessageFlags.components_v2.flag,
        "attachments": [],
        "allowed_mentions": {"parse": []},
    }


async def _request(client: discord.Client, route: Route, **content: Any) -> Any:
    http: Any = client.http
    return await async_context.get().request(
        route, http._HTTPClient__session, proxy=http.proxy, proxy_auth=http.proxy_auth, **content
    )
