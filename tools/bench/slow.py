"""What idle slow tables cost: at the start, in memory, and to a live table beside them."""

import asyncio
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from bot.ai import choose_move
from bot.chat.delivery.address import BOARD, Address, SavedMessage, Style
from bot.chat.delivery.store import MessageStore
from bot.engine import Rules
from bot.features.notifications import news
from bot.features.notifications.mailbox import SETTLE
from bot.features.notifications.store import Store
from bot.features.notifications.values import DM, Sent
from bot.records.deals import Shuffler
from bot.records.games import Turn
from bot.tables import dealing
from bot.tables.clock import Clock
from bot.tables.modes.channel import Channel
from bot.tables.seat import Seat
from bot.tables.table import Place, Table
from db.connection import Database
from db.tables import TableStore
from tests.standin import BotProcess, Discord
from tools.bench.floor import Floor, spread

LIVE = 20
DEALS = 200
TABLES_A_SERVER = 100
SETTLED = 0.03


async def slow(options):
    for count in options.tables or (0, 20_000):
        with tempfile.TemporaryDirectory() as folder:
            async with Discord() as discord:
                path = Path(folder, "durak.sqlite3")
                await _fill(path, discord, count)
                await _measure(path, discord, count, options.seconds)


async def _measure(path, discord, count, seconds):
    bot, began = BotProcess(discord, path), time.monotonic()
    await bot.start(timeout=600)
    try:
        ready, cpu = time.monotonic() - began, bot.cpu_seconds()
        idle, answers = await _settle(discord, bot)
        print(
            f"  {count:,} slow tables: ready in {ready:.1f} s ({cpu:.1f} s of CPU), idle after"
            f" {idle - began:.0f} s ({bot.cpu_seconds():.0f} s of CPU),"
            f" {bot.memory() / 2**20:.0f} MB,"
            f" {discord.count('send') + discord.count('edit')} messages sent or edited\n"
            f"    answer meanwhile: {spread(answers)}"
        )
        assert f"Open tables resumed: {count}." in bot.output
        floor = Floor(discord, bot)
        await floor.seat(LIVE)
        async with floor.playing():
            (await floor.measure(seconds)).report(f"{LIVE} live tables beside them")
        assert "Traceback" not in bot.output, bot.output[-3000:]
    finally:
        await bot.terminate()


async def _settle(discord, bot):
    """Games are replayed after the bot has connected, and later notifications are checked.

    Gives the time at which that ended, and the answer times of a command sent each second.
    """
    person, idle, answers = discord.person("Early"), time.monotonic(), []
    while time.monotonic() < idle + SETTLE + 2:
        before, asked = bot.cpu_seconds(), time.monotonic()
        await person.slash(person.dm, "durak games")
        answers.append(time.monotonic() - asked)
        await asyncio.sleep(1)
        if bot.cpu_seconds() - before > SETTLED:
            idle = time.monotonic()
    return idle, answers


async def _fill(path, discord, count):
    """Duels at every stage, each an hour or more into its move, four to a person, who has been
    notified."""
    database, rng = Database(path), random.Random(1)
    await database.open()
    store, boards = TableStore(database, Clock(time.time)), MessageStore(database)
    told = Store(database)
    store.row.add_mode(Channel)
    await store.load()
    games = [_part_played(rng) for _ in range(DEALS)]
    for first in range(0, count, TABLES_A_SERVER):
        channel, writes = discord.guild().channel(), []
        place = Place(channel.id, channel.guild.id, has_access=True)
        for number in range(first, min(count, first + TABLES_A_SERVER)):
            people = (10**17 + number // 4 * 2, 10**17 + number // 4 * 2 + 1)
            table = replace(
                games[number % DEALS],
                id=f"{number:012x}",
                mode=Channel(place, number - first + 1),
                host=people[0],
                seats=tuple(Seat(f"Player {n}", n, guild_id=place.guild_id) for n in people),
                since=time.time() - rng.uniform(3600, 20 * 3600),
            )
            board = SavedMessage(table.id, BOARD, Address(channel.id, number + 1), Style("en"))
            writes += [store.save(None, table), boards.save(board)]
            for user_id in people:
                _note_told(told.reader(user_id), table, user_id)
        await asyncio.gather(*writes)
    await asyncio.gather(*(told.save(user_id, told.reader(user_id)) for user_id in told.people))
    await store.waits.note_uptime()
    await database.close()


def _note_told(reader, table, user_id):
    if item := news.waiting(table, user_id, 0, public=False):
        sent = reader.sent.setdefault(DM, Sent(user_id, time.time(), {}, user_id, unsure=False))
        sent.marks[item.mark] = item.clock.deadline


def _part_played(rng):
    shuffler, seats = Shuffler(), (Seat("Ann", 10), Seat("Bob", 11))
    lobby = Table("", Channel(Place(1, 1, True)), 10, Rules(), seats, time.time(), "day")
    table = dealing.deal(replace(lobby, secret=shuffler.new_secret()), shuffler)
    plays = [table.play]
    while not (game := plays[-1].game).over:
        seat = game.waiting_for[0]
        plays.append(plays[-1].after(Turn(seat, choose_move(game.view(seat), "normal", rng))))
    return replace(table, play=rng.choice(plays[:-1]))
