"""`durak verify --tournament`: that a deal follows from its tournament's one secret."""

import argparse
from typing import Any

from bot.process import verify
from bot.records import deals


def add_commands(commands: "argparse._SubParsersAction[Any]") -> None:
    checker = commands.choices["verify"]
    checker.add_argument(
        "--tournament", type=str.lower, metavar="SECRET", help="as its last message shows it"
    )
    checker.set_defaults(run=_verify)


def _verify(arguments: argparse.Namespace) -> int:
    seed = arguments.tournament
    if seed and deals.secret_of(seed, arguments.salt) != arguments.secret:
        print("This deal does not follow from that tournament's secret. Check what you copied.")
        return 1
    return verify.run(arguments, seed)
