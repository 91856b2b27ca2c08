"""Whatever holds a person's id is in `/durak data`, and in `/durak forget`."""

import contextlib
import re
import sqlite3
from pathlib import Path

import pytest

from db import schema
from tests.bots import built

ROOT = Path(__file__).parents[2]
NOBODYS_IDS = {"id", "table_id", "game_id", "guild_id", "channel_id", "message_id", "role_id"}
NOBODYS_IDS |= {"season_id"}
"""Any other id counts as a person's, so that a new column cannot slip past."""
HOLDS_PEOPLE = {"owner", "state"}
ERASED_IN_MEMORY = {"tables", "tournaments"}
"""Their rows are rewritten from the live values, which `forget` changes; other tests show that."""
ERASED_LATER = {"role_holders"}
"""A row goes once Discord has taken its role back; the tests of roles show that."""


@pytest.fixture
def connection():
    with contextlib.closing(sqlite3.connect(":memory:")) as connection:
        for script in schema.migrations():
            connection.executescript(script)
        yield connection


def tables_with_people(connection):
    """Migrations outlive a feature that is removed, but nothing then writes to its tables."""
    source = "".join(p.read_text("utf-8") for d in ("bot", "db") for p in (ROOT / d).rglob("*.py"))
    columns = connection.execute(
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
        " WHERE t.type = 'table'"
    )
    return {
        table
        for table, column in columns
        if column in HOLDS_PEOPLE or (column.endswith("id") and column not in NOBODYS_IDS)
        if re.search(rf"INTO {table}\b", source)
    }


def touched(connection, statements, *actions):
    found = set()

    def note(action, table, *_):
        found.update([table] if action in actions else [])
        return sqlite3.SQLITE_OK

    connection.set_authorizer(note)
    for sql in statements:
        connection.execute(sql, (1,))
    return found


def test_every_table_with_a_persons_id_is_exported(connection):
    wanted = tables_with_people(connection)
    assert {"standings", "screens", "tables"} <= wanted
    exports = built().personal_data.exports.values()
    assert wanted - touched(connection, exports, sqlite3.SQLITE_READ) == set()


def test_every_table_with_a_persons_id_is_erased(connection):
    wanted, erasures = tables_with_people(connection), built().personal_data.erasures
    erased = touched(connection, erasures, sqlite3.SQLITE_DELETE, sqlite3.SQLITE_UPDATE)
    assert wanted - erased - ERASED_IN_MEMORY - ERASED_LATER == set()
