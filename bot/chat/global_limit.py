"""Ends a global rate limit on time, even if the call that met it has been given up."""

import asyncio
import contextlib
from types import SimpleNamespace

import aiohttp
import discord


def guard_global_limit(client: discord.Client) -> None:
    """Call it before logging in.

    On a global 429 discord.py holds back every call by the bot's token, and leaves it to the
    call that got the 429 to let them go again. Cancelled, that call never does.
    """
    ends_at = 0.0

    def release(deadline: float) -> None:
        if deadline == ends_at:
            client.http._global_over.set()

    async def on_response(
        _session: aiohttp.ClientSession,
        _context: SimpleNamespace,
        params: aiohttp.TraceRequestEndParams,
    ) -> None:
        nonlocal ends_at
        if params.response.status != 429:
            return
        # Cloudflare's 429 is not JSON, and holds nothing back.
        with contextlib.suppress(aiohttp.ContentTypeError, ValueError, LookupError, TypeError):
            body = await params.response.json()
            if body["global"]:
                loop = asyncio.get_running_loop()
                ends_at = max(ends_at, loop.time() + body["retry_after"])
                loop.call_at(ends_at, release, ends_at)

    client.http.http_trace = trace = client.http.http_trace or aiohttp.TraceConfig()
    trace.on_request_end.append(on_response)
