"""How the command line hands the host's bans to the bot.

Only one process may write to the database: older SQLites can damage it if a second writes during
a checkpoint. So the command leaves a note beside it, an empty file whose name says it all.
"""

import os
import re
import time
from pathlib import Path
from typing import NamedTuple

from bot.records.standings import EVERYWHERE
from db import files

LIFTED = 0
"""As `until`: a ban that ran out long ago."""

_FOR_GOOD = "forever"


class Note(NamedTuple):
    file: Path
    user_id: int
    until: int | None


def leave_note(database: Path, user_id: int, until: int | None) -> None:
    real, left = Path(os.path.realpath(database)), notes(database)
    # After every note that is waiting, even if the clock is coarse or has been set back.
    order = max([time.time_ns(), *(int(note.file.name.split("-")[-3]) + 1 for note in left)])
    end = _FOR_GOOD if until is None else until
    real.with_name(f"{real.name}.bar-{order}-{user_id}-{end}").touch()


def notes(database: Path) -> list[Note]:
    """Oldest first."""
    real = Path(os.path.realpath(database))
    name = re.compile(
        re.escape(real.name) + rf"\.bar-\d{{19}}-(\d{{1,19}})-(\d{{1,18}}|{_FOR_GOOD})"
    )
    found = ((file, name.fullmatch(file.name)) for file in sorted(real.parent.glob("*.bar-*")))
    return [
        Note(file, int(parts[1]), None if parts[2] == _FOR_GOOD else int(parts[2]))
        for file, parts in found
        if parts
    ]


async def in_force(database: Path, now: float) -> dict[int, float | None]:
    """Until when each person is banned, counting the notes. It only reads."""
    waiting = notes(database)  # First, or one that the bot takes in meanwhile would be missed.
    bans: dict[int, float | None] = {}
    async with files.existing(database) as connection:
        # The file may be in an older format, with the table under its old name or not there.
        tables = "SELECT name FROM sqlite_master WHERE name IN ('bans', 'bars')"
        for (table,) in await connection.execute_fetchall(tables):
            sql = f"SELECT user_id, until FROM {table} WHERE scope = {EVERYWHERE}"
            bans = {row[0]: row[1] for row in await connection.execute_fetchall(sql)}
    bans |= {note.user_id: note.until for note in waiting}
    return {user_id: until for user_id, until in bans.items() if until is None or until > now}
