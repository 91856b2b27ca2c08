"""One writer that commits in batches, and readers that never hold it up."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import aiosqlite

from bot.tables.errors import StoreError
from db import files, schema

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any]]
Job = tuple[Sequence[Statement], asyncio.Future[None]]

BUSY_SECONDS = 1.0


class Database:
    """The SQLite file, claimed for this process and migrated to the present format."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.scoring = asyncio.Lock()
        """Held by whoever reads standings in order to rewrite them."""
        self._resources = contextlib.AsyncExitStack()
        self._waiting: list[Job] = []
        self._flusher: asyncio.Task[None] | None = None
        self._open = self._failing = False

    async def open(self) -> None:
        """Does nothing if it is open already. Raises UnusableDatabase."""
        if self._open:
            return
        self._resources.callback(files.claim(self.path).release)
        self._open = True
        try:
            with files.explained(self.path):
                files.create_private(self.path)
                self._writer = await self._connect()
                version = await schema.version_of(self._writer, str(self.path))
                # NORMAL survives a killed process; only a power cut can cost the last moves.
                await self._writer.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                    " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                )
                await schema.migrate(self._writer, version)
                self._reader = await self._connect()
                self._browser = await self._connect()
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        self._open = False
        if self._flusher:
            await asyncio.wait([self._flusher])
        await self._resources.aclose()

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        """A look-up that a table is waiting for."""
        return await self._fetch(self._reader, sql, parameters)

    async def browse(self, sql: str, *parameters: Any) -> list[Any]:
        """A query for a page of records, on a connection that no table waits for."""
        return await self._fetch(self._browser, sql, parameters)

    async def write(self, *statements: Statement) -> None:
        """Commit all the statements or none. Raises StoreError."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, committed))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await committed

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the pages of deleted rows."""
        await self.browse("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _connect(self) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        return await self._resources.enter_async_context(connection)

    async def _fetch(self, connection: aiosqlite.Connection, sql: str, values: Any) -> list[Any]:
        try:
            return list(await connection.execute_fetchall(sql, values))
        except sqlite3.Error as error:
            log.warning("Cannot read %s: %s", self.path, error)
            raise StoreError(error) from error

    async def _flush(self) -> None:
        # The only user of the writer, so no transaction can take in another's half-done work.
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            await self._commit(jobs)

    async def _commit(self, jobs: list[Job]) -> None:
        failure = None
        try:
            await self._run([statement for statements, _ in jobs for statement in statements])
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, sqlite3.OperationalError):
                for job in jobs:  # The fault is one job's, not the disk's: spare the others.
                    await self._commit([job])
                return
            failure = error
        if failure and not self._failing:
            log.warning("Cannot write to %s: %s. Moves are refused meanwhile.", self.path, failure)
        elif self._failing and not failure:
            log.info("%s can be written again.", self.path)
        self._failing = failure is not None
        for _, committed in jobs:
            if committed.done():
                continue
            if failure:
                committed.set_exception(StoreError(failure))
            else:
                committed.set_result(None)

    async def _run(self, statements: list[Statement]) -> None:
        if len(statements) == 1:
            await self._writer.execute_fetchall(*statements[0])
            return
        try:
            await self._writer.execute_fetchall("BEGIN IMMEDIATE")
            for sql, alike in groupby(statements, key=lambda statement: statement[0]):
                await self._writer.executemany(sql, [values for _, values in alike])
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise
