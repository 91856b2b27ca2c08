"""The bot as it is built, for tests that only look at it."""

from functools import cache
from pathlib import Path

from bot.app import DurakBot


@cache
def built():
    """Its core, with every feature added. It is never started."""
    return DurakBot(Path("unused")).core


def command_names():
    return {command.name for command in built().commands.commands}
