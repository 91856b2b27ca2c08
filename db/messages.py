"""Where each open table is shown, so that its messages go on updating after a restart."""

import contextlib

from bot.tables.errors import StoreError
from bot.ui.delivery.address import Address, SavedMessage, Style
from db.connection import Database


class MessageStore:
    """The `screens` table: a row for each board, hand and reminder."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, now: float) -> list[SavedMessage]:
        # Only tidying: a database that is locked or full just now must not stop the start.
        with contextlib.suppress(StoreError):
            await self._database.write(
                ("DELETE FROM screens WHERE table_id NOT IN (SELECT id FROM tables)", ()),
                ("UPDATE screens SET token = NULL WHERE expires_at <= ?", (now,)),
            )
        return [
            SavedMessage(
                table_id, owner, Address(*address), Style(language, bool(pictures), bool(follows))
            )
            for table_id, owner, *address, language, pictures, follows in await self._database.read(
                "SELECT * FROM screens"
            )
        ]

    async def save(self, message: SavedMessage) -> None:
        row = (message.table_id, message.owner, *message.address, *message.style)
        await self._database.write(
            ("INSERT OR REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        )

    async def delete(self, table_id: str, owner: int) -> None:
        await self._database.write(
            ("DELETE FROM screens WHERE table_id = ? AND owner = ?", (table_id, owner))
        )
