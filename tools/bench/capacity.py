"""How many busy tables this machine holds, and what happens when twice as many are asked for."""

import asyncio

from tools.bench.floor import Floor

ARRIVALS = 20
"""New tables a second."""


async def capacity(options):
    async with Floor.open() as floor, floor.playing():
        asked = refused = 0
        full_at = None
        opening = set()

        async def ask():
            nonlocal refused, full_at
            if table := await floor.deal(await floor.channel()):
                floor.add(table)
            else:
                refused, full_at = refused + 1, full_at or len(floor.tables)

        async def arrive_until(enough):
            nonlocal asked
            while not enough():
                asked += 1
                opening.add(asyncio.create_task(ask()))
                await asyncio.sleep(1 / ARRIVALS)

        await arrive_until(lambda: full_at)
        print(f"  the first table was refused with {full_at} playing", flush=True)
        arriving = asyncio.create_task(arrive_until(lambda: asked >= 2 * full_at))
        measured = await floor.measure(max(options.seconds, (2 * full_at - asked) / ARRIVALS))
        await asyncio.gather(arriving, *opening)
        measured.report(f"{asked} tables asked for, {len(floor.tables)} playing, {refused} refused")
