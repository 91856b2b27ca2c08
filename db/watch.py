"""Noticing that the open database is no longer what its path names."""

import os
from pathlib import Path

_WAL_FLAGS_AT, _WAL_FLAGS = 18, b"\2\2"
"""In SQLite's header. A backup, an emptied file and anything else lack them."""


class FileWatch:
    """SQLite goes on writing to a deleted file without complaint."""

    def __init__(self, path: Path) -> None:
        # Closing any handle on the file drops SQLite's locks, so this one stays open throughout.
        self._file = path.open("rb", buffering=0)
        self._path, self._sides = str(path), [f"{path.resolve()}-{end}" for end in ("wal", "shm")]
        self._known = {name: _identity(name) for name in (self._path, *self._sides)}

    def disturbed(self) -> bool:
        return not all(map(self._is_ours, self._known)) or self.overwritten()

    def overwritten(self) -> bool:
        """Another file was copied into this one."""
        self._file.seek(_WAL_FLAGS_AT)
        return self._file.read(len(_WAL_FLAGS)) != _WAL_FLAGS

    def remove_stray_log(self) -> None:
        """SQLite would replay it into whatever file has the database's name."""
        if self.overwritten() or not self._is_ours(self._path):
            for side in filter(self._is_ours, self._sides):
                Path(side).unlink(missing_ok=True)

    def close(self) -> None:
        self._file.close()

    def _is_ours(self, name: str) -> bool:
        return _identity(name) == self._known[name]


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)  # noqa: PTH116 - this runs before every commit
    except OSError:
        return None
    return found.st_dev, found.st_ino
