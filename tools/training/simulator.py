"""Compiles `selfplay.c` and calls it."""

import ctypes
import math
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from bot.ai.feature_table import FIRST_ROW, GROUPS, ROWS
from bot.ai.network import SHAPES, WIDTHS, Floats, Network
from bot.engine import Rules
from bot.engine.rules import OPTIONS
from tools.training.tables import Table

COMPILER = os.environ.get("CC", "cc")
FAST = ("-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math")
WEIGHTS = sum(map(math.prod, SHAPES))
CACHE_LINE = 64
STRIDE = math.ceil(WEIGHTS / 16) * 16
"""The floats in a `Weights`, which is padded to whole cache lines."""


class Learner:
    """One network as `network.h` lays it out: the weights, their gradient and Adam's averages."""

    def __init__(self, network: Network) -> None:
        size = 4 * STRIDE + ROWS + 1
        spacious = np.zeros(size + CACHE_LINE, np.float32)
        start = -spacious.ctypes.data % CACHE_LINE // spacious.itemsize
        self.memory: Floats = spacious[start : start + size]
        self.memory[:WEIGHTS] = np.concatenate([layer.ravel() for layer in network.layers])
        # A variance that starts at 0 would make the first steps huge.
        self.memory[3 * STRIDE : 4 * STRIDE] = 0.1

    @staticmethod
    def untrained(rng: np.random.Generator) -> "Learner":
        spreads = [0.03, *(width**-0.5 for width in WIDTHS)]
        layers = [rng.normal(0, s, shape) for s, shape in zip(spreads, SHAPES, strict=True)]
        return Learner(Network([layer.astype(np.float32) for layer in layers]))

    def network(self) -> Network:
        ends = np.cumsum([math.prod(shape) for shape in SHAPES])
        parts = np.split(self.memory[:WEIGHTS].copy(), ends[:-1])
        return Network([part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)])


class Simulator:
    """The compiled self-play code."""

    def __init__(self, flags: Sequence[str] = FAST) -> None:
        source = Path(__file__).with_name("selfplay.c")
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "generated.h").write_text(_header())
            built = f"{folder}/selfplay.so"
            command = [COMPILER, *flags, "-shared", "-fPIC", "-I", folder, str(source)]
            subprocess.run([*command, "-o", built, "-lm"], check=True)
            self.library = ctypes.CDLL(built)
        self.library.play_games.restype = ctypes.c_double
        self.library.follow_score.restype = self.library.follow_judge.restype = ctypes.c_float

    def play(
        self,
        tables: Sequence[Table],
        learners: Sequence[Learner],
        rivals: Sequence[Learner] | None,
        *,
        rate: float,
        noise: float,
        seed: int,
    ) -> float:
        """Play a game at each table and learn from it. Returns the learners' mean score."""
        total: float = self.library.play_games(
            np.array([table_fields(*table) for table in tables], np.int32).ctypes,
            len(tables),
            pointers(learners),
            pointers(rivals) if rivals else None,
            ctypes.c_float(rate),
            ctypes.c_float(noise),
            ctypes.c_uint64(seed),
        )
        return total / len(tables)


def table_fields(rules: Rules, seats: int) -> list[int]:
    """The `Table` of `rules.h`."""
    return [
        seats,
        rules.deck,
        OPTIONS["transfer"].index(rules.transfer),
        rules.pace == "in_turn",
        rules.throw_after_take,
        rules.first_bout_limit,
        rules.throwers == "neighbours",
        rules.first_bout_transfer,
        rules.teams,
    ]


def pointers(learners: Sequence[Learner]) -> Any:
    return (ctypes.c_void_p * len(learners))(*(each.memory.ctypes.data for each in learners))


def _header() -> str:
    """The network's sizes, and for each group of features a macro that does what `row` does."""
    first, second, third = WIDTHS
    lines = [f"enum {{ ROWS = {ROWS}, FIRST = {first}, SECOND = {second}, THIRD = {third} }};"]
    for group, sizes in GROUPS.items():
        names, offset = "abcdefgh"[: len(sizes)], "0"
        for name, size in zip(names, sizes, strict=True):
            offset = f"({offset}) * {size} + MIN((int)({name}), {size - 1})"
        add = f"out->rows[out->count++] = {FIRST_ROW[group]} + {offset}"
        lines.append(f"#define ADD_{group.upper()}({', '.join(names)}) ({add})")
    return "\n".join(lines) + "\n"
