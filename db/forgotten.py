"""Who has been forgotten, kept outside the database so that no restore brings them back.

Each erasure has a random id. The database lists those that it has had, so any other that is
listed here is still to be done.
"""

import asyncio
import contextlib
import hmac
import re
import secrets
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path

import aiosqlite

from db import files
from db.schema import UnusableDatabase

KEPT_DAYS = 365
NAME = "forgotten.sqlite3"

_SET_UP = """
PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS forgotten (id INTEGER PRIMARY KEY, salt BLOB, digest BLOB, at REAL);
"""
_MAY_HOLD_PEOPLE = """
SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
WHERE t.type = 'table' AND c.name NOT IN ('game_id', 'table_id')
AND (c.name GLOB '*_id' OR c.name IN ('owner', 'state'))
"""


async def add(database: Path, erasure: int, user_id: int, now: float) -> None:
    async with _opened(database) as kept:
        # One salt for all, so that a search hashes each id once.
        first = await kept.execute_fetchall("SELECT salt FROM forgotten LIMIT 1")
        salt = next((row[0] for row in first), secrets.token_bytes(16))
        row = (erasure, salt, _digest(salt, user_id), now)
        await kept.execute_fetchall("INSERT INTO forgotten VALUES (?, ?, ?, ?)", row)


async def expire(database: Path, now: float) -> None:
    """Only the erasure's id stays, by which a backup is known to be too old."""
    async with _opened(database) as kept:
        sql = "UPDATE forgotten SET digest = NULL, at = NULL WHERE at < ?"
        await kept.execute_fetchall(sql, (now - KEPT_DAYS * 24 * 3600,))


async def prepare_for(backup: Path, database: Path) -> None:
    """Take in the list beside a backup, and refuse one that would bring somebody back."""
    if (beside := backup.with_name(NAME)).exists():
        theirs = await _read(beside)
        async with _opened(database) as kept:
            await kept.executemany("INSERT OR IGNORE INTO forgotten VALUES (?, ?, ?, ?)", theirs)
    if any(digest is None for _, _, digest, _ in await _missed(database, backup)):
        raise UnusableDatabase(
            f"{backup} holds people who erased their data over {KEPT_DAYS} days ago, and who can"
            " no longer be told from the rest. Nothing was changed. Restore a newer backup."
        )


async def still_held(database: Path) -> tuple[set[int], list[int]]:
    """Who has to be forgotten again, and the erasures that the database missed."""
    missed, numbers = await _missed(database, database), set[str]()
    if not missed:
        return set(), []
    async with files.existing(database) as connection:
        for table, column in await connection.execute_fetchall(_MAY_HOLD_PEOPLE):
            sql = f"SELECT group_concat(DISTINCT {column}) FROM {table}"
            ((text,),) = await connection.execute_fetchall(sql)
            numbers.update(re.findall(r"\d+", text or ""))
    salts, digests = {row[1] for row in missed}, {row[2] for row in missed}
    found = (int(n) for n in numbers for salt in salts if _digest(salt, n) in digests)
    return await asyncio.to_thread(lambda: set(found)), [row[0] for row in missed]


async def _missed(database: Path, by: Path) -> list[sqlite3.Row]:
    if not (listed := files.backups_of(database) / NAME).exists():
        return []
    async with files.existing(by) as connection:
        had = set()
        if await connection.execute_fetchall("PRAGMA table_info(erasures)"):  # From format 4.
            had = {row[0] for row in await connection.execute_fetchall("SELECT id FROM erasures")}
    return [row for row in await _read(listed) if row[0] not in had]


async def _read(path: Path) -> list[sqlite3.Row]:
    async with _connected(path) as connection:
        return list(await connection.execute_fetchall("SELECT * FROM forgotten"))


def _opened(database: Path) -> contextlib.AbstractAsyncContextManager[aiosqlite.Connection]:
    return _connected(files.backups_of(database) / NAME)


@contextlib.asynccontextmanager
async def _connected(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    with files.explained(path, "Put back a copy of it, or delete it and restore no older backup."):
        path.parent.mkdir(0o700, exist_ok=True)
        with contextlib.suppress(FileExistsError):
            path.touch(files.PRIVATE, exist_ok=False)  # noqa: ASYNC240
        async with aiosqlite.connect(path, isolation_level=None) as connection:
            await connection.executescript(_SET_UP)
            yield connection


def _digest(salt: bytes, user_id: int | str) -> bytes:
    return hmac.digest(salt, str(user_id).encode(), "sha256")
