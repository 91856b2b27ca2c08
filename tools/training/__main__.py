"""Trains `expert`'s networks by self-play: python -m tools.training"""

import argparse
import random
import sys
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bot.ai import network
from bot.engine import Rules
from tools.training.simulator import Learner, Simulator
from tools.training.tables import random_table

ROUND = 10_000
"""Games between two checkpoints."""
RATE = 7e-4
STEADY = 0.27
"""The share of the games after which the learning rate and the noise start to fall."""
HEAD_START = 0.5
"""Trained weights begin with this share of the learning rate, so that they keep what they know."""


def train(args: argparse.Namespace) -> None:
    simulator, start = Simulator(), np.random.default_rng(args.seed)
    if args.start:
        learners = [Learner(net) for net in network.load(args.start)]
    else:
        learners = [Learner.untrained(start) for _ in network.Networks._fields]
    rivals = [Learner(net) for net in network.load(args.against)] if args.against else None
    played = _resume(args.checkpoint, learners) if args.checkpoint else 0
    with tqdm(total=args.games, initial=played, unit="game", disable=None) as bar:
        while played < args.games:
            rng, games = random.Random(f"{args.seed} {played}"), min(ROUND, args.games - played)
            left = min(1, (1 - played / args.games) / (1 - STEADY))
            if args.start:
                left *= HEAD_START
            tables = [
                (Rules(), 2) if rivals else random_table(rng, early=left == 1) for _ in range(games)
            ]
            rate, noise, seed = RATE * left, 0.4 + 0.6 * left, rng.getrandbits(64)
            simulator.play(tables, learners, rivals, rate=rate, noise=noise, seed=seed)
            played += games
            bar.update(games)
            if args.checkpoint:
                _save_checkpoint(args.checkpoint, learners, played)
    network.save(network.Networks(*(learner.network() for learner in learners)), args.out)
    if rivals:
        tables = [(Rules(), 2)] * ROUND
        score = simulator.play(tables, learners, rivals, rate=0, noise=0, seed=args.seed)
        print(f"It scored {score:.1%} in {ROUND} games, with no search on either side.")


def _resume(path: Path, learners: list[Learner]) -> int:
    if not path.exists():
        return 0
    with np.load(path) as saved:
        for learner, memory in zip(learners, saved["memory"], strict=True):
            learner.memory[:] = memory
        return int(saved["played"])


def _save_checkpoint(path: Path, learners: list[Learner], played: int) -> None:
    partial = path.with_suffix(".partial.npz")
    np.savez(partial, memory=np.stack([learner.memory for learner in learners]), played=played)
    partial.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--games", type=int, default=1_800_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=network.SHIPPED, help="default: the bot's own")
    parser.add_argument(
        "--checkpoint", type=Path, help="a file to save progress in and resume from"
    )
    parser.add_argument("--start", type=Path, help="weights to improve, rather than random ones")
    parser.add_argument(
        "--against", type=Path, help="learn only to beat these weights, at two-seat throw-in"
    )
    args = parser.parse_args()
    if args.against and args.out == network.SHIPPED:
        parser.error("--against needs --out, or it would replace the bot's weights")
    try:
        train(args)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
