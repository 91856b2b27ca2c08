"""What the workers and a live table cost, and whether finished games leave anything behind."""

import asyncio
import itertools
import random
import sys
from pathlib import Path

import psutil

from tests.process.launcher import tuned
from tests.soak.player import buttons, pick
from tools.bench.floor import Floor

AT_ONCE = 10
# Nobody plays this fast, so what would slow it down or stretch the run is shortened or lifted.
BRISK_CONSTANTS = {
    "bot.tables.limits.TAPS": 10**6,
    "bot.tables.timing.CLOSED_LINGER": 2,
    "bot.chat.delivery.load.FULL": 10,
}


async def workers(_options):
    """Through the `durak` script, which each worker imports again."""
    command = [Path(sys.executable).with_name("durak")]
    async with Floor.open(process={"command": command}) as floor:
        print(f"  idle: {floor.bot.memory() / 2**20:.0f} MB")
        table = await floor.deal(await floor.channel(), computers=1, level="expert")
        (person,), main, rng = table.people, psutil.Process(floor.bot.pid), random.Random(1)
        # One worker for moves, one for hints, and Python's tracker of their resources.
        while len(main.children()) < 3:
            hand = person.private[-1]
            for button in filter(None, [*buttons(hand, "hint"), pick(hand, rng)]):
                await person.tap(hand, button)
            await asyncio.sleep(2)
        await asyncio.sleep(10)
        each = [p.memory_full_info() for p in (main, *main.children())]
        print(
            f"  after an expert's move and a hint: {sum(m.rss for m in each) / 2**20:.0f} MB"
            f" ({' + '.join(f'{m.rss / 2**20:.0f}' for m in each)}),"
            f" of which {sum(m.uss for m in each) / 2**20:.0f} MB is shared with no other process"
        )


async def live_tables(options):
    for count in options.tables or (600,):
        async with Floor.open() as floor:
            # The first tables pay for caches and buffers that all the others share.
            await floor.seat(200)
            async with floor.playing():
                before = (await floor.measure(options.seconds)).memory
            await floor.seat(count)
            async with floor.playing():
                after = (await floor.measure(options.seconds)).memory
        print(
            f"  {before / 2**20:.0f} MB at 200 tables, {after / 2**20:.0f} MB at {200 + count}:"
            f" {(after - before) / count / 1024:.0f} KB a table"
        )


async def churn(options):
    """Whole games, each at its own table with its own people, played as fast as they will go."""
    (games,) = options.games or (2000,)
    async with Floor.open(token_life=120, process=tuned(BRISK_CONSTANTS)) as floor:
        begun, rng = itertools.count(1), random.Random(1)

        async def play(channel):
            while (number := next(begun)) <= games:
                table = await floor.deal(channel)
                await _play_out(floor, table.people, rng)
                for person in table.people:
                    await person.slash(channel, "durak leave")
                if number % (games // 10) == 0:
                    print(f"  {number:,} games: {floor.bot.memory() / 2**20:.0f} MB", flush=True)

        await asyncio.gather(*[play(await floor.channel()) for _ in range(AT_ONCE)])
        assert floor.bot.output.count("finished, played") == games


async def _play_out(floor, people, rng):
    hands = {person: person.private[-1] for person in people}
    while not all(buttons(hand, "rematch") for hand in hands.values()):
        taps = [(person, pick(hand, rng)) for person, hand in hands.items()]
        if taps := [tap for tap in taps if tap[1]]:
            person, button = taps[0]
            await person.tap(hands[person], button)
        else:
            await asyncio.sleep(0.005)
