"""CPU a tap, in this tree and in a release, which run at the same time under equal loads."""

import asyncio
import contextlib
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.bench.floor import Floor, Measured

ROOT = Path(__file__).parents[2]
TABLES = (16, 100)
"""Few enough for boards to have pictures, and enough for them to be text."""
ROUNDS = 5

FULL_CORE = 0.6
LATE = 1.0
DROPPED = 7.0
"""Seconds behind a move. A board trails by up to 5, and by 7.5 or more once the bot is strained."""


def objections(runs):
    """Why these runs, by name, cannot be compared. A bot that does less would look cheaper."""
    for name, run in runs.items():
        if run.cpu > FULL_CORE * run.seconds:
            yield f"{name} used {run.cpu / run.seconds:.0%} of a core"
        if run.unanswered or not run.answers or max(run.answers) > LATE:
            yield f"{name} answered late, or not at all"
        if not run.board_edits or max(run.boards, default=0) > DROPPED:
            yield f"{name} let its boards fall behind"
    shares = [run.pictures / run.board_edits for run in runs.values() if run.board_edits]
    if shares and min(shares) < 0.9 and max(shares) > 0.1:
        yield "some boards lost their pictures, and others did not"


def verdict(rounds):
    """`rounds` has each run's measurements, by name: this tree's, and then the release's."""
    runs = {name: Measured.total(parts) for name, parts in rounds.items()}
    if reasons := list(objections(runs)):
        return f"no ratio: {'; '.join(reasons)}"
    each = [_ratio(*pair) for pair in zip(*rounds.values(), strict=True)]
    return f"CPU ratio {_ratio(*runs.values()):.2f} ({min(each):.2f} to {max(each):.2f} by round)"


def _ratio(ours, theirs):
    return ours.cpu / ours.taps / (theirs.cpu / theirs.taps)


@contextlib.contextmanager
def unpacked(revision):
    """A folder with a release and the libraries that it pins, to put on PYTHONPATH."""
    paths = ["bot", "cogs", "db", "requirements.txt"]
    archive = subprocess.check_output(["git", "archive", revision, *paths], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        install = ["uv", "pip", "install", "--quiet", "--python", sys.executable, "--target", "."]
        subprocess.check_call([*install, "--requirement", "requirements.txt"], cwd=folder)
        yield folder


async def cpu(options):
    with unpacked(options.release) as release:
        for count in options.tables or TABLES:
            trees = {"this tree": ROOT, options.release: release}
            rounds = await _side_by_side(trees, count, options.seconds)
            for name, parts in rounds.items():
                Measured.total(parts).report(f"{count} tables, {name}")
            print(f"  {verdict(rounds)}", flush=True)


async def picture_cost(options):
    """What a board's picture adds, upload included, over the same games with text boards."""
    with unpacked(options.release) as release:
        trees = {"this tree": ROOT, options.release: release}
        trees |= {f"{name}, text": tree for name, tree in trees.items()}
        rounds = await _side_by_side(trees, TABLES[0], 8 * options.seconds)
    runs, costs = {name: Measured.total(parts) for name, parts in rounds.items()}, []
    for name in ("this tree", options.release):
        run, text = runs[name], runs[f"{name}, text"]
        if reasons := [*objections({name: run}), *objections({f"{name}, text": text})]:
            print(f"  no ratio: {'; '.join(reasons)}")
            return
        costs.append((run.cpu - text.cpu * run.taps / text.taps) / run.pictures)
        print(f"  {name}: {costs[-1] * 1e3:.2f} ms for each of {run.pictures} pictures")
    print(f"  CPU ratio {costs[0] / costs[1]:.2f}")


async def _side_by_side(trees, count, seconds):
    """At the same time, so that whatever else the machine is doing falls on both alike."""
    async with contextlib.AsyncExitStack() as stack:
        floors = [
            await stack.enter_async_context(Floor.open(process={"env": {"PYTHONPATH": tree}}))
            for tree in trees.values()
        ]
        for name, floor in zip(trees, floors, strict=True):
            floor.permissions["attach_files"] = not name.endswith(", text")
            if trees[name] != ROOT:  # A release breaks rules that the stand-in has learnt since.
                stack.callback(floor.discord.violations.clear)
        await asyncio.gather(*(floor.seat(count) for floor in floors))

        async def play(floor):
            async with floor.playing():
                return [await floor.measure(seconds / ROUNDS) for _ in range(ROUNDS)]

        return dict(zip(trees, await asyncio.gather(*map(play, floors)), strict=True))
