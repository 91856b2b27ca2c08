"""One writer that commits in batches, and readers that never hold it up."""

import asyncio
import contextlib
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import aiosqlite

from bot.tables.errors import StoreError
from db import backups, files, schema
from db.watch import FileWatch

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any]]
Job = tuple[Sequence[Statement], asyncio.Future[None]]

BUSY_SECONDS = 1.0
SCRUB_PAUSES = (0.02, 0.05, 0.2)
"""Long enough for the bot's own reads to end, though not for a backup."""
RETRY_SECONDS = 5.0


class Database:
    """The SQLite file, claimed for this process and migrated to the present format."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.scoring = asyncio.Lock()
        """Held by whoever reads standings in order to rewrite them."""
        self._resources = contextlib.AsyncExitStack()
        self._waiting: list[Job] = []
        self._scrubs: list[asyncio.Future[bool]] = []
        self._scrub_timer: asyncio.Handle | None = None
        self._flusher: asyncio.Task[None] | None = None
        self._watch: FileWatch | None = None
        self._open = self._failing = self._lost = False

    async def open(self) -> None:
        """Does nothing if it is open already. Raises UnusableDatabase."""
        if self._open:
            return
        self._resources.enter_context(files.claim(self.path))
        try:
            await self._connect_all()
        except BaseException:
            await self.close()
            raise
        self._open = True
        # The last run may have ended before it could finish an erasure.
        await self._try_scrub()

    async def close(self) -> None:
        self._open = False
        if self._flusher:
            await asyncio.wait([self._flusher])
        if self._scrub_timer:
            self._scrub_timer.cancel()
        if self._watch and self.is_lost():
            if not self._watch.overwritten():
                await self._checkpoint()  # Our own file, wherever it now is, gets the last moves.
            # The last connection to close writes the log into the file, unless it only reads.
            await self._writer.close()
            self._watch.remove_stray_log()
        self._watch = None
        await self._resources.aclose()

    def is_lost(self) -> bool:
        """Its file or its log has been deleted or replaced, so nothing more is written."""
        self._lost = self._lost or bool(self._watch and self._watch.disturbed())
        return self._lost

    async def read(self, sql: str, *parameters: Any) -> list[Any]:
        """A look-up that a table is waiting for."""
        return await self._fetch(self._reader, sql, parameters)

    async def browse(self, sql: str, *parameters: Any) -> list[Any]:
        """A query for a page of records, on a connection that no table waits for."""
        return await self._fetch(self._browser, sql, parameters)

    async def browse_named(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        """Likewise, with each row by the names of its columns."""
        with self._reading():
            async with self._browser.execute(sql, parameters) as cursor:
                names = [column[0] for column in cursor.description]
                return [dict(zip(names, row, strict=True)) for row in await cursor.fetchall()]

    async def write(self, *statements: Statement) -> None:
        """Commit all the statements or none. Raises StoreError."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, committed))
        self._wake()
        await committed

    async def scrub(self) -> bool:
        """Empty the write-ahead log, so that no file holds the pages of deleted rows.

        False if a reader, such as a backup, is in the way. It is then tried again until it is
        done, and at every start.
        """
        for pause in SCRUB_PAUSES:
            if await self._try_scrub():
                return True
            await asyncio.sleep(pause)
        return await self._try_scrub()

    def _try_scrub(self) -> asyncio.Future[bool]:
        self._scrubs.append(done := asyncio.get_running_loop().create_future())
        self._wake()
        return done

    def _wake(self) -> None:
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())

    async def _connect_all(self) -> None:
        with files.explained(self.path):
            files.create_private(self.path)
            # Entered first, so that the watch is closed after the connections.
            last = self._resources.enter_context(contextlib.ExitStack())
            self._writer = await self._connect("rw")
            version = await schema.version_of(self._writer, str(self.path))
            if 0 < version < len(schema.migrations()):
                await backups.before_upgrade(self.path, version)
            # A commit waits for the disk, which on macOS takes fullfsync too.
            await self._writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                " PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            await schema.migrate(self._writer, version)
            self._reader, self._browser = await self._connect("ro"), await self._connect("ro")
            # A connection opens the log at its first read, and by then the name may be another's.
            for connection in (self._writer, self._reader, self._browser):
                await connection.execute_fetchall("PRAGMA user_version")
            self._watch = last.enter_context(contextlib.closing(FileWatch(self.path)))

    async def _connect(self, mode: str) -> aiosqlite.Connection:
        uri = f"{self.path.resolve().as_uri()}?mode={mode}"
        connection = aiosqlite.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)
        return await self._resources.enter_async_context(connection)

    async def _fetch(self, connection: aiosqlite.Connection, sql: str, values: Any) -> list[Any]:
        with self._reading():
            return list(await connection.execute_fetchall(sql, values))

    @contextlib.contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError) as error:  # The second is a closed connection.
            log.warning("Cannot read %s: %s", self.path, error)
            raise StoreError(error) from error

    async def _flush(self) -> None:
        # The only user of the writer, so no transaction can take in another's half-done work.
        while True:
            jobs, self._waiting = self._waiting, []
            if jobs:
                await self._commit(jobs)
            scrubs, self._scrubs = self._scrubs, []
            if scrubs:
                await self._finish_scrubs(scrubs)
            if not self._waiting and not self._scrubs:
                return

    async def _finish_scrubs(self, scrubs: list[asyncio.Future[bool]]) -> None:
        done = not self.is_lost() and await self._checkpoint()
        if self._scrub_timer:
            self._scrub_timer.cancel()
        if self._open and not done:
            self._scrub_timer = asyncio.get_running_loop().call_later(
                RETRY_SECONDS, self._try_scrub
            )
        for scrub in scrubs:
            if not scrub.done():
                scrub.set_result(done)

    async def _checkpoint(self) -> bool:
        # On the writer: SQLite up to 3.51.2 can damage a file if another connection does it.
        run = self._writer.execute_fetchall
        try:
            await run("PRAGMA busy_timeout = 0")  # Moves must not wait for a reader to finish.
            try:
                ((blocked, _, _),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        except (sqlite3.Error, ValueError):
            return False
        return not blocked

    async def _commit(self, jobs: list[Job]) -> None:
        if self.is_lost():
            _settle(jobs, OSError("the database file was deleted or replaced"))
            return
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
        _settle(jobs, failure)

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


def _settle(jobs: list[Job], failure: Exception | None) -> None:
    for _, committed in jobs:
        if committed.done():
            continue
        if failure:
            committed.set_exception(StoreError(failure))
        else:
            committed.set_result(None)
