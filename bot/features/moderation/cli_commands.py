"""`durak bar`, `durak unbar` and `durak bars`: the host's bans from every table."""

import math
import time
from datetime import UTC, datetime
from pathlib import Path

from bot.features.moderation import host_bans
from bot.features.moderation.ban_store import BanStore
from bot.process.exits import Exit, Failure
from bot.process.upkeep import database_explained
from bot.records.standings import EVERYWHERE
from db import files
from db.connection import Database


async def ban(database: Path, user_id: int, days: float | None) -> None:
    until = None if days is None else math.ceil(time.time() + days * 24 * 3600)
    await _hand_over(database, user_id, until)
    print(f"{user_id} is barred from every table {_term(until)}.")


async def lift(database: Path, user_id: int) -> None:
    if user_id not in await _in_force(database):
        raise Failure(
            Exit.SETTINGS,
            f"{user_id} is not barred everywhere; `durak bars` lists those who are. A server's"
            " own bar is lifted there, with /durak-admin unbar.",
        )
    await _hand_over(database, user_id, host_bans.LIFTED)
    print(f"{user_id} is no longer barred everywhere.")


async def show(database: Path) -> None:
    lines = [f"{user_id}  {_term(until)}" for user_id, until in (await _in_force(database)).items()]
    print("\n".join(sorted(lines)) or "Nobody is barred everywhere.")


async def _in_force(database: Path) -> dict[int, float | None]:
    """Until when each person is banned, counting the notes. It only reads."""
    bans: dict[int, float | None] = {}
    with database_explained():
        await files.verify(database, read_up_to=0)
        # First, or a note that the bot takes in meanwhile would be missed.
        waiting = {note.user_id: note.until for note in host_bans.notes(database)}
        async with files.existing(database) as connection:
            # The file may be in an older format, with the table under its old name or not there.
            tables = "SELECT name FROM sqlite_master WHERE name IN ('bans', 'bars')"
            for (table,) in await connection.execute_fetchall(tables):
                sql = f"SELECT user_id, until FROM {table} WHERE scope = {EVERYWHERE}"
                bans = {row[0]: row[1] for row in await connection.execute_fetchall(sql)}
    return {user: end for user, end in (bans | waiting).items() if end is None or end > time.time()}


async def _hand_over(database: Path, user_id: int, until: int | None) -> None:
    with database_explained():
        await files.verify(database, read_up_to=0)  # A mistyped path must not start a new one.
        with files.explained(database):
            host_bans.leave_note(database, user_id, until)
        opened = Database(database)
        try:
            await opened.open()
        except files.DatabaseInUse:
            return  # The running bot takes the note in.
        try:
            await BanStore(opened).take_in()
        finally:
            await opened.close()


def _term(until: float | None) -> str:
    if until is None:
        return "for good"
    return f"until {datetime.fromtimestamp(until, UTC):%Y-%m-%d %H:%M} UTC"
