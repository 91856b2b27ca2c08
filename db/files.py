"""The database as a file: claiming it, checking it, backing it up and restoring it."""

import contextlib
import itertools
import math
import os
import shutil
import sqlite3
import stat
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from db.copying import copy_without_tokens
from db.schema import UnusableDatabase, version_of

PRIVATE = 0o600
"""The file holds hidden cards and live interaction tokens."""

_RESTORE = "Put a backup in its place with `durak restore FILE`, or move it away to start afresh."
_NOT_THE_CONTENT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class DatabaseInUse(UnusableDatabase):
    pass


class DamagedDatabase(UnusableDatabase):
    pass


@contextlib.contextmanager
def explained(path: Path, if_damaged: str = _RESTORE) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a message for the host."""
    try:
        yield
    except OSError as error:
        raise _out_of_reach(path, error.strerror) from error
    except sqlite3.DatabaseError as error:
        # The low byte of an extended code is its family.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_CONTENT:
            raise _out_of_reach(path, error) from error
        raise _damaged(path, if_damaged) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the damaged bytes.
        raise _damaged(path, if_damaged) from error


def claim(path: Path) -> contextlib.AbstractContextManager[object]:
    """Make this process the file's only bot. The system lets go of the lock if it dies."""
    with explained(path):
        if path.is_dir():
            raise UnusableDatabase(
                f"{path} is a folder. Set DURAK_DATABASE to a file, such as"
                f" {path / 'durak.sqlite3'}."
            )
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = FileLock(f"{_behind_links(path)}.lock", thread_local=False)
        try:
            return lock.acquire(blocking=False)
        except Timeout:
            raise DatabaseInUse(
                f"Another durak process is using {path}. Stop it first, or give this one its own"
                " DURAK_DATABASE."
            ) from None


def create_private(path: Path) -> None:
    """For whoever has claimed the file."""
    _refuse_half_restored(path)
    _restoring(path).unlink(missing_ok=True)
    path.touch(PRIVATE)
    # SQLite gives its side files the same mode. Some mounted folders do not allow a change.
    with contextlib.suppress(PermissionError):
        path.chmod(PRIVATE)


async def examine(path: Path, *, read_up_to: float = math.inf) -> int:
    """Find what would stop the bot using the file, and leave the file as it is.

    Of a file over `read_up_to` bytes, only the header and the schema are read. Returns its
    format version, which is 0 if it is yet to be made.
    """
    with explained(path):
        _refuse_half_restored(path)
        version = await verify(path, read_up_to) if _is_file(path) else 0
        _require_writable(path)
    return version


async def verify(path: Path, read_up_to: float = math.inf) -> int:
    """Read every page, unless there are over `read_up_to` bytes. Returns the format version."""
    async with existing(path) as connection:
        version = await version_of(connection, str(path))
        ((size,),) = await connection.execute_fetchall(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        if size <= read_up_to:
            ((verdict,),) = await connection.execute_fetchall("PRAGMA quick_check(1)")
            if verdict != "ok":
                raise _damaged(path)
        return version


def backups_of(database: Path) -> Path:
    return Path(f"{_behind_links(database)}.backups")


async def back_up(source: Path, target: Path, *, replace: bool = False) -> None:
    """A consistent copy of a live database, without its tokens."""
    await _require_content(source)
    with explained(target), _in_place_once_whole(target, replace) as partial:
        await copy_without_tokens(_uri(source), _uri(partial))


async def restore(
    backup: Path, path: Path, prepare: Callable[[Path, Path], Awaitable[None]] | None = None
) -> Path | None:
    """Put a backup in the database's place. Returns where the old database went."""
    with claim(path):
        if _behind_links(backup) == _restoring(path):
            raise UnusableDatabase(f"{backup} may be only half a copy. Restore the backup itself.")
        try:
            await _require_content(backup)
        except DamagedDatabase:
            raise DamagedDatabase(
                f"{backup} is damaged or is not a backup, so nothing was changed. Try another."
            ) from None
        with explained(path):
            if prepare:
                await prepare(backup, path)
            return await _replace(_behind_links(path), backup)


async def _require_content(source: Path) -> None:
    # Damage to an index would not show in the copy, though the host should hear of it.
    if not await verify(source):
        raise UnusableDatabase(f"{source} is empty, so there is nothing to copy. Check the path.")


def _out_of_reach(path: Path, cause: object) -> UnusableDatabase:
    return UnusableDatabase(
        f"Cannot use {path}: {cause}. Make sure that this user can write to it and its folder,"
        " that the disk has space and that no other program holds it."
    )


def _damaged(path: Path, advice: str = _RESTORE) -> DamagedDatabase:
    return DamagedDatabase(f"{path} is damaged or is not a database. {advice}")


def _is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, it lets out the reason why a path cannot be looked at."""
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False


def _behind_links(path: Path) -> Path:
    """SQLite keeps its side files beside the real file."""
    return Path(os.path.realpath(path))


def _require_writable(path: Path) -> None:
    real = _behind_links(path)
    for needed in (real, real.parent):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise _out_of_reach(path, f"{needed} is read-only")


@contextlib.asynccontextmanager
async def existing(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    with explained(path):
        if not _is_file(path):
            raise UnusableDatabase(f"There is no database at {path}. Check the path.")
        async with aiosqlite.connect(_uri(path), uri=True) as connection:
            try:
                yield connection
            finally:
                await connection.interrupt()  # A signal need not wait for a long check to end.


def _uri(path: Path) -> str:
    real = _behind_links(path)
    # On closing, a writer folds a crash's log into the file; a reader leaves new side files.
    crashed_or_live = _is_file(_log_of(real))
    return real.as_uri() + "?mode=ro" * crashed_or_live


@contextlib.contextmanager
def _in_place_once_whole(target: Path, replace: bool) -> Iterator[Path]:
    if target.exists() and not replace:
        raise UnusableDatabase(f"{target} already exists. Name a new file for the backup.")
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)  # It is private.
    os.close(handle)
    try:
        yield Path(name)
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


async def _replace(path: Path, backup: Path) -> Path | None:
    """Killed at any point, it leaves the old database or the new one, whole."""
    fresh, aside = _restoring(path), None
    fresh.touch(PRIVATE)
    os.truncate(fresh, 0)
    await copy_without_tokens(_uri(backup), _uri(fresh))
    if _is_file(path):
        aside = _keep_a_copy(path)
        # A write-ahead log left behind would be replayed into the restored file.
        with contextlib.suppress(sqlite3.Error, UnicodeDecodeError):
            async with aiosqlite.connect(path) as old:
                await old.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    _log_of(path).unlink(missing_ok=True)
    fresh.replace(path)
    return aside


def _keep_a_copy(path: Path) -> Path:
    names = (Path(f"{path}.replaced-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("", "-wal"):
        with contextlib.suppress(FileNotFoundError):
            shutil.copy(f"{path}{suffix}", f"{aside}{suffix}")
    return aside


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def _restoring(path: Path) -> Path:
    """Where a restore makes its copy."""
    return Path(f"{_behind_links(path)}.restoring-1")


def _refuse_half_restored(path: Path) -> None:
    if not _is_file(path) and _restoring(path).exists():
        raise UnusableDatabase(
            f"A restore of {path} was cut short. Run `durak restore FILE` again, or delete"
            f" {_restoring(path)} to start with no data."
        )
