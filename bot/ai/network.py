"""The value network: a position's features in, the log-odds of the seat's expected score out."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

# As NumPy loads, its BLAS starts a thread for each core, in every worker. Nothing here uses them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

from bot.ai.feature_table import ROWS

Floats = NDArray[np.float32]

SHIPPED = Path(__file__).with_name("weights.npz")
TEMPERATURE = 0.015
"""Of the softmax over log-odds from which `expert` draws its move."""
WIDTHS = (256, 64, 32)
STACKS = 4
"""Sets of upper layers: for a crowd and for a duel, each with a stock and without."""
SHAPES = ((ROWS, 256), (STACKS, 256 + 1, 64), (STACKS, 64 + 1, 32), (STACKS, 32 + 1, 1))


class Network(NamedTuple):
    """The first layer has a row for each feature. The last row of each other layer is its bias."""

    first: Floats
    second: Floats
    third: Floats
    last: Floats

    def log_odds(self, features: Sequence[int], stack: int) -> float:
        units = self.first.take(features, axis=0).sum(axis=0)
        for layer in self.second[stack], self.third[stack], self.last[stack]:
            # Unlike `@`, einsum never hands the work to BLAS and its threads.
            units = np.einsum("i,ij->j", np.maximum(units, 0), layer[:-1]) + layer[-1]
        return float(units[0])


@cache
def load(path: Path = SHIPPED) -> Network:
    """Read a file of plain arrays. NumPy refuses anything in it that could run code."""
    with np.load(path, allow_pickle=False) as arrays:
        if [arrays[name].shape for name in Network._fields if name in arrays] != list(SHAPES):
            raise ValueError(f"{path} was trained for other features or layers")
        first, *rest = (arrays[name].astype(np.float32) for name in Network._fields)
        return Network(first * arrays["scale"], *rest)


def save(network: Network, path: Path) -> None:
    """The first layer is nearly all of the file, so it is rounded to one byte a weight."""
    scale = np.abs(network.first).max(axis=1, keepdims=True, initial=1e-6) / 127
    rounded = np.rint(network.first / scale).astype(np.int8)
    with path.open("wb") as file:
        np.savez_compressed(file, scale=scale, **{**network._asdict(), "first": rounded})
