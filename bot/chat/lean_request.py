"""The commonest call, an edit by an interaction's token, for half the CPU that the libraries take.

It keeps the session's connections, and so its proxy, its listeners and aiohttp's parser. It leaves
out cookies, redirects, compression, a task for each body, and reading what a success sends back.
"""

import asyncio
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import aiohttp
import discord
import orjson
from aiohttp.http import HttpProcessingError
from yarl import URL

ATTEMPTS = 5
USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"


class Response(NamedTuple):
    """As much of aiohttp's as the listeners and discord.py's errors read."""

    status: int
    reason: str
    headers: Any
    body: bytes

    async def text(self) -> str:
        return self.body.decode(errors="replace")


async def send(
    session: aiohttp.ClientSession,
    method: str,
    url: str,
    body: object,
    files: Sequence[discord.File] = (),
) -> None:
    """Waits out rate limits, retries and raises as discord.py does. One call a token at a time."""
    sent, kind = orjson.dumps(body), "application/json"
    if files:
        form = aiohttp.FormData({"payload_json": sent.decode()}, quote_fields=False)
        for number, file in enumerate(files):
            form.add_field(f"files[{number}]", file.fp.read(), filename=file.filename)
        sent, kind = await (parts := form()).as_bytes(), parts.content_type
    # The other messages of the same change are drawn first, which is cheaper than in between.
    await asyncio.sleep(0)
    for attempt in range(ATTEMPTS):
        response = await _exchange(session, method, url, sent, kind)
        status, headers = response.status, response.headers
        if status != 429 and headers.get("X-RateLimit-Remaining") == "0":
            await asyncio.sleep(float(headers["X-RateLimit-Reset-After"]))
        if status < 300:
            return
        is_json = headers.get("Content-Type") == "application/json"
        refusal = orjson.loads(response.body) if is_json else await response.text()
        if status >= 500:
            await asyncio.sleep(1 + 2 * attempt)
        elif status == 429 and "Via" in headers:  # Without it, this is Cloudflare's ban.
            await asyncio.sleep(refusal["retry_after"])
        else:
            break
    raise discord.HTTPException(response, refusal)


async def _exchange(session: Any, method: str, url: str, sent: bytes, kind: str) -> Any:
    scheme, _, host, path = url.split("/", 3)
    origin = _origin(f"{scheme}//{host}", asyncio.get_running_loop())
    head = (
        f"{method} /{path} HTTP/1.1\r\nHost: {origin.headers['Host']}\r\n"
        f"User-Agent: {USER_AGENT}\r\nContent-Type: {kind}\r\n"
        f"Content-Length: {len(sent)}\r\n\r\n"
    )
    try:
        response = await _round_trip(session, origin, head.encode() + sent)
    except BaseException as error:
        failure = aiohttp.TraceRequestExceptionParams(method, origin.url, origin.headers, error)
        for trace in session.trace_configs:
            await trace.on_request_exception.send(session, None, failure)
        raise
    end = aiohttp.TraceRequestEndParams(method, origin.url, origin.headers, response)
    for trace in session.trace_configs:
        await trace.on_request_end.send(session, None, end)
    return response


async def _round_trip(session: Any, origin: aiohttp.ClientRequest, request: bytes) -> Any:
    connection = await session.connector.connect(origin, [], session.timeout)
    try:
        protocol = connection.protocol
        if not protocol.is_connected():
            raise aiohttp.ServerDisconnectedError
        protocol.set_response_params(read_until_eof=True)
        protocol.transport.write(request)
        answer, body = await protocol.read()
        while answer.code < 200:
            answer, body = await protocol.read()
        response = Response(answer.code, answer.reason, answer.headers, await body.read())
        connection.release()
    except HttpProcessingError:
        raise aiohttp.ClientConnectionError("the answer is not HTTP") from None
    finally:
        # Unless it was released: a late answer would be taken for the next request's.
        connection.close()
    return response


@lru_cache(maxsize=1)
def _origin(url: str, loop: asyncio.AbstractEventLoop) -> aiohttp.ClientRequest:
    """What a connector needs in order to find or make a connection."""
    return aiohttp.ClientRequest("POST", URL(url), loop=loop)
