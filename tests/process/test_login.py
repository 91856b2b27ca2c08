"""No token, a bad token, no network, and servers that are not Discord."""

import asyncio
import socket
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.app import DurakBot
from bot.chat import raw
from bot.process import login
from bot.process.config import load_settings
from bot.process.exits import Exit, Failure
from bot.process.serve import serve
from tests.standin import BotProcess


@pytest.fixture
def refusal(durak):
    """What the bot ends with, which `durak check` must say too."""

    async def run():
        with pytest.raises(Failure) as caught:
            await serve(load_settings())
        checked = await durak("check")
        assert (checked.code, checked.err) == (caught.value.code, f"{caught.value}\n")
        return checked.code, checked.err

    return run


async def test_the_process_prints_one_line(world, path):
    bot = BotProcess(world, path, env={"DISCORD_TOKEN": "wrong.secret"})
    try:
        await bot.start(wait=False)
        assert await bot.exited(60) == Exit.TOKEN, bot.output
    finally:
        bot.close()
    (line,) = bot.output.splitlines()
    assert line.startswith("Discord rejected the token") and "secret" not in line
    assert world.count() == 1


async def test_a_file_that_notepad_renamed(world, refusal, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN")
    code, message = await refusal()
    assert code == Exit.SETTINGS and message.startswith("DISCORD_TOKEN is not set")
    assert ".env.txt" not in message and world.count() == 0
    await asyncio.to_thread(Path(".env.txt").touch)
    assert ".env.txt" in (await refusal())[1]


async def test_a_token_reset_while_the_bot_runs(world):
    running = asyncio.create_task(serve(load_settings()))
    await world.until(lambda: world.gateway.connected, 60)
    world.token = "the.new.one"
    world.drop_gateway()
    with pytest.raises(Failure) as caught:
        await running
    assert caught.value.code == Exit.TOKEN


async def test_a_bot_that_has_outgrown_its_shards(world):
    running = asyncio.create_task(serve(load_settings()))
    await world.until(lambda: world.gateway.connected, 60)
    world.gateway.close(4011)
    with pytest.raises(Failure, match="more shards") as caught:
        await running
    assert caught.value.code == Exit.UNHEALTHY and "network" not in str(caught.value)


async def test_a_blocked_gateway_is_named(world, monkeypatch):
    monkeypatch.setattr(raw, "GATEWAY_TRIES", 1)
    world.gateway.blocked = True
    with pytest.raises(Failure, match=r"gateway at 127\.0\.0\.1:\d+.*status 403") as caught:
        await asyncio.wait_for(serve(load_settings()), 20)
    assert caught.value.code == Exit.NETWORK


@pytest.mark.parametrize(("listens", "why"), [(False, "no connection"), (True, "no answer")])
async def test_no_network(world, refusal, monkeypatch, listens, why):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
            monkeypatch.setattr(login, "PATIENCE", 0.1)
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        monkeypatch.setenv("DISCORD_API_URL", f"http://{address}/api/v10")
        code, message = await refusal()
    assert code == Exit.NETWORK and f"Cannot reach Discord at {address}: {why}" in message


async def test_https_to_a_plain_server(world, refusal, monkeypatch):
    monkeypatch.setenv("DISCORD_API_URL", world.api_url.replace("http:", "https:"))
    code, message = await refusal()
    assert code == Exit.NETWORK and "TLS" in message


@pytest.mark.parametrize(
    ("status", "kind", "body", "code"),
    [
        (200, "text/html", b"<h1>It works!</h1>", Exit.NOT_DISCORD),
        (200, "application/json", b"{}", Exit.NOT_DISCORD),
        (200, "application/json", b"[1]", Exit.NOT_DISCORD),
        (200, "application/json", b"null", Exit.NOT_DISCORD),
        (200, "application/json", b"{oops", Exit.NOT_DISCORD),
        (200, "image/png", b"\x89PNG\xff", Exit.NOT_DISCORD),
        (401, "text/html", b"Log in", Exit.NOT_DISCORD),
        (404, "text/html", b"Not found", Exit.NOT_DISCORD),
        (429, "text/html", b"Banned for now", Exit.NETWORK),
        (503, "text/html", b"Back soon", Exit.NETWORK),
    ],
)
async def test_another_kind_of_server(world, refusal, monkeypatch, status, kind, body, code):
    async def answer(request):
        return web.Response(status=status, body=body, content_type=kind)

    async with RawTestServer(answer) as server:
        monkeypatch.setenv("DISCORD_API_URL", str(server.make_url("/api/v10")))
        assert (await refusal())[0] == code


async def test_a_server_that_does_not_speak_http(world, refusal, monkeypatch):
    async def greet(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"220 mail ready\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(greet, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        monkeypatch.setenv("DISCORD_API_URL", f"http://127.0.0.1:{port}")
        assert (await refusal())[0] == Exit.NOT_DISCORD


async def test_an_address_without_its_version(world, refusal, monkeypatch):
    monkeypatch.setenv("DISCORD_API_URL", world.url)
    code, message = await refusal()
    assert code == Exit.NOT_DISCORD and "/api/v10" in message


async def test_a_bug_of_ours_is_not_blamed_on_the_host(world, monkeypatch):
    async def broken(self):
        raise KeyError("ours")

    monkeypatch.setattr(DurakBot, "setup_hook", broken)
    with pytest.raises(KeyError):
        await serve(load_settings())
