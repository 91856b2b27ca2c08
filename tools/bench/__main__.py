"""The real process against the loopback stand-in. docs/benchmarks.md has the method."""

import argparse
import asyncio
import gc
import importlib
import os
import platform
from pathlib import Path

from tools.bench import (
    capacity,
    cpu,
    engine,
    heavy,
    history,
    memory,
    pauses,
    pictures,
    ratings,
    slow,
    taps,
    tournament,
)

BENCHMARKS = {
    "cpu": cpu.cpu,
    "picture": cpu.picture_cost,
    "drawing": lambda options: asyncio.to_thread(pictures.main, options.release),
    "latency": taps.latency,
    "capacity": capacity.capacity,
    "hard": taps.hard,
    "limits": taps.limits,
    "tournament": tournament.tournament,
    "workers": memory.workers,
    "memory": memory.live_tables,
    "slow": slow.slow,
    "churn": memory.churn,
    "history": history.history,
    "heavy": heavy.heavy,
    "pauses": pauses.pauses,
    "engine": engine.engine,
    "ratings": ratings.ratings,
}
for file in sorted(Path(__file__).parents[2].glob("tests/features/*/bench.py")):
    name = file.parent.name
    BENCHMARKS[name] = importlib.import_module(f"tests.features.{name}.bench").run

parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
parser.add_argument(
    "names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)} (default: all)"
)
parser.add_argument("--tables", type=int, nargs="+", help="instead of each benchmark's own counts")
parser.add_argument("--games", type=int, nargs="+", help="likewise, for churn, history and heavy")
parser.add_argument("--seconds", type=float, default=30, help="of each measurement (default: 30)")
parser.add_argument("--release", default="5a879c3", help="to compare with (default: %(default)s)")
options = parser.parse_args()
if unknown := set(options.names) - set(BENCHMARKS):
    parser.error(f"no benchmark is named {', '.join(unknown)}")

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
# The stand-in's own collections would show up as the bot's delays.
gc.set_threshold(100_000, 50, 100)
for name in options.names or BENCHMARKS:
    print(f"\n{name}", flush=True)
    asyncio.run(BENCHMARKS[name](options))
