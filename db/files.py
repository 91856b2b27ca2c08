"""The database as a file: claiming it, checking it, backing it up and restoring it."""

import contextlib
import sqlite3
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from db.schema import UnusableDatabase, version_of

PRIVATE = 0o600
"""The file holds hidden cards and live interaction tokens."""


class DatabaseInUse(UnusableDatabase):
    pass


@contextlib.contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a message for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(
            f"Cannot use {path}: {cause}. Make sure that its folder is writable and has free"
            " space, or choose another file (the bot's own is set by DURAK_DATABASE)."
        ) from error
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"{path} is damaged or is not a database ({error}). Put a backup in its place with"
            " `durak restore FILE`, or move it away to start afresh."
        ) from error


def claim(path: Path) -> FileLock:
    """Make this process the file's only bot. The system lets go of the lock if it dies."""
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise DatabaseInUse(
                f"Another durak process is using {path}. Stop it first, or give this one its own"
                " DURAK_DATABASE."
            ) from None
        return lock


def create_private(path: Path) -> None:
    path.touch(PRIVATE)
    # SQLite gives its side files the same mode. Some mounted folders do not allow a change.
    if path.is_file():
        with contextlib.suppress(PermissionError):
            path.chmod(PRIVATE)


@contextlib.asynccontextmanager
async def _existing(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    with explained(path):
        if not path.is_file():  # noqa: ASYNC240 (the command line has nothing else to do)
            raise UnusableDatabase(f"There is no database at {path}. Check the path.")
        async with aiosqlite.connect(path) as connection:
            yield connection


async def verify(path: Path) -> int:
    """Read every page. Returns the format version."""
    async with _existing(path) as connection:
        version = await version_of(connection, str(path))
        ((verdict,),) = await connection.execute_fetchall("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise sqlite3.DatabaseError(" ".join(verdict.split()))
        return version


async def back_up(source: Path, target: Path) -> None:
    """A consistent copy of a live database, without its tokens."""
    partial = target.with_name(f"{target.name}.partial") if target.name else target
    async with _existing(source) as live:
        version = await version_of(live, str(source))
        with explained(target), _in_place_once_whole(partial, target):
            async with aiosqlite.connect(partial, isolation_level=None) as copy:
                await live.backup(copy)
                await copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON")
                if version:
                    await copy.execute_fetchall("UPDATE screens SET token = NULL")


async def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the old database went."""
    if not await verify(backup):
        raise UnusableDatabase(f"{backup} is empty. Name a file made by `durak backup`.")
    lock = claim(path)
    try:
        fresh = _unused(path, "restoring")
        await back_up(backup, fresh)
        with explained(path):
            return _swap_in(fresh, path)
    finally:
        lock.release()


@contextlib.contextmanager
def _in_place_once_whole(partial: Path, target: Path) -> Iterator[None]:
    if target.exists():
        raise UnusableDatabase(f"{target} already exists. Name a new file for the backup.")
    partial.unlink(missing_ok=True)
    create_private(partial)
    try:
        yield
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)


def _swap_in(fresh: Path, path: Path) -> Path | None:
    aside = _unused(path, "replaced")
    # A write-ahead log left behind would be replayed into the restored file.
    for suffix in ("", "-wal", "-shm"):
        if (old := Path(f"{path}{suffix}")).exists():
            old.rename(f"{aside}{suffix}")
    fresh.rename(path)
    return aside if aside.exists() else None


def _unused(path: Path, tag: str) -> Path:
    number = 1
    while (candidate := path.with_name(f"{path.name}.{tag}-{number}")).exists():
        number += 1
    return candidate
