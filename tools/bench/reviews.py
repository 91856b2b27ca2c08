"""Times reviews through the bot's own workers: python -m tools.bench.reviews"""

import argparse
import asyncio
import itertools
import random
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

from tqdm import tqdm

from bot.ai import choose_move
from bot.ai.coach import advise, missed_wins
from bot.ai.workers import WorkerPool
from bot.engine import Game, Rules, shuffled_deck
from bot.features.reviews.analyst import Analyst
from bot.features.reviews.slips import SlipStore
from bot.records.games import Finisher, PastGame, Turn
from bot.records.past import as_played
from bot.tables.work_queue import WorkQueue
from db.connection import Database

TABLES = {
    "two seats": (Rules(), 2),
    "two seats, transfer, 52 cards": (Rules(deck=52, transfer="play"), 2),
    "teams of two": (Rules(teams=True), 4),
    "six seats, 52 cards": (Rules(deck=52), 6),
}
REVIEWERS, PROBES = 10, 100
IDS = itertools.count()


def played(rules: Rules, seats: int, rng: random.Random) -> PastGame:
    """Between `normal` players."""
    deck = shuffled_deck(rules.deck, rng)
    game, turns = Game.deal(rules, seats, deck), []
    while not game.over:
        seat = game.waiting_for[0]
        turns.append(Turn(seat, choose_move(game.view(seat), "normal", rng)))
        game = game.play(seat, turns[-1].move)
    return PastGame(next(IDS), 0, rules, (Finisher(1, "", None, None),) * seats, deck, tuple(turns))


async def timed(work: Awaitable[object]) -> float:
    started = time.perf_counter()
    await work
    return time.perf_counter() - started


def report(name: str, seconds: list[float]) -> None:
    print(f"{name:<45}median {1000 * median(seconds):6.0f} ms, most {1000 * max(seconds):6.0f} ms")


async def main(games: int, path: Path) -> None:
    database = Database(path)
    await database.open()
    workers, rng = WorkerPool(), random.Random(1)
    queue = WorkQueue(workers)
    analyst = Analyst(queue, SlipStore(database))
    duels = [played(Rules(), 2, rng) for _ in range(REVIEWERS)]
    report("first review, which starts the worker", [await timed(analyst.review(1, duels[0], 0))])
    for name, (rules, seats) in TABLES.items():
        pasts = (played(rules, seats, rng) for _ in tqdm(range(games), leave=False, disable=None))
        report(name, [await timed(analyst.review(1, past, 0)) for past in pasts])
    pasts = (played(Rules(), 2, rng) for _ in range(games))
    searches = (queue.run(1, missed_wins, *as_played(past, 0)) for past in pasts)
    report("missed wins of one duel", [await timed(search) for search in searches])

    async def keep_reviewing(user_id: int, past: PastGame) -> None:
        while True:
            await analyst.review(user_id, past._replace(id=next(IDS)), 0)

    view = duels[0].start.view(duels[0].start.bout.lead)
    await workers.choose(view, "expert")
    for count in (0, REVIEWERS):
        load = [asyncio.create_task(keep_reviewing(n + 2, duels[n])) for n in range(count)]
        moves = [await timed(workers.choose(view, "expert")) for _ in range(PROBES)]
        hints = [await timed(workers.advise(0, advise, view)) for _ in range(PROBES)]
        report(f"expert's lead, beside {count} reviews", moves)
        report(f"a hint, beside {count} reviews", hints)
        for task in load:
            task.cancel()
    workers.close()
    await database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.bench.reviews", description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="a table (default: %(default)s)")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(parser.parse_args().games, Path(folder, "durak.sqlite3")))
