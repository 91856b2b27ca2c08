"""Where each open table is shown, so that its messages go on updating after a restart."""

import contextlib
import json
from collections.abc import Iterable

from bot.chat.delivery.address import Address, SavedMessage, Style
from bot.tables.errors import StoreError
from db.connection import Database

_COLUMNS = (
    "table_id, owner, channel_id, message_id, token, expires_at, original,"
    " language, pictures, follows_chat"
)


class MessageStore:
    """The `screens` table: a row for each board, hand and reminder."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, now: float) -> list[SavedMessage]:
        """Deletes the tokens that have expired."""
        # Only tidying: a database that is locked or full just now must not stop the start.
        with contextlib.suppress(StoreError):
            await self._database.write(
                ("UPDATE screens SET token = NULL WHERE expires_at <= ?", (now,)),
            )
        rows = await self._database.read(f"SELECT {_COLUMNS} FROM screens")
        return [
            SavedMessage(
                table_id,
                owner,
                Address(*address)._replace(original=bool(original)),
                Style(language, bool(pictures), bool(follows_chat)),
            )
            for table_id, owner, *address, original, language, pictures, follows_chat in rows
        ]

    async def keep_only(self, subject_ids: Iterable[str]) -> None:
        """A row can be written just after its table is deleted."""
        sql = "DELETE FROM screens WHERE table_id NOT IN (SELECT value FROM json_each(?))"
        with contextlib.suppress(StoreError):
            await self._database.write((sql, (json.dumps(list(subject_ids)),)))

    async def save(self, message: SavedMessage) -> None:
        row = (message.table_id, message.owner, *message.address, *message.style)
        await self._database.write(
            (f"INSERT OR REPLACE INTO screens ({_COLUMNS}) VALUES (?{', ?' * (len(row) - 1)})", row)
        )

    async def delete(self, table_id: str, owner: int) -> None:
        await self._database.write(
            ("DELETE FROM screens WHERE table_id = ? AND owner = ?", (table_id, owner))
        )
