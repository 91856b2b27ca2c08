"""`durak check`, `durak backup` and `durak restore`."""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from bot.app import DurakBot
from bot.process import installing, login, proxies
from bot.process.config import Settings, given_settings
from bot.process.exits import Exit, Failure
from bot.tables.errors import StoreError
from db import files, forgotten
from db.schema import ForeignDatabase, NewerDatabase, UnusableDatabase

_EXITS: dict[type[UnusableDatabase], Exit] = {
    files.DatabaseInUse: Exit.IN_USE,
    files.DamagedDatabase: Exit.DAMAGED,
    ForeignDatabase: Exit.FOREIGN,
    NewerDatabase: Exit.NEWER,
}


@contextlib.contextmanager
def database_explained() -> Iterator[None]:
    try:
        yield
    except UnusableDatabase as error:
        raise Failure(_EXITS.get(type(error), Exit.STORAGE), str(error)) from None
    except StoreError as error:
        raise Failure(
            Exit.STORAGE,
            f"Cannot use the database: {error}. Check that its disk has space and that no other"
            " program holds it; `durak check` tests it for damage.",
        ) from None


async def check(settings: Settings) -> None:
    with database_explained():
        print(f"Database: {settings.durak_database} ({await _state(settings.durak_database)})")
    if proxies.any_is_set(settings):
        api = login.api_url(settings)
        unused = f"none of those that are set applies to {api.scheme}://{api.host}"
        print(f"Proxy: {proxies.proxy_for(api, settings) or unused}")
    application = await login.try_login(settings)
    print(f"Token: accepted, for {application.name}")
    if application.interactions_endpoint_url:
        raise Failure(
            Exit.SETTINGS,
            "The application has an Interactions Endpoint URL, so no command would reach the bot."
            f" Clear it under General Information at {login.PORTAL}.",
        )
    for service in DurakBot(settings.durak_database).core.services:
        for line in await service.check(given_settings()):
            print(line)
    advice = list(installing.advice(application))
    print(*installing.links(application), *advice, sep="\n")
    print("The bot can run, but put that right first." if advice else "All is well.")


async def back_up(settings: Settings, target: Path) -> None:
    if os.path.isdir(target):  # noqa: ASYNC240, PTH112 - it never raises
        target /= time.strftime("durak-%Y-%m-%d-%H%M%S.sqlite3")
    with database_explained():
        await files.back_up(settings.durak_database, target)
    print(f"Backed up {settings.durak_database} to {target}.")


async def restore(settings: Settings, backup: Path) -> None:
    with database_explained():
        aside = await files.restore(backup, settings.durak_database, forgotten.prepare_for)
    print(f"Restored {settings.durak_database} from {backup}.")
    if aside:
        print(f"The database that it replaced is now {aside}.")


async def _state(database: Path) -> str:
    version = await files.examine(database)
    state = f"sound, format {version}" if version else "will be created at the first start"
    try:
        with files.claim(database):
            return state
    except files.DatabaseInUse:
        return f"{state}; a bot is running on it"
