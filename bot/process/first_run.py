"""With no token and a terminal: the way through the Developer Portal."""

import getpass

from pydantic import SecretStr

from bot import event_loop
from bot.process import login
from bot.process.config import ENV_FILE, Settings, clean_token, save_token
from bot.process.exits import Exit, Failure

STEPS = f"""\
Durak needs a Discord bot of its own. Making one takes about two minutes:

  1. Open {login.PORTAL} and choose New Application.
  2. Under Installation, tick both User Install and Guild Install. In Default Install
     Settings, add the `bot` scope for Guild Install.
  3. Under Bot, choose Reset Token and copy it. Leave the privileged intents off.

To play without Discord first, press Ctrl-C and run `durak demo`.
"""


def walk_through(settings: Settings) -> Settings:
    print(STEPS)
    while True:
        try:
            token = _ask()
        except EOFError:
            return settings
        except ValueError as error:
            print(f"That did not work: {error}.")
            continue
        if not token:
            continue
        settings_with_token = settings.model_copy(update={"discord_token": SecretStr(token)})
        try:
            event_loop.run(login.try_login(settings_with_token))
        except Failure as failure:
            if failure.code != Exit.TOKEN:
                raise
            print("Discord rejected that. Copy the token under Bot, not the client secret.")
            continue
        save_token(token)
        print(f"Saved in {ENV_FILE.absolute()}. Keep that file private.\n")
        return settings_with_token


def _ask() -> str:
    typed = getpass.getpass("Paste the token (it stays hidden): ")
    token = clean_token(typed)
    if not token and "\x16" in typed:  # Windows' older console takes Ctrl+V for a character.
        raise ValueError("Ctrl+V pasted nothing. Right-click to paste, then press Enter")
    return token
