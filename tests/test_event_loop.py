"""Tests run on the loop that ships, so they meet its faults."""

import asyncio

import pytest

from bot import demo
from bot.process import cli, serve
from tests.club import Club

uvloop = pytest.importorskip("uvloop", reason="Windows has none")


async def test_simcord_runs_the_bot_on_uvloop_and_moves_its_time(tmp_path):
    async with Club.open(tmp_path / "durak.sqlite3") as club:
        assert type(club.bot.loop) is type(asyncio.get_running_loop()) is uvloop.Loop
        ann, bob = club.players(2)
        await club.deal(ann, bob)
        table = ann.table
        await club.wait(600)
        assert ann.table != table


@pytest.mark.parametrize(
    ("module", "name", "argv"), [(serve, "serve", []), (demo, "play", ["demo"])]
)
def test_the_bot_and_the_demo_run_on_uvloop(monkeypatch, tmp_path, module, name, argv):
    loops = []

    async def note(*_, **__):
        loops.append(type(asyncio.get_running_loop()))

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "unused")
    monkeypatch.setattr(module, name, note)
    cli.main(argv)
    assert loops == [uvloop.Loop]
