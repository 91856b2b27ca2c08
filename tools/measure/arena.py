"""The arena, with players from other weights or an older commit: python -m tools.measure.arena"""

import argparse
import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from unittest.mock import patch

import bot
from bot.ai import expert, network
from bot.ai.levels import has_choice
from bot.process import arena


def trained(weights: Path) -> arena.Player:
    net = network.load(weights)
    return lambda view, rng: (
        expert.choose(view, rng, net) if has_choice(view) else view.legal_moves[0]
    )


def older(revision: str, folder: str) -> dict[str, arena.Player]:
    """The levels of another commit's `bot.ai`, on today's engine. They read from `folder`."""
    command = ["git", "archive", f"{revision}:bot", "ai"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    with patch.dict(sys.modules), patch.dict(vars(bot), __path__=[folder, *bot.__path__]):
        for name in [name for name in sys.modules if name.startswith("bot.ai")]:
            del sys.modules[name]
        old = importlib.import_module("bot.ai")

    def at_level(level: str) -> arena.Player:
        return lambda view, rng: old.choose_move(view, level, rng)

    return {f"old-{level}": at_level(level) for level in old.LEVELS}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.measure.arena", description=__doc__)
    arena.add_arguments(parser)
    parser.add_argument("--weights", type=Path, help="adds `trained`: `expert` on these weights")
    parser.add_argument("--old", metavar="COMMIT", help="adds `old-expert` and so on, as of then")
    args = parser.parse_args()
    if args.jobs != 1:
        parser.error("the added players exist only in this process, so --jobs must be 1")
    with tempfile.TemporaryDirectory() as folder:
        if args.weights:
            arena.PLAYERS["trained"] = trained(args.weights)
        if args.old:
            arena.PLAYERS.update(older(args.old, folder))
        return arena.run(args)


if __name__ == "__main__":
    sys.exit(main())
