"""The database is slow, locked or full."""

import contextlib
import sqlite3
import sys

import pytest

from bot.chat import reply
from db import connection
from tests.soak.mishaps import no_room


@contextlib.contextmanager
def locked(path):
    with contextlib.closing(sqlite3.connect(path, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def refuses_and_recovers(rig, game, trouble):
    mover, button = await game.next_move()
    turns = game.turns
    with trouble:
        await game.tap(mover, button)
        await rig.until(lambda: "storage" in game.hand(mover).text)
        assert game.turns == turns
        await game.settled()

    # Were the move in memory, this tap would be refused, or stored under the wrong number.
    await game.tap(mover, button)
    await rig.until(lambda: game.turns != turns)
    await game.goes_on()


async def test_a_slow_commit_is_answered_in_time_and_shown_only_once_it_is_made(rig, monkeypatch):
    assert reply.PATIENCE <= 2
    monkeypatch.setattr(connection, "BUSY_SECONDS", 60)
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    (host,) = rig.people(1)
    channel = rig.discord.guild().channel()
    monkeypatch.setattr(reply, "PATIENCE", 0.1)

    with locked(rig.path):
        tap, command = await game.tap(mover, button), await host.slash(channel, "durak start")
        assert tap.answered
        assert command.answered
        assert (game.turns, channel.messages) == ([], [])

    await rig.until(lambda: game.turns and channel.messages)
    await game.settled()
    await rig.until(lambda: host.private[-1].buttons)


async def test_a_locked_database_refuses_the_move(rig, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.05)
    await rig.run()

    await refuses_and_recovers(rig, await rig.game(), locked(rig.path))


async def test_a_refused_join_or_result_leaves_everyone_where_they_were(rig, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.05)
    await rig.run()
    lobby, game = await rig.lobby(), await rig.game()
    (newcomer,), leaver = rig.people(1), game.people[0]

    with locked(rig.path):
        await newcomer.tap(lobby.board, "Join")
        await game.concede(leaver)
        await rig.until(lambda: all("storage" in p.private[-1].text for p in (newcomer, leaver)))

    await lobby.join(newcomer)
    await leaver.slash(game.channel, "durak hand")
    await game.goes_on()
    await game.concede(leaver)
    await rig.until(lambda: rig.ledger.rows("SELECT ending FROM games") == [("conceded",)])


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_refuses_the_move(rig):
    bot = await rig.spawn()

    await refuses_and_recovers(rig, await rig.game(), no_room(bot))
