"""CPU and bytes a picture, over positions from seeded games, here and in a release."""

import argparse
import contextlib
import importlib.util
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
TABLES = (("throw-in", 2), ("throw-in", 4), ("transfer", 2), ("orderly", 6))
GAMES, ROUNDS = 24, 5
BOARD_EVERY = 8
NAMES = ("Ann", "Владимир", "xX_Dragon_Xx", "李明", "Kate 🔥", "Олексій")


def positions():
    """For each kind of picture, its function and the arguments of each call."""
    # Imported here, so that only a worker loads `bot`, from the tree that it was given.
    from bot.ai import choose_move
    from bot.art.ending import ending_picture
    from bot.art.table import bout_picture, table_picture
    from bot.engine import PRESETS, Game, shuffled_deck

    rng, views, endings = random.Random(1), [], []
    for preset, seats in TABLES * (GAMES // len(TABLES)):
        game = Game.deal(PRESETS[preset], seats, shuffled_deck(PRESETS[preset].deck, rng))
        while not game.over:
            views.append(game.view(rng.choice(game.waiting_for)))
            game = game.play(views[-1].seat, choose_move(views[-1], "normal", rng))
        endings.append(([card for seat in game.duraks for card in game.hands[seat]], ()))
    views = views[::BOARD_EVERY]
    bouts = [(view.bout.attacks, view.bout.covers, view.trump, view.stock) for view in views]
    return {
        "board": (table_picture, boards(views)),
        "bout": (bout_picture, bouts[::4]),
        "ending": (ending_picture, endings),
    }


def boards(views):
    """The arguments of each view's picture: with its players, in a tree that draws them."""
    if not importlib.util.find_spec("bot.art.players"):
        return [(view,) for view in views]
    from bot.screens import board
    from bot.screens.translator import Translator
    from bot.tables.seat import Seat

    say, seats = Translator("en"), [Seat(name) for name in NAMES]
    return [board.picture(say, v, seats[: len(v.hand_sizes)]).arguments for v in views]


def work():
    """Answers each kind named on stdin with its mean CPU milliseconds and bytes."""
    kinds = positions()
    for kind in sys.stdin:
        draw, calls = kinds[kind.strip()]
        began = time.process_time()
        size = sum(len(draw(*arguments)) for arguments in calls)
        spent = time.process_time() - began
        print(json.dumps([1000 * spent / len(calls), size / len(calls)]), flush=True)


def worker(tree):
    """This very file, run with the `bot` in `tree`."""
    return subprocess.Popen(
        [sys.executable, "-P", __file__, "--worker"],
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(process, kind):
    print(kind, file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def report(workers, kind):
    # The workers take turns, so that the machine's other load falls on both alike.
    rounds = [[ask(process, kind) for process in workers.values()] for _ in range(1 + ROUNDS)]
    print(kind)
    for name, ((first, size), *later) in zip(workers, zip(*rounds, strict=True), strict=True):
        cpu = statistics.median(cpu for cpu, _ in later)
        print(f"  {name}: {cpu:.2f} ms, {size:,.0f} bytes; {first:.2f} ms in the first round")
    if len(workers) == 2:
        ratios = sorted(ours / theirs for (ours, _), (theirs, _) in rounds[1:])
        print(f"  CPU ratio {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def main(revision=None):
    # Imported here, as a release's worker has no `tools`.
    from tools.bench.cpu import unpacked

    with contextlib.ExitStack() as stack:
        trees = {"this tree": ROOT}
        if revision:
            trees[revision] = stack.enter_context(unpacked(revision))
        workers = {name: stack.enter_context(worker(tree)) for name, tree in trees.items()}
        for kind in ("board", "bout", "ending"):
            report(workers, kind)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.bench.pictures", description=__doc__)
    parser.add_argument("revision", nargs="?", help="a git revision to compare with")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.worker:
        work()
    else:
        main(options.revision)
