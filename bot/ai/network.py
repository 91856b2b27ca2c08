"""The value networks: a position's features in, the seat's expected score out."""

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
WIDTHS = (192, 64, 32)
SHAPES = ((ROWS, 192), (192 + 1, 64), (64 + 1, 32), (32 + 1, 2))
"""The first layer has a row for each feature. The last row of each other layer is its bias."""


class LogOdds(NamedTuple):
    """A seat's expected score, as log-odds."""

    mixed: float
    """Against the mix of itself and simple players that it trained with. Moves are picked by it."""
    own_games: float
    """With the network in every seat. Chances are quoted from it."""


class Network(NamedTuple):
    layers: Sequence[Floats]

    def value(self, features: Sequence[int]) -> LogOdds:
        units = self.layers[0].take(features, axis=0).sum(axis=0)
        for layer in self.layers[1:]:
            # Unlike `@`, einsum never hands the work to BLAS and its threads.
            units = np.einsum("i,ij->j", np.maximum(units, 0), layer[:-1]) + layer[-1]
        return LogOdds(*units.tolist())


class Networks(NamedTuple):
    crowd: Network
    """For three or more players still in, and for a seat that waits for its partners."""
    duel: Network


@cache
def load(path: Path = SHIPPED) -> Networks:
    """Read a file of plain arrays. NumPy refuses anything in it that could run code."""
    networks = []
    with np.load(path, allow_pickle=False) as arrays:
        for name in Networks._fields:
            layers = [arrays[f"{name}{n}"].astype(np.float32) for n in range(len(SHAPES))]
            if tuple(layer.shape for layer in layers) != SHAPES:
                raise ValueError(f"{path} was trained for other features or layers")
            layers[0] *= arrays[f"{name}_scale"]
            networks.append(Network(layers))
    return Networks(*networks)


def save(networks: Networks, path: Path) -> None:
    """The first layer is nearly all of the file, so it is rounded to one byte a weight."""
    arrays = {}
    for name, network in networks._asdict().items():
        first, *rest = network.layers
        scale = np.abs(first).max(axis=1, keepdims=True) / 127
        arrays[f"{name}_scale"] = scale
        for number, layer in enumerate([np.rint(first / scale).astype(np.int8), *rest]):
            arrays[f"{name}{number}"] = layer
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)
