"""Records and start-up on a database with a long past."""

import asyncio
import contextlib
import random
import sqlite3
import tempfile
import time
from pathlib import Path

from bot.ai import choose_move
from bot.engine import Game, Rules, shuffled_deck
from bot.records.games import Turn
from bot.records.periods import period
from db import notation
from db.connection import Database
from tools.bench.floor import Floor, spread

GAMES_A_PERSON = 20
ASKERS = 40

# The hardest case: one server holds everybody, all are listed everywhere, and all played today.
FILL = """
CREATE TEMP TABLE played AS
    WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < :games)
    SELECT id, :first + id % :people AS winner,
           :first + (id + 1 + abs(random()) % 50) % :people AS loser FROM n;
INSERT INTO games SELECT id, 't' || id, 1, :now, 'played', :rules, :deck, :turns, NULL, NULL
    FROM played;
INSERT INTO server_games SELECT id, :guild, 'people', NULL, '[]', 0 FROM played;
INSERT INTO results SELECT id, 0, winner, 'Ann', NULL, 'win', NULL, 0 FROM played;
INSERT INTO results SELECT id, 1, loser, 'Bob', NULL, 'durak', NULL, 0 FROM played;
CREATE TEMP TABLE scopes AS SELECT 0 AS scope UNION ALL SELECT :guild;
CREATE TEMP TABLE categories AS
    SELECT 'people' AS category, '' AS period
    UNION ALL SELECT 'day', :day UNION ALL SELECT 'week', :week;
INSERT INTO ratings SELECT user_id, scope, game_id, 900 + abs(random()) % 400 FROM results, scopes;
INSERT INTO standings
    SELECT user_id, scope, category, period, 1, 500 + abs(random()) % 1000, 'Ann', games,
           games - durak, durak, 0, 0, 1, 3, games - durak, 8
    FROM (SELECT user_id, count(*) AS games, sum(outcome = 'durak') AS durak FROM results
          GROUP BY user_id), scopes, categories;
INSERT INTO rivals SELECT loser, scope, winner, 'Ann', count(*), 0, count(*), count(*)
    FROM played, scopes GROUP BY loser, scope, winner;
INSERT INTO pairs (user_id, scope, rival_id) SELECT user_id, scope, rival_id FROM rivals
"""


def _a_game():
    rng = random.Random(1)
    deck = shuffled_deck(36, rng)
    game, turns = Game.deal(Rules(), 2, deck), []
    while not game.over:
        seat = game.waiting_for[0]
        turns.append(Turn(seat, choose_move(game.view(seat), "normal", rng)))
        game = game.play(seat, turns[-1].move)
    rules = notation.RULES.dump_json(Rules()).decode()
    return {"rules": rules, "deck": notation.write_deck(deck), "turns": notation.write_turns(turns)}


def fill(path, games, guild, askers):
    now, people = time.time(), max(games * 2 // GAMES_A_PERSON, 100)
    values = {"games": games, "people": people, "first": 1000, "guild": guild.id, "now": now}
    values |= {"day": period("day", now), "week": period("week", now), **_a_game()}
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA cache_size = -1000000")
        with connection:
            for statement in FILL.split(";"):
                connection.execute(statement, values)
            for number, asker in enumerate(askers):
                for table in ("results", "standings", "ratings", "rivals", "pairs"):
                    sql = f"UPDATE {table} SET user_id = ? WHERE user_id = ?"
                    connection.execute(sql, (asker.id, 1000 + number))
    print(f"  {games:,} games of {people:,} people, {path.stat().st_size / 2**20:,.0f} MB")


async def _start(floor):
    """Seconds from launch until the gateway is reached, at best of three."""
    times = []
    for _ in range(3):
        await floor.bot.terminate()
        began = time.monotonic()
        await floor.bot.start()
        times.append(time.monotonic() - began)
    return min(times)


async def _ask(askers, channel, times):
    asked = [("stats", {}), ("history", {})]
    asked += [("leaderboard", {"ranking": ranking}) for ranking in ("all", "week", "fools")]
    for asker in askers:
        for command, options in asked:
            answer = await asker.slash(channel, f"durak {command}", **options)
            assert "no finished games" not in answer.message.text
            times.setdefault(command, []).append(answer.seconds)
            await asyncio.sleep(0.05)


async def history(options):
    for games in options.games or (100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "durak.sqlite3")
            database = Database(path)
            await database.open()
            await database.close()
            async with Floor.open(database=path) as floor:
                guild = floor.discord.guild()
                channel, askers = (
                    guild.channel(),
                    [floor.discord.person("Ann") for _ in range(ASKERS)],
                )
                empty = await _start(floor)
                await floor.bot.terminate()
                fill(path, games, guild, askers)
                await floor.bot.start()
                print(f"    start-up: {await _start(floor):.2f} s; {empty:.2f} s with no history")

                await _ask(askers, channel, times := {})
                for command, seconds in times.items():
                    print(f"    /durak {command}: {spread(seconds)}")

                await floor.seat(200)
                async with floor.playing():
                    alone = await floor.measure(options.seconds / 2)
                    asking = asyncio.create_task(_ask(askers * 100, channel, {}))
                    beside = await floor.measure(options.seconds / 2)
                    asking.cancel()
                print(f"    moves at 200 tables: {spread(alone.answers)}")
                print(f"    the same beside constant queries: {spread(beside.answers)}")
                await floor.seat(800)
                print(
                    f"    start-up with 1,000 live tables: {await _start(floor):.2f} s", flush=True
                )
