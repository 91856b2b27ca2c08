"""The `durak` command."""

# Commands import what they need when they run: `health` and the workers of hard computers
# load this module too, and have no use for discord.py.

import argparse
import importlib
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from bot import __version__, event_loop
from bot.process import arena, health, verify
from bot.process.config import load_settings
from bot.process.exits import Exit, Failure
from bot.services import Misconfigured


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows pipe has no Cyrillic for a name.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(arguments.run(arguments))
    except Failure as failure:
        print(failure, file=sys.stderr)
        return failure.code
    except Misconfigured as error:
        print(error, file=sys.stderr)
        return Exit.SETTINGS
    except KeyboardInterrupt:
        return Exit.INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="durak", description="Durak for Discord. With no command, runs the bot."
    )
    parser.add_argument("--version", action="version", version=f"durak {__version__}")
    parser.set_defaults(run=_run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    demo = commands.add_parser("demo", help="play in your browser; needs no token")
    demo.add_argument("--port", type=int, default=0, help="the local port (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.set_defaults(run=_demo)

    commands.add_parser("check", help="test the set-up").set_defaults(run=_upkeep)
    pulse = commands.add_parser("health", help="exit 0 if the running bot is connected")
    pulse.set_defaults(run=_health)

    backup = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup.add_argument("file", type=Path, help="the new file to write, or a folder for it")
    backup.set_defaults(run=_upkeep)
    restore = commands.add_parser("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path, help="a file made by `durak backup`")
    restore.set_defaults(run=_upkeep)

    checker = commands.add_parser("verify", help="work out a finished game's deal again")
    verify.add_arguments(checker)
    checker.set_defaults(run=verify.run)

    # A feature's cli.py adds its own commands, and imports little until one of them runs.
    for file in sorted(Path(__file__).parents[1].glob("features/*/cli.py")):
        importlib.import_module(f"bot.features.{file.parent.name}.cli").add_commands(commands)

    contest = commands.add_parser("arena", help="play computer levels against each other")
    arena.add_arguments(contest)
    contest.set_defaults(run=arena.run)
    return parser


def _run(_: argparse.Namespace) -> int:
    from bot.process import first_run, serve

    settings = load_settings()
    if settings.discord_token is None and sys.stdin and sys.stdin.isatty():
        settings = first_run.walk_through(settings)
    event_loop.run(serve.serve(settings))
    return Exit.OK


def _demo(arguments: argparse.Namespace) -> int:
    try:
        from bot import demo
    except ModuleNotFoundError as error:
        raise Failure(
            Exit.SETTINGS,
            f"The demo needs {error.name}. In the project's folder run `uv run durak demo`, or"
            ' install with the extra: `uv tool install ".[demo]"`.',
        ) from None
    event_loop.run(demo.play(arguments.port, browser=not arguments.no_browser))
    return Exit.OK


def _upkeep(arguments: argparse.Namespace) -> int:
    from bot.process import upkeep

    settings = load_settings()
    if arguments.command == "check":
        event_loop.run(upkeep.check(settings))
    else:
        copy = upkeep.back_up if arguments.command == "backup" else upkeep.restore
        event_loop.run(copy(settings, arguments.file))
    return Exit.OK


def _health(_: argparse.Namespace) -> int:
    if not health.is_beating(load_settings().durak_database):
        raise Failure(Exit.UNHEALTHY, "The bot is not running, or is not connected to Discord.")
    print("The bot is connected to Discord.")
    return Exit.OK
