"""Answers that the stand-in never gives, from a scripted server on loopback."""

import asyncio
import contextlib
import re
import ssl
import time

import aiohttp
import discord
import pytest
import trustme

from bot.chat import lean_request

DONE = b"HTTP/1.1 204 No Content\r\n\r\n"
GONE = (
    b"HTTP/1.1 404 Not Found\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n"
    b'\r\n8\r\n{"code":\r\n6\r\n10008}\r\n0\r\n\r\n'
)


@contextlib.asynccontextmanager
async def answering(*answers):
    """Over TLS, as Discord does. An answer of None comes only once another request has."""
    script, heard, authority = list(answers), [], trustme.CA()
    ours, theirs = ssl.create_default_context(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.configure_trust(ours)
    authority.issue_cert("127.0.0.1").configure_cert(theirs)

    async def serve(reader, writer):
        with contextlib.suppress(EOFError, OSError), contextlib.closing(writer):
            held = b""
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(re.search(rb"Length: (\d+)", head)[1]))
                heard.append((writer, head, body))
                answer = script.pop(0)
                writer.write(held + (answer or b""))
                held = b"" if answer else GONE

    async with (
        await asyncio.start_server(serve, "127.0.0.1", ssl=theirs) as server,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=ours)) as session,
    ):
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/edit"
        yield lambda: lean_request.send(session, "PATCH", url, {"name": "Аня"}), heard


async def test_calls_share_a_connection_and_a_refusal_keeps_its_code():
    async with answering(b"HTTP/1.1 103 Early Hints\r\n\r\n" + DONE, GONE) as (send, heard):
        await send()
        with pytest.raises(discord.HTTPException) as refusal:
            await send()
    (first, head, body), (second, _, _) = heard
    assert (refusal.value.status, refusal.value.code) == (404, 10008)
    assert first is second
    assert head.startswith(b"PATCH /api/edit HTTP/1.1\r\n") and b"User-Agent: DiscordBot" in head
    assert body.decode() == '{"name":"Аня"}'


async def test_a_spent_allowance_is_waited_out():
    spent = b"X-RateLimit-Remaining: 0\r\nX-RateLimit-Reset-After: 0.2\r\n\r\n"
    async with answering(DONE[:-2] + spent) as (send, _):
        began = time.monotonic()
        await send()
    assert time.monotonic() - began >= 0.19


async def test_the_answer_to_a_call_that_was_given_up_reaches_no_other():
    async with answering(None, DONE) as (send, heard):
        call = asyncio.create_task(send())
        while not heard:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        call.cancel()
        await asyncio.wait([call])
        await send()
    assert heard[0][0] is not heard[1][0]


async def test_an_answer_that_is_not_http_is_a_lost_connection():
    async with answering(b"SSH-2.0\r\n\r\n") as (send, _):
        with pytest.raises(aiohttp.ClientConnectionError):
            await send()
