"""The arguments of `durak bar`, `durak unbar` and `durak bars`."""

import argparse
import contextlib
from typing import Any

from bot import event_loop
from bot.process.config import load_settings

MOST_DAYS = 3650


def add_commands(commands: "argparse._SubParsersAction[Any]") -> None:
    ban = commands.add_parser("bar", help="keep a person from every table, even while the bot runs")
    ban.add_argument("user", type=_user_id, help="their Discord user id")
    ban.add_argument("--days", type=_days, help="for how long (default: for good)")
    ban.set_defaults(run=_run, lift=False)
    lift = commands.add_parser("unbar", help="lift a bar made by `durak bar`")
    lift.add_argument("user", type=_user_id, help="their Discord user id")
    lift.set_defaults(run=_run, lift=True)
    listing = commands.add_parser("bars", help="list who is barred everywhere")
    listing.set_defaults(run=_run, user=None)


def _run(arguments: argparse.Namespace) -> int:
    from bot.features.moderation.cli_commands import ban, lift, show

    database, user_id = load_settings().durak_database, arguments.user
    if user_id is None:
        event_loop.run(show(database))
    elif arguments.lift:
        event_loop.run(lift(database, user_id))
    else:
        event_loop.run(ban(database, user_id, arguments.days))
    return 0


def _user_id(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 2**22 <= int(text) < 2**63):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a user id. Turn on Discord's Developer Mode, open the person's"
            " profile and choose Copy User ID."
        )
    return int(text)


def _days(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 < (days := float(text)) <= MOST_DAYS:
            return days
    raise argparse.ArgumentTypeError(f"give a number above 0, up to {MOST_DAYS}")
