"""A file beside the database, touched for as long as the bot is connected."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from pathlib import Path

log = logging.getLogger(__name__)

BEAT = 1.0
SILENCE = 15.0
"""Seconds without a beat after which the bot counts as hung or dead."""


def is_beating(database: Path) -> bool:
    try:
        return abs(time.time() - _pulse(database).stat().st_mtime) < SILENCE
    except OSError:
        return False


async def beat(database: Path, connected: Callable[[], bool], is_lost: Callable[[], bool]) -> None:
    """Returns once the database is lost."""
    was_up = dropped = False
    try:
        while not is_lost():
            up = connected()
            _mark(database, up)
            if was_up and not up:
                dropped = True
                log.warning("Lost the connection to Discord. Clocks are paused until it is back.")
            elif dropped and up:
                dropped = False
                log.info("Connected to Discord again.")
            was_up = up
            await asyncio.sleep(BEAT)
    finally:
        _mark(database, False)


def _mark(database: Path, alive: bool) -> None:
    with contextlib.suppress(OSError):  # A full disk is reported where moves are written.
        if alive:
            _pulse(database).touch()
        else:
            _pulse(database).unlink(missing_ok=True)


def _pulse(database: Path) -> Path:
    return Path(f"{database}.health")
