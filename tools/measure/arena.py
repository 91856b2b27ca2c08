"""The arena, with `trained`: `expert` on other weights. python -m tools.measure.arena"""

import argparse
import sys
from pathlib import Path

from bot.ai import expert, network
from bot.ai.levels import has_choice
from bot.process import arena


def trained(weights: Path) -> arena.Player:
    networks = network.load(weights)
    return lambda view, rng: (
        expert.choose(view, rng, networks) if has_choice(view) else view.legal_moves[0]
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.arena", description=__doc__)
    arena.add_arguments(parser)
    parser.add_argument("--weights", type=Path, required=True, help="a file from the trainer")
    args = parser.parse_args()
    if args.jobs != 1:
        parser.error("`trained` exists only in this process, so --jobs must be 1")
    arena.PLAYERS["trained"] = trained(args.weights)
    return arena.run(args)


if __name__ == "__main__":
    sys.exit(main())
