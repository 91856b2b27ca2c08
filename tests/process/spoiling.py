"""Ways to make a database unusable."""

import contextlib
import sqlite3

PAGE = 4096


def sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def rows(path, query):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def garbage(path):
    path.write_bytes(b"Dear diary, " * 1000)


def truncated(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def inner_page(path):
    """One that no query reads at the start."""
    whole = path.read_bytes()
    path.write_bytes(whole[: -3 * PAGE] + b"\xa5" * PAGE + whole[-2 * PAGE :])


def schema_text(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE moves", b"CREATE \xff\xfeBLE moves"))


def header(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:47] + b"\x7f" + whole[48:])


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")
    path.chmod(0o644)


def foreign_and_empty(path):
    path.unlink()
    sql(path, "PRAGMA user_version = 1")


def newer(path):
    sql(path, "PRAGMA user_version = 999")


def newer_after_a_crash(path):
    """Only the write-ahead log says that it is newer."""
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA user_version = 999")
        left = {file: file.read_bytes() for file in (path, path.with_name(f"{path.name}-wal"))}
    for file, content in left.items():
        file.write_bytes(content)
