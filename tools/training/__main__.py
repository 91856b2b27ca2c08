"""Trains the network of `expert` and `hard` by self-play: python -m tools.training"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from tqdm import tqdm

from bot.ai import network
from bot.engine import PRESETS
from tools.training.run import Run, Trainer
from tools.training.simulator import Learner


def train(args: argparse.Namespace) -> None:
    if args.checkpoint and args.checkpoint.exists():
        run = Run.load(args.checkpoint)
    else:
        learner = Learner.untrained(np.random.default_rng(args.seed))
        run = Run(learner, learner.network)
    with (
        ThreadPoolExecutor(args.jobs) as threads,
        tqdm(total=args.games, initial=run.played, unit="game", disable=None) as bar,
    ):
        trainer = Trainer(args.games, args.seed, threads)
        if args.against:
            trainer.target = Learner(network.load(args.against))
            trainer.table = PRESETS[args.rules], 2
        while run.played < args.games:
            trainer.play_stage(run)
            bar.update(run.played - bar.n)
            if args.checkpoint:
                run.save(args.checkpoint)
    network.save(run.average, args.out)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--games", type=int, default=6_500_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--jobs", type=int, default=1, help="threads; only 1 repeats exactly")
    parser.add_argument("--out", type=Path, default=network.SHIPPED, help="default: the bot's own")
    parser.add_argument(
        "--checkpoint", type=Path, help="a file to save progress in and resume from"
    )
    parser.add_argument("--against", type=Path, help="learn only to beat these weights, in duels")
    parser.add_argument("--rules", choices=PRESETS, default="throw-in", help="for --against")
    args = parser.parse_args()
    if args.against and args.out == network.SHIPPED:
        parser.error("--against needs --out, or it would replace the bot's weights")
    try:
        train(args)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
