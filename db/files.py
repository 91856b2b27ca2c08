"""The database as a file: claiming it, checking it, backing it up and restoring it."""

import contextlib
import math
import os
import re
import shutil
import sqlite3
import stat
import tempfile
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from db.copying import copy_without_tokens
from db.schema import UnusableDatabase, version_of

PRIVATE = 0o600
"""The file holds hidden cards and live interaction tokens."""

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
def explained(path: Path) -> Iterator[None]:
    """Turn whatever goes wrong with a file into a message for the host."""
    try:
        yield
    except OSError as error:
        raise _out_of_reach(path, error.strerror) from error
    except sqlite3.DatabaseError as error:
        # The low byte of an extended code is its family.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_CONTENT:
            raise _out_of_reach(path, error) from error
        raise _damaged(path) from error
    except UnicodeDecodeError as error:  # SQLite's complaint quoted the damaged bytes.
        raise _damaged(path) from error


def claim(path: Path) -> FileLock:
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
            lock.acquire(blocking=False)
        except Timeout:
            raise DatabaseInUse(
                f"Another durak process is using {path}. Stop it first, or give this one its own"
                " DURAK_DATABASE."
            ) from None
        return lock


def create_private(path: Path) -> None:
    """For whoever has claimed the file."""
    _refuse_half_restored(path)
    _clear_restores(path)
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


async def back_up(source: Path, target: Path) -> None:
    """A consistent copy of a live database, without its tokens."""
    await _require_content(source)
    with explained(target), _in_place_once_whole(target) as partial:
        await copy_without_tokens(_uri(source), _uri(partial))


async def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where the old database went."""
    lock = claim(path)
    try:
        if _behind_links(backup) in _restores(path):
            raise UnusableDatabase(f"{backup} may be only half a copy. Restore the backup itself.")
        try:
            await _require_content(backup)
        except DamagedDatabase:
            raise DamagedDatabase(
                f"{backup} is damaged or is not a backup, so nothing was changed. Try another."
            ) from None
        with explained(path):
            path = _behind_links(path)
            with _restoring(path) as fresh:
                await copy_without_tokens(_uri(backup), _uri(fresh))
            return _swap_in(fresh, path)
    finally:
        lock.release()


async def save_open(connection: aiosqlite.Connection, path: Path) -> Path:
    """Copy a database that now exists only as an open file to a new name beside `path`."""
    target = _unused(path, "rescued")
    with explained(target):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with _in_place_once_whole(target) as partial:
            async with aiosqlite.connect(partial) as copy:
                await connection.backup(copy)
                await copy.execute_fetchall("PRAGMA journal_mode = DELETE")
            await verify(partial)
    return target


def put_in_place(whole: Path, path: Path, link: Path) -> None:
    """`link` is the name by which the host knows `path`."""
    for suffix in ("-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    whole.replace(path)
    if not os.path.lexists(link):
        link.symlink_to(path)


def detach(path: Path) -> None:
    """Give the name to a copy of the file, which open connections then cannot write to."""
    with _in_place_once_whole(twin := _unused(path, "detached")) as partial:
        shutil.copyfile(path, partial)
    twin.replace(path)


async def _require_content(source: Path) -> None:
    # Damage to an index would not show in the copy, though the host should hear of it.
    if not await verify(source):
        raise UnusableDatabase(f"{source} is empty, so there is nothing to copy. Check the path.")


def _out_of_reach(path: Path, cause: object) -> UnusableDatabase:
    return UnusableDatabase(
        f"Cannot use {path}: {cause}. Make sure that this user can write to it and its folder,"
        " that the disk has space and that no other program holds it."
    )


def _damaged(path: Path) -> DamagedDatabase:
    return DamagedDatabase(
        f"{path} is damaged or is not a database. Put a backup in its place with"
        " `durak restore FILE`, or move it away to start afresh."
    )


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
    crashed_or_live = _is_file(Path(f"{real}-wal"))
    return real.as_uri() + "?mode=ro" * crashed_or_live


@contextlib.contextmanager
def _in_place_once_whole(target: Path) -> Iterator[Path]:
    if target.exists():
        raise UnusableDatabase(f"{target} already exists. Name a new file for the backup.")
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)  # It is private.
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)


@contextlib.contextmanager
def _restoring(path: Path) -> Iterator[Path]:
    """An empty file to copy into. While there is no database, it stops the bot making one."""
    # The number of a restore that was cut short is kept, so the old log rejoins its database.
    cut_short = [] if _is_file(path) else _restores(path)
    number = _number(cut_short[-1] if cut_short else _unused(path, "replaced"))
    fresh = Path(f"{path}.restoring-{number}")
    fresh.touch(PRIVATE)
    os.truncate(fresh, 0)
    try:
        yield fresh
    except BaseException:
        if _is_file(path):
            fresh.unlink()
        raise


def _number(file: Path) -> str:
    return file.name.rpartition("-")[2]


def _swap_in(fresh: Path, path: Path) -> Path | None:
    aside = Path(f"{path}.replaced-{_number(fresh)}")
    # A write-ahead log left behind would be replayed into the restored file.
    for suffix in ("", "-wal", "-shm"):
        if (old := Path(f"{path}{suffix}")).exists():
            old.replace(f"{aside}{suffix}")
    fresh.rename(path)
    _clear_restores(path)
    return aside if aside.exists() else None


def _restores(path: Path) -> list[Path]:
    """What restores that did not finish have left."""
    real = _behind_links(path)
    name = re.compile(re.escape(real.name) + r"\.restoring-\d+")
    return sorted(file for file in real.parent.glob("*.restoring-*") if name.fullmatch(file.name))


def _clear_restores(path: Path) -> None:
    for left in _restores(path):
        left.unlink()


def _refuse_half_restored(path: Path) -> None:
    if not _is_file(path) and (left := _restores(path)):
        raise UnusableDatabase(
            f"A restore of {path} was cut short. Run `durak restore FILE` again, or delete"
            f" {left[-1]} to start with no data."
        )


def _unused(path: Path, tag: str) -> Path:
    number = 1
    while (candidate := path.with_name(f"{path.name}.{tag}-{number}")).exists():
        number += 1
    return candidate
