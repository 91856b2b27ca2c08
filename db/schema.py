"""The format of the file: numbered SQL migrations, counted in `user_version`."""

from importlib.resources import files

import aiosqlite

APPLICATION_ID = 0x4455524B
""""DURK": tells our file from any other SQLite database."""


class UnusableDatabase(Exception):
    """The file cannot be used. The message is for the host, and says what to do."""


class ForeignDatabase(UnusableDatabase):
    pass


class NewerDatabase(UnusableDatabase):
    pass


def migrations() -> list[str]:
    scripts = [file for file in (files("db") / "migrations").iterdir() if file.name[0].isdigit()]
    return [file.read_text("utf-8") for file in sorted(scripts, key=lambda file: file.name)]


async def version_of(connection: aiosqlite.Connection, name: str) -> int:
    """The file's format version, if this release can use it. Nothing is written."""
    ((version, owner, objects),) = await connection.execute_fetchall(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if (objects or version or owner) and owner != APPLICATION_ID:
        raise ForeignDatabase(
            f"{name} is another program's database. Name a Durak database or a new file."
        )
    if version > len(migrations()):
        raise NewerDatabase(
            f"{name} was written by a newer version of Durak (format {version}; this one reads"
            f" up to {len(migrations())}). Upgrade the bot, or restore an older backup."
        )
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    for number, script in enumerate(migrations()[version:], start=version + 1):
        # A step and its number commit together, so a crash between steps is harmless.
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT;"
        )
