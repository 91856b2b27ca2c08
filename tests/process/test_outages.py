"""Clocks run only while people can play, and only by a clock that never steps."""

import time
from datetime import timedelta

import discord
import pytest

from bot.chat.delivery import rest_watch
from bot.process import health
from bot.tables import limits, outages, timekeeper

WARNING = "Discord's API is not answering"
BROKEN = {"503": {"status": 503}, "Cloudflare": {"status": 429, "scope": "cloudflare"}}


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(timekeeper, "RETRY", 0.1)
    monkeypatch.setattr(rest_watch, "PROBE_SECONDS", 0.1)


def timed_out(game):
    return any("!" in turn for turn in game.turns)


async def past(rig, seconds):
    """There is no event for a clock that does not run out."""
    due = time.monotonic() + seconds
    await rig.until(lambda: time.monotonic() > due)


@pytest.mark.parametrize("broken", BROKEN)
async def test_no_clock_runs_while_the_api_is_down(rig, short_clocks, caplog, broken):
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    (defender,) = set(game.people) - {mover}
    short_clocks(move=1.5)

    fault = rig.discord.inject(rate=1.0, **BROKEN[broken])
    game.tap(mover, button)
    await rig.until(lambda: not rig.bot.connected)
    await past(rig, 2.5)

    assert (len(game.turns), caplog.text.count(WARNING)) == (1, 1)
    short_clocks(move=600)
    fault.stop()
    back = time.time()
    await rig.until(lambda: rig.bot.connected)
    await game.settled()
    await rig.until(lambda: game.deadline(defender) >= back + 600 - 1.5)


async def test_the_process_is_unhealthy_while_the_api_is_down(rig):
    bot = await rig.spawn({"bot.chat.delivery.rest_watch.PROBE_SECONDS": 0.1})
    await rig.until(lambda: health.is_beating(rig.path))

    fault = rig.discord.inject(rate=1.0, **BROKEN["Cloudflare"])
    for person in rig.people(2):
        person.slash(person.dm, "durak help")

    await rig.until(lambda: WARNING in bot.output and not health.is_beating(rig.path))
    fault.stop()
    await rig.until(lambda: health.is_beating(rig.path))


async def test_a_gateway_that_dies_silently_costs_nobody_clock_time(
    rig, short_clocks, patient_disk, monkeypatch
):
    monkeypatch.setattr(outages, "PING_SECONDS", 0.3)
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    (defender,) = set(game.people) - {mover}
    short_clocks(move=0.1)

    async with rig.commits_held():
        await rig.under_way(game.tap(mover, button))
        rig.discord.gateway.die_silently()
    await rig.until(lambda: timed_out(game) or rig.discord.gateway.kept_waiting)
    assert (len(game.turns), rig.bot.connected) == (1, False)

    short_clocks(move=600)
    back = time.time()
    rig.discord.restore_gateway()
    await rig.until(lambda: game.deadline(defender) >= back + 600 - 1.5)
    assert rig.discord.gateway.resumes == 1


async def test_on_a_quiet_gateway_clocks_run_out_after_a_shared_heartbeat(rig, short_clocks):
    rig.discord.gateway.heartbeat_interval = 600
    await rig.run()
    games = [await rig.game() for _ in range(4)]
    moves = [await game.next_move() for game in games]
    before, began = rig.discord.gateway.heartbeats, time.monotonic()
    short_clocks(move=0.3)

    for game, move in zip(games, moves, strict=True):
        game.tap(*move)

    await rig.until(lambda: all(map(timed_out, games)))
    allowed = 1 + (time.monotonic() - began) * 110 / 60
    assert 1 <= rig.discord.gateway.heartbeats - before <= allowed


async def channel_on(rig, shard):
    def new_server():
        guild = rig.discord.guild()
        return rig.discord.gateway_of(guild) is rig.discord.gateways[shard] and guild

    return (await rig.until(new_server)).channel()


async def clocks_wait_for(rig, games, shards, short_clocks):
    """Start a short clock in each game just as the shards go down."""
    moves = [await game.next_move() for game in games]
    short_clocks(move=0.1)
    async with rig.commits_held():
        await rig.under_way(*(game.tap(*move) for game, move in zip(games, moves, strict=True)))
        for shard in shards:
            rig.discord.gateways[shard].drop(stay_down=True)
        await rig.until(lambda: not any(map(rig.bot.shard_is_open, shards)))
    await rig.until(lambda: all(game.turns for game in games))
    await past(rig, 0.7)
    assert [len(game.turns) for game in games] == [1] * len(games)

    for shard in shards:
        rig.discord.gateways[shard].restore()
    await rig.until(lambda: all(map(timed_out, games)))


async def test_with_three_shards_down_every_clock_waits(rig, short_clocks, patient_disk):
    rig.discord.use_shards(3)
    await rig.run()
    games = [await rig.game(await channel_on(rig, shard)) for shard in range(3)]

    await clocks_wait_for(rig, games, range(3), short_clocks)


async def test_a_seat_follows_its_hand_to_another_shard(rig, short_clocks, patient_disk):
    rig.discord.use_shards(3)
    await rig.run()
    game = await rig.game(await channel_on(rig, 0))
    mover, _ = await game.next_move()
    (defender,) = set(game.people) - {mover}

    await defender.slash(await channel_on(rig, 2), "durak hand")

    await clocks_wait_for(rig, [game], [2], short_clocks)


@pytest.mark.parametrize("hours", [1, -1])
async def test_a_step_of_the_systems_clock_changes_nothing(rig, short_clocks, monkeypatch, hours):
    monkeypatch.setattr(limits, "TAP_SECONDS", 0.5)
    await rig.run()
    game = await rig.game()
    mover, _ = await game.next_move()
    (other,) = set(game.people) - {mover}
    deadline, true_time = game.deadline(mover), discord.utils.utcnow
    for _ in range(limits.TAPS):
        other.refresh(game.hand(other))

    monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() + timedelta(hours=hours))

    # A vote sets the table's alarm anew, and gets through once the burst of taps is forgotten.
    while "Stop with no result" not in game.hand(mover).text:
        await other.slash(game.channel, "durak stop")
        await past(rig, 0.2)
    assert (game.turns, game.deadline(mover)) == ([], deadline)
    short_clocks(move=0.1)
    await game.move()
    await rig.until(lambda: timed_out(game))
