"""What a live table costs, and whether finished games leave anything behind."""

import asyncio

from tests.soak.player import buttons
from tools.bench.floor import Floor

AT_ONCE = 10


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
    """Each game has its own table and people: a deal, a move, and then one of them leaves."""
    (games,) = options.games or (10_000,)
    async with Floor.open(token_life=120) as floor:
        channels = [await floor.channel() for _ in range(AT_ONCE)]

        async def game(channel):
            table = await floor.deal(channel)
            hands = {person: person.private[-1] for person in table.people}
            lead = await floor.discord.until(
                lambda: next((p for p, hand in hands.items() if buttons(hand, "move")), None)
            )
            await lead.tap(hands[lead], buttons(hands[lead], "move")[0])
            for person in table.people:
                await person.slash(channel, "durak leave")

        for played in range(AT_ONCE, games + 1, AT_ONCE):
            await asyncio.gather(*map(game, channels))
            if played % (games // 10) < AT_ONCE:
                print(f"  {played:,} games: {floor.bot.memory() / 2**20:.0f} MB", flush=True)
        assert floor.bot.output.count("finished, conceded") == played
