"""The copies that the bot makes by itself: one a day, and one before an upgrade."""

import asyncio
import logging
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from db import files, forgotten
from db.schema import UnusableDatabase

log = logging.getLogger(__name__)

LOOK_SECONDS = 3600
DAY = 24 * 3600


async def before_upgrade(database: Path, version: int) -> None:
    try:
        copy = await _make(database, f"upgrade-from-{version}", time.time())
    except UnusableDatabase as error:
        raise type(error)(f"Not upgrading {database}, as it cannot be copied. {error}") from error
    log.warning("Upgrading the database from format %d. Its copy is %s.", version, copy)


async def keep_daily(database: Path, count: int) -> None:
    while True:
        try:
            await refresh(database, count, time.time())
        except UnusableDatabase as error:
            log.warning("The daily backup failed, and is tried again in an hour. %s", error)
        await asyncio.sleep(LOOK_SECONDS)


async def refresh(database: Path, count: int, now: float) -> None:
    """A copy goes only once `count` newer ones are made, so a fault never costs the last."""
    folder = files.backups_of(database)
    await forgotten.expire(database, now)
    with files.explained(folder):
        for left_by_a_crash in folder.glob("????-??-??-*.partial"):
            left_by_a_crash.unlink()
        if count and not _path(database, "daily", now).exists():
            _require_room(database, folder)
            log.info("Backed up to %s.", await _make(database, "daily", now))
        daily = list(folder.glob("????-??-??-daily.sqlite3"))
        upgrades = folder.glob("????-??-??-upgrade-from-*.sqlite3")
        for copy in daily + [each for each in upgrades if each.stat().st_mtime < now - DAY]:
            if sum(other.name > copy.name for other in daily) >= count:
                await asyncio.to_thread(copy.unlink)


async def _make(database: Path, kind: str, now: float) -> Path:
    copy = _path(database, kind, now)
    with files.explained(copy.parent):
        copy.parent.mkdir(0o700, exist_ok=True)
    await files.back_up(database, copy, replace=True)
    return copy


def _require_room(database: Path, folder: Path) -> None:
    """A backup must not take the space that moves need."""
    if shutil.disk_usage(folder).free < 2 * database.stat().st_size:
        raise UnusableDatabase(f"The disk of {folder} is nearly full.")


def _path(database: Path, kind: str, now: float) -> Path:
    return files.backups_of(database) / f"{datetime.fromtimestamp(now, UTC):%F}-{kind}.sqlite3"
