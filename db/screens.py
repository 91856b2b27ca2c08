"""Where each open table is shown, so that its messages go on updating after a restart."""

import contextlib

from bot.tables.store import StoreError
from bot.ui.live.screen import Address, SavedScreen
from db.connection import Database


class ScreenStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, now: float) -> list[SavedScreen]:
        # Only tidying: a database that is locked or full just now must not stop the start.
        with contextlib.suppress(StoreError):
            await self._database.write(
                ("DELETE FROM screens WHERE table_id NOT IN (SELECT id FROM tables)", ()),
                ("UPDATE screens SET token = NULL WHERE expires_at <= ?", (now,)),
            )
        return [
            SavedScreen(table_id, owner, Address(*address), language, bool(pictures))
            for table_id, owner, *address, language, pictures in await self._database.read(
                "SELECT * FROM screens"
            )
        ]

    async def save(self, screen: SavedScreen) -> None:
        table_id, owner, address, language, pictures = screen
        row = (table_id, owner, *address, language, pictures)
        await self._database.write(
            ("INSERT OR REPLACE INTO screens VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        )

    async def delete(self, table_id: str, owner: int) -> None:
        await self._database.write(
            ("DELETE FROM screens WHERE table_id = ? AND owner = ?", (table_id, owner))
        )
