"""How the command line hands the host's bans to the bot.

Only one process may write to the database: older SQLites can damage it if a second writes during
a checkpoint. So the command leaves a note beside it, an empty file whose name says it all.
"""

import os
import re
import time
from pathlib import Path
from typing import NamedTuple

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
