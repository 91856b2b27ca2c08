"""The real `durak` command, with the constants named in $TUNING changed first."""

import functools
import json
import os
import pkgutil
import sys

BRISK = {
    "computer": (0.01, 0.02),
    "done": (0.01, 0.02),
    "next_game": 0.05,
    "board": 0.02,
    "lone_done": 0.01,
    "hand": 0,
    "double_tap": 0,
}


def tuned(constants=None, pace=BRISK):
    """Arguments for BotProcess. `constants` are by full name: `bot.chat.reply.TOKEN_LIFE`."""
    tuning = json.dumps({"constants": constants or {}, "pace": pace})
    return {"command": (sys.executable, __file__), "env": {"TUNING": tuning}}


async def identify_at_once(*_, initial=False):
    """In place of the library's five seconds between logins, which only Discord needs."""


def main():
    from bot import app
    from bot.process import cli
    from bot.tables import timing

    tuning = json.loads(os.environ["TUNING"])
    app.Pace = functools.partial(timing.Pace, **tuning["pace"])
    app.DurakBot.before_identify_hook = identify_at_once
    for name, value in tuning["constants"].items():
        if name == "bot.tables.timing.SPEEDS":
            value = timing.SPEEDS | {speed: timing.Allowed(*each) for speed, each in value.items()}
        module, _, constant = name.rpartition(".")
        getattr(pkgutil.resolve_name(module), constant)  # A misspelt name must not pass.
        setattr(pkgutil.resolve_name(module), constant, value)
    return cli.main([])


def clocks(move, throw_in, reminder):
    """The same clock at every live speed, as a constant for `tuned`."""
    speeds = dict.fromkeys(("fast", "normal", "slow", "hour"), (move, throw_in, reminder))
    return {"bot.tables.timing.SPEEDS": speeds}


if __name__ == "__main__":
    sys.exit(main())
