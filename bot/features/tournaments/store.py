"""Tournaments, each as one JSON row."""

import contextlib
import logging

from pydantic import TypeAdapter

from bot.features.tournaments.tournament import Event
from bot.tables.errors import StoreError
from db.connection import Database

log = logging.getLogger(__name__)

EXPORTS = {
    "tournaments": (
        "SELECT tournaments.id AS tournament_id, json_extract(value, '$.name') AS name,"
        " json_extract(value, '$.guild_id') AS server, json_extract(value, '$.status') AS status"
        " FROM tournaments, json_each(state, '$.entrants')"
        " WHERE json_extract(value, '$.user_id') = ?"
    )
}
ROW = TypeAdapter(Event)


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self) -> list[Event]:
        events = []
        for event_id, state in await self._database.read("SELECT id, state FROM tournaments"):
            try:
                events.append(ROW.validate_json(state))
            except ValueError:
                # Not kept, as `/durak forget` could not find the names in it.
                log.warning("Tournament %s cannot be read, and is dropped.", event_id)
                with contextlib.suppress(StoreError):  # The next start tries again.
                    await self.delete(event_id)
        return events

    async def save(self, event: Event) -> None:
        row = (event.id, ROW.dump_json(event).decode())
        await self._database.write(("INSERT OR REPLACE INTO tournaments VALUES (?, ?)", row))

    async def delete(self, event_id: str) -> None:
        await self._database.write(
            ("DELETE FROM tournaments WHERE id = ?", (event_id,)),
            ("DELETE FROM screens WHERE table_id = ?", (event_id,)),
        )
