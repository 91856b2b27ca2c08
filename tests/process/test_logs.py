"""Logs say what happened, and hold no tokens, names or noise."""

import asyncio
import logging

import pytest

from bot.process import logs
from bot.process.config import load_settings
from bot.process.serve import serve


@pytest.mark.parametrize("level", ["debug", "info", "warning", "error"])
async def test_a_start_a_table_and_a_stop(world, path, monkeypatch, capsys, level):
    monkeypatch.setenv("DURAK_LOG_LEVEL", level)
    channel, ann = world.guild().channel(), world.person("Annabel")
    world.answer_window = 60
    running = asyncio.create_task(serve(load_settings()))
    try:
        await world.until(lambda: world.gateway.connected and world.commands, 60)
        board = (await ann.slash(channel, "durak start")).message
        await world.until(lambda: ann.private, 60)
        await world.person("Bob").tap(board, "Join")
        limit = world.inject(429, path="/webhooks/")
        await ann.tap(ann.private[-1], "Deal")
        await world.until(lambda: limit.hits, 60)
    finally:
        running.cancel()
        await running

    out, err = capsys.readouterr()
    assert out.startswith("Invite the bot")
    for fact in (str(path), "Open tables resumed: 0", "playing", "Stopped"):
        assert (fact in err) == (level in ("debug", "info")), fact
    err = err.replace(str(path), "")
    for unwanted in (world.token, *world.interactions, ann.name, "voice", "intent", "Traceback"):
        assert unwanted not in err


def test_tokens_are_masked_in_messages_and_tracebacks(capsys):
    logs.set_up("error", "the.bot.token")
    error = RuntimeError("Bot the.bot.token: PATCH /webhooks/12/aW50ZXJ-_/messages/@original")
    logging.getLogger("bot").error("POST %s", "/interactions/3/aW50ZXJ/callback", exc_info=error)
    logged = capsys.readouterr().err
    assert "POST /interactions/3/***/callback" in logged
    assert "Bot ***: PATCH /webhooks/12/***/messages" in logged


def test_a_dropped_connection_is_one_line(capsys):
    logs.set_up("info", "the.bot.token")
    error = ConnectionResetError()
    logging.getLogger("discord.shard").error("Reconnecting in %d s", 2, exc_info=error)
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("Reconnecting in 2 s (ConnectionResetError)")
