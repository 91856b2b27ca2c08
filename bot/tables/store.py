"""What the tables need from storage."""

from typing import Protocol

from bot.tables.table import Table


class StoreError(Exception):
    """The storage failed, and nothing was written."""


class Store(Protocol):
    async def load(self) -> list[Table]:
        """Every table that is open. One that cannot be replayed is set aside."""

    async def save(self, before: Table | None, after: Table) -> None:
        """Commit the difference, with the result if a game has just ended: all or nothing."""

    async def delete(self, table_id: str) -> None: ...
