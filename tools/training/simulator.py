"""Compiles `selfplay.c` and calls it."""

import ctypes
import math
import os
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bot.ai.feature_table import FIRST_ROW, GROUPS, ROWS
from bot.ai.network import SHAPES, STACKS, WIDTHS, Floats, Network
from bot.engine import Rules
from bot.engine.rules import OPTIONS
from tools.training.tables import Table

SOURCE = Path(__file__).with_name("selfplay.c")
COMPILER = os.environ.get("CC", "cc")
FAST = ("-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math")
CACHE_LINE = 16
"""In floats."""
FIRST_LAYER = math.prod(SHAPES[0])
STACK = math.ceil(sum(math.prod(shape[1:]) for shape in SHAPES[1:]) / CACHE_LINE) * CACHE_LINE
WEIGHTS = FIRST_LAYER + STACKS * STACK
GRAIN = 1 / 1024


class Learner:
    """A `Network` of `network.h`: the weights, Adam's two averages and the rounded first layer."""

    def __init__(self, network: Network) -> None:
        size = 3 * WEIGHTS + FIRST_LAYER // 2
        spacious = np.zeros(size + CACHE_LINE, np.float32)
        start = -spacious.ctypes.data // spacious.itemsize % CACHE_LINE
        self.memory: Floats = spacious[start : start + size]
        for layer, weights in zip(self.network, network, strict=True):
            layer[:] = weights
        # A variance that starts at 0 would make the first steps huge.
        self.memory[2 * WEIGHTS : 3 * WEIGHTS] = 0.01
        self.memory[3 * WEIGHTS :].view(np.int16)[:] = np.rint(network.first.ravel() / GRAIN)

    @staticmethod
    def untrained(rng: np.random.Generator) -> "Learner":
        spreads = [0.05, *(width**-0.5 for width in WIDTHS)]
        layers = [rng.normal(0, s, shape) for s, shape in zip(spreads, SHAPES, strict=True)]
        # Only the commonest features start at random, so that one never met adds no noise.
        layers[0][FIRST_ROW["rank_split"] :] = 0
        return Learner(Network(*(layer.astype(np.float32) for layer in layers)))

    @property
    def network(self) -> Network:
        """A view of the weights, which changes as they are trained."""
        stacks = self.memory[FIRST_LAYER:WEIGHTS].reshape(STACKS, STACK)
        ends = np.cumsum([math.prod(shape[1:]) for shape in SHAPES[1:]])
        parts = [self.memory[:FIRST_LAYER], *np.split(stacks, ends, axis=1)[:-1]]
        return Network(*(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)))

    @property
    def address(self) -> ctypes.c_void_p:
        return ctypes.c_void_p(self.memory.ctypes.data)


class Match(ctypes.Structure):
    """The `Match` of `selfplay.c`."""

    _fields_ = (
        ("learner", ctypes.c_void_p),
        ("rivals", ctypes.c_void_p),
        ("rate", ctypes.c_float),
        ("temperature", ctypes.c_float),
        ("rival_temperature", ctypes.c_float),
        ("random", ctypes.c_uint64),
    )


class Simulator:
    """The compiled self-play code."""

    def __init__(self, flags: Sequence[str] = FAST) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "generated.h").write_text(_header())
            built = f"{folder}/selfplay.so"
            command = [COMPILER, *flags, "-shared", "-fPIC", "-I", folder, str(SOURCE)]
            subprocess.run([*command, "-o", built, "-lm"], check=True)
            self.library = ctypes.CDLL(built)
        self.library.play_games.restype = ctypes.c_double
        self.library.follow_score.restype = self.library.follow_judge.restype = ctypes.c_float

    def play(self, match: Match, tables: Sequence[Table]) -> float:
        """Play a game at each table and learn from it. Returns the learner's mean score."""
        fields = np.array([table_fields(*table) for table in tables], np.int32)
        total: float = self.library.play_games(ctypes.byref(match), fields.ctypes, len(tables))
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


def _header() -> str:
    """The network's sizes, and for each group of features a macro that does what `row` does.

    Its twin that ends in _IF takes a condition first, and is quicker than a branch.
    """
    first, second, third = WIDTHS
    lines = [
        f"enum {{ ROWS = {ROWS}, STACKS = {STACKS} }};",
        f"enum {{ FIRST = {first}, SECOND = {second}, THIRD = {third} }};",
    ]
    for group, sizes in GROUPS.items():
        names, offset = "abcdefghi"[: len(sizes)], "0"
        for name, size in zip(names, sizes, strict=True):
            offset = f"({offset}) * {size} + MIN((int)({name}), {size - 1})"
        macro, numbers = f"ADD_{group.upper()}", ", ".join(names)
        add = f"out->rows[out->count] = {FIRST_ROW[group]} + {offset}, out->count += !!(on)"
        lines.append(f"#define {macro}_IF(on, {numbers}) ({add})")
        lines.append(f"#define {macro}({numbers}) {macro}_IF(1, {numbers})")
    return "\n".join(lines) + "\n"
