"""Moves at other tables while one person with a long past asks for heavy work."""

import asyncio
import contextlib
import sqlite3
import tempfile
import time
from pathlib import Path

from db.connection import Database
from db.files import backups_of
from tests.process.launcher import tuned
from tools.bench.floor import Floor, spread
from tools.bench.history import fill

THEIR_GAMES = 5000
EAGER = tuned({"db.backups.LOOK_SECONDS": 1}, pace={})

# Spread over the whole file, and nearly each against another person.
VETERAN = """
CREATE TEMP TABLE theirs AS SELECT game_id, user_id AS rival_id FROM results
    WHERE seat = 1 AND game_id % :step = 0;
UPDATE results SET user_id = :id WHERE seat = 0 AND game_id % :step = 0;
INSERT OR IGNORE INTO ratings SELECT :id, scope, game_id, 1000
    FROM theirs, (SELECT 0 AS scope UNION SELECT :guild);
UPDATE standings SET games = :games, wins = :games WHERE user_id = :id;
INSERT OR IGNORE INTO rivals SELECT rival_id, scope, :id, 'Ann', 1, 0, 1, 1
    FROM theirs, (SELECT 0 AS scope UNION SELECT :guild);
INSERT OR IGNORE INTO pairs (user_id, scope, rival_id)
    SELECT user_id, scope, rival_id FROM rivals WHERE rival_id = :id
"""


async def _beside(floor, title, work, seconds=10):
    measuring, peak = asyncio.create_task(floor.measure(seconds)), 0
    began, working = time.monotonic(), asyncio.create_task(work)
    working.add_done_callback(lambda _: print(f"    {title}: {time.monotonic() - began:.1f} s"))
    while not (measuring.done() and working.done()):
        peak = max(peak, floor.bot.memory())
        await asyncio.sleep(0.2)
    await working
    moves = measuring.result()
    print(
        f"      {moves.taps} moves, {moves.unanswered} unanswered, {spread(moves.answers)};"
        f" at most {peak / 2**20:.0f} MB",
        flush=True,
    )


async def _ask_often(person, channel):
    asked = []
    for _ in range(20):
        asked.append(asyncio.ensure_future(person.slash(channel, "durak data")))
        await asyncio.sleep(0.25)
    await asyncio.gather(*asked)


async def _forget(discord, person, channel):
    asked = (await person.slash(channel, "durak forget")).message
    await person.tap(asked, "Erase my data")
    await discord.until(lambda: "Your data is" in asked.text, 120)


async def _manage(discord, manager, channel, game):
    exported = (await manager.slash(channel, "durak-admin export")).message
    await discord.until(lambda: exported.attachments, 120)
    asked = (await manager.slash(channel, "durak-admin void", number=game)).message
    await discord.until(lambda: asked.buttons, 120)
    await manager.tap(asked, "Void it")
    await discord.until(lambda: "taken back" in asked.text, 120)


async def _back_up(discord, path):
    (daily,) = await discord.until(lambda: list(backups_of(path).glob("*daily.sqlite3")), 120)
    await asyncio.to_thread(daily.unlink)
    await discord.until(daily.exists, 120)


async def heavy(options):
    for games in options.games or (200_000,):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "durak.sqlite3")
            database = Database(path)
            await database.open()
            await database.close()
            async with Floor.open(database=path, process=EAGER) as floor:
                guild, veteran = floor.discord.guild(), floor.discord.person("Ann")
                channel, step = guild.channel(), games // THEIR_GAMES - 1
                guild.permit(manager := floor.discord.person("Vera"), manage_guild=True)
                await floor.bot.terminate()
                fill(path, games, guild, [veteran])
                values = {"id": veteran.id, "guild": guild.id, "games": THEIR_GAMES}
                with contextlib.closing(sqlite3.connect(path)) as connection, connection:
                    for statement in VETERAN.split(";"):
                        connection.execute(statement, values | {"step": step})
                await floor.bot.start()
                await floor.seat((options.tables or [60])[0])
                async with floor.playing():
                    await _beside(floor, "nothing", asyncio.sleep(0))
                    await _beside(floor, "/durak data 20 times", _ask_often(veteran, channel), 15)
                    await _beside(floor, "the daily backup", _back_up(floor.discord, path), 15)
                    managing = _manage(floor.discord, manager, channel, step)
                    await _beside(floor, "an export and a voiding", managing, 15)
                    forgetting = _forget(floor.discord, veteran, channel)
                    await _beside(floor, "/durak forget", forgetting, 20)
