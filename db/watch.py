"""Noticing that the open database is no longer what its path names."""

import os
from enum import Enum, auto
from pathlib import Path

_WAL_FLAGS_AT, _WAL_FLAGS = 18, b"\2\2"
"""In SQLite's header. A backup, an emptied file and anything else lack them."""


class Mishap(Enum):
    DELETED = auto()
    """The file, or its log, is gone. Nothing else has taken its place."""
    REPLACED = auto()
    OVERWRITTEN = auto()
    """Another file was copied into this one."""


class FileWatch:
    """SQLite goes on writing to a deleted file without complaint."""

    def __init__(self, path: Path) -> None:
        self._path = str(path)
        self.real = Path(os.path.realpath(path))
        # Closing any handle on the file drops SQLite's locks, so this one stays open throughout.
        self._file = path.open("rb", buffering=0)
        self._identity = _identity(self._path)
        self._sides = {side: _identity(side) for side in (f"{self.real}-wal", f"{self.real}-shm")}

    def mishap(self) -> Mishap | None:
        if self._file.closed:
            return None
        found = _identity(self._path)
        if found != self._identity:
            return Mishap.REPLACED if found else Mishap.DELETED
        self._file.seek(_WAL_FLAGS_AT)
        if self._file.read(len(_WAL_FLAGS)) != _WAL_FLAGS:
            return Mishap.OVERWRITTEN
        if any(_identity(side) != known for side, known in self._sides.items()):
            return Mishap.DELETED
        return None

    def remove_own_side_files(self) -> None:
        """SQLite would replay them into whatever file has the database's name."""
        for side, known in self._sides.items():
            if known and _identity(side) == known:
                Path(side).unlink()

    def close(self) -> None:
        self._file.close()


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116 - this runs before every commit
    except OSError:
        return None
    return found.st_dev, found.st_ino
