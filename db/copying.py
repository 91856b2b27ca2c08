"""Copying a database row by row, so that no token is ever written to the copy."""

import aiosqlite

_SECRET_COLUMN = "token"


async def copy_without_tokens(source_uri: str, target_uri: str) -> None:
    """The target is an empty file, and is of no use unless this returns."""
    async with aiosqlite.connect(target_uri, uri=True, isolation_level=None) as copy:
        try:
            await copy.executescript("PRAGMA main.journal_mode = OFF; PRAGMA fullfsync = ON")
            await copy.execute_fetchall("ATTACH ? AS source", (source_uri,))
            # One transaction, and so one moment of the source.
            await copy.execute_fetchall("BEGIN")
            await _copy_everything(copy)
            await copy.commit()
        finally:
            await copy.interrupt()  # A signal need not wait for a long copy to end.


async def _copy_everything(copy: aiosqlite.Connection) -> None:
    # Indexes and triggers come after the rows: it is quicker, and no trigger fires twice.
    objects = await copy.execute_fetchall(
        "SELECT type, name, sql FROM source.sqlite_master WHERE name NOT GLOB 'sqlite_*'"
        " ORDER BY type != 'table', rowid"
    )
    for kind, name, sql in objects:
        await copy.execute_fetchall(sql)
        if kind == "table":
            await _copy_rows(copy, name)
    if await copy.execute_fetchall("SELECT 1 FROM main.sqlite_master WHERE name='sqlite_sequence'"):
        await copy.execute_fetchall("DELETE FROM main.sqlite_sequence")
        await _copy_rows(copy, "sqlite_sequence")
    for pragma in ("application_id", "user_version"):
        ((value,),) = await copy.execute_fetchall(f"PRAGMA source.{pragma}")
        await copy.execute_fetchall(f"PRAGMA main.{pragma} = {value}")


async def _copy_rows(copy: aiosqlite.Connection, table: str) -> None:
    found = await copy.execute_fetchall("SELECT name FROM pragma_table_info(?, 'main')", (table,))
    columns = ", ".join(_quoted(name) for (name,) in found if name != _SECRET_COLUMN)
    await copy.execute_fetchall(
        f"INSERT INTO main.{_quoted(table)} ({columns})"
        f" SELECT {columns} FROM source.{_quoted(table)} NOT INDEXED"
    )


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
