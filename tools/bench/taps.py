"""How quickly taps are answered."""

import re
import time

from tools.bench.floor import Floor


async def latency(options):
    for count in options.tables or (20, 500):
        async with Floor.open() as floor:
            await floor.seat(count)
            async with floor.playing():
                (await floor.measure(options.seconds)).report(f"{count} tables")


async def hard(options):
    for count in options.tables or (200,):
        for level in ("normal", "hard"):
            async with Floor.open() as floor:
                await floor.seat(count - count // 10)
                await floor.seat(count // 10, computers=2, level=level)
                async with floor.playing():
                    measured = await floor.measure(options.seconds)
            measured.report(f"{count} tables, the others' times beside {count // 10} of {level}")


async def limits(options):
    for count in options.tables or (500,):
        async with Floor.open() as floor:
            await floor.seat(count)
            # As after a quarter of an hour: every board edit now counts toward the global limit.
            for table in floor.tables:
                table.board.expire_tokens()
            for table in floor.tables:
                for person in table.people:
                    await person.refresh(person.private[-1])
            floor.discord.rate_limits, floor.discord.latency = True, (0.03, 0.09)
            async with floor.playing():
                measured = await floor.measure(options.seconds)
            stopped = time.monotonic()
            behind = sum(map(_behind, floor.tables))
            await floor.discord.until(lambda: not any(map(_behind, floor.tables)), 120)
            measured.report(f"{count} tables, rate limits on, 30 to 90 ms of network")
            print(
                f"    429s: {floor.discord.count(status=429)}; {behind} boards were behind, and"
                f" caught up {time.monotonic() - stopped:.0f} s after the last tap"
            )


def _behind(table):
    """The board's stock and hand sizes differ from those on a hand."""
    board, hand = (
        re.findall(r"(?:stock |\*\*)(\d+)", message.text)
        for message in (table.board, table.people[0].private[-1])
    )
    return board != hand
