"""Dealing a round of 128, with Discord's rate limits and a network's delays."""

import asyncio
import contextlib
import sqlite3
import time
from collections import Counter

from tests.soak.player import buttons
from tools.bench.floor import Floor, spread

JOINS_A_SECOND = 16


async def tournament(options):
    for seats, asleep in ((4, False), (2, False), (4, True)):
        async with Floor.open(rate_limits=True, latency=(0.03, 0.09)) as floor:
            print(f"  tables of {seats}" + (", every token dead" if asleep else ""), flush=True)
            await _deal(floor.discord, floor.bot, seats, asleep)


async def _deal(discord, bot, seats, asleep):
    # Here, so that the other benchmarks run in a bot that has no tournaments.
    from bot.features.tournaments.tournament import MOST

    channel = discord.guild().channel()
    organiser, *others = people = [discord.person(f"Player {n}") for n in range(MOST)]
    board = (await organiser.slash(channel, "durak tournament", seats=seats)).message
    for person in others:
        person.tap(board, "Join")
        await asyncio.sleep(1 / JOINS_A_SECOND)
    await discord.until(lambda: f"{MOST} of" in board.text and all(p.private for p in people), 60)
    await asyncio.sleep(5)  # The lobby's own requests leave the limits' windows.
    if asleep:
        # In place of a quarter of an hour of waiting.
        await _restart_without_tokens(discord, bot)

    dealt, called = {}, {}

    @discord.on_message
    def note(message):
        if message.owner and any(
            ":card:" in b.custom_id or ":move:" in b.custom_id for b in message.buttons
        ):
            dealt.setdefault(message.owner, time.monotonic() - began)
        for person in people if message.owner is None and not message.deleted else ():
            if person.mention in message.text and person not in called:
                called[person] = time.monotonic() - began
                delay = len(called) / JOINS_A_SECOND
                asyncio.get_running_loop().call_later(delay, _answer, person, message)

    before, outcomes = Counter(discord.requests), Counter(discord.outcomes)
    cpu, began = bot.cpu_seconds(), time.monotonic()
    await organiser.tap(board, "Start")
    await discord.until(lambda: len(dealt) == MOST and "⏳" not in board.text, 120)
    await asyncio.sleep(2)
    made = Counter(discord.requests) - before
    if called:
        print(f"    {len(called)} mentioned: {spread(list(called.values()))}")
    print(
        f"    cards in hand: {spread(list(dealt.values()))}; {bot.cpu_seconds() - cpu:.1f} s of CPU"
    )
    print(f"    {made.total()} requests: {', '.join(f'{n} {k} {s}' for (k, s), n in made.items())}")
    print(f"    taps: {dict(Counter(discord.outcomes) - outcomes)}")
    print(
        f"    429s: {sum(n for (_, status), n in made.items() if status == 429)} in the deal,"
        f" {sum(n for (_, status), n in before.items() if status == 429)} before it",
        flush=True,
    )


def _answer(person, call):
    person.tap(call, buttons(call, "t_panel")[0])


async def _restart_without_tokens(discord, bot):
    await bot.terminate()
    discord.expire_tokens()
    with contextlib.closing(sqlite3.connect(bot.database_path)) as database, database:
        database.execute("UPDATE screens SET expires_at = 0")
    await bot.start()
