"""Taps that reach the bot after Discord has stopped waiting for their answer."""

import asyncio
import time

from bot.chat import reply
from bot.tables.clock import Clock


async def test_a_tap_that_came_too_late_to_answer_is_tried_once(rig):
    await rig.run()
    lobby = await rig.lobby()
    (late,) = rig.people(1)
    rig.discord.answer_window = 0
    await late.tap(lobby.board, "Join")
    rig.discord.answer_window = 30

    await rig.until(lambda: late.name in lobby.board.text)
    await late.slash(lobby.channel, "durak hand")
    assert lobby.hand(late)
    assert rig.discord.refusals[10062] == 1


async def test_a_backlog_of_late_taps_is_not_answered_one_by_one(rig, monkeypatch):
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    monkeypatch.setattr(reply, "WINDOW", 0.1)
    rig.discord.answer_window = 0.3
    rig.discord.drop_gateway(stay_down=True)
    backlog = await asyncio.gather(*[game.tap(mover, button) for _ in range(30)])
    assert ({tap.outcome for tap in backlog}, game.turns) == ({"offline"}, [])
    rig.discord.answer_window = 30

    rig.discord.restore_gateway()

    await rig.until(lambda: game.turns)
    await game.settled()
    assert len(game.turns) == 1
    assert rig.discord.refusals[10062] < 10


async def test_setting_the_hosts_clock_forward_does_not_make_taps_late(rig):
    ahead = 0
    await rig.run(clock=Clock(lambda: time.time() + ahead))
    lobby = await rig.lobby()
    ahead = 100

    for _ in range(3):
        assert (await lobby.people[0].slash(lobby.channel, "durak hand")).answered


async def test_the_time_that_a_tap_took_to_arrive_counts_toward_its_deferral(
    rig, patient_disk, monkeypatch
):
    ahead = 0
    await rig.run(clock=Clock(lambda: time.time() + ahead))
    lobby = await rig.lobby()
    monkeypatch.setattr(reply, "PATIENCE", 60)
    monkeypatch.setattr(reply, "WINDOW", 120)
    ahead = 60

    async with rig.commits_held():
        assert (await rig.people(1)[0].tap(lobby.board, "Join")).answered
