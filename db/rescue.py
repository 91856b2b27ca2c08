"""Saving what the bot has once its database is deleted or replaced, and telling the host."""

import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

import aiosqlite

from db import files
from db.watch import FileWatch, Mishap

log = logging.getLogger(__name__)


async def rescue(
    writer: aiosqlite.Connection, watch: FileWatch, put_back: Callable[[Path], Awaitable[bool]]
) -> bool:
    """True if the bot can go on. A file that the host put there is never written to.

    Raises UnusableDatabase or OSError if there is nowhere to save to just now.
    """
    path, mishap = watch.real, watch.mishap()
    if mishap is Mishap.OVERWRITTEN:
        files.detach(path)  # Or closing would write our log into the host's file.
    if mishap is not Mishap.DELETED:
        watch.remove_own_side_files()
    try:
        saved = await files.save_open(writer, path)
    except files.DamagedDatabase:
        log.error(
            "%s was overwritten while in use, and nothing could be saved. Moves are refused. Stop"
            " the bot and use `durak restore FILE`.",
            path,
        )
        return False
    # Looked at again, since a host who deletes a file may be about to put another there.
    if watch.mishap() is Mishap.DELETED and await put_back(saved):
        log.error(
            "%s or its log was deleted while in use. It has been written again, with nothing"
            " lost. `durak health` fails until a restart: find what deleted it.",
            path,
        )
        return True
    watch.remove_own_side_files()
    log.error(
        "%s was replaced while in use, so moves are refused. What the bot had is saved as %s%s."
        " Restart the bot to use the new file, or stop it and `durak restore` the saved one.",
        path,
        saved,
        ", though parts may be the new file's" if mishap is Mishap.OVERWRITTEN else "",
    )
    return False
