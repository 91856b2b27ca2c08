"""All tournaments, each stored as one JSON row."""

import asyncio
import contextlib
import logging

from pydantic import TypeAdapter

from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.tournament import Tournament
from bot.tables.base_registry import BaseRegistry
from bot.tables.errors import Refused, StoreError
from db.connection import Database

log = logging.getLogger(__name__)

PER_SERVER, PER_ORGANISER = 5, 3
ROW = TypeAdapter(Tournament)
EXPORT = (
    "SELECT tournaments.id AS tournament_id, json_extract(value, '$.name') AS name,"
    " json_extract(value, '$.guild_id') AS server, json_extract(value, '$.status') AS status"
    " FROM tournaments, json_each(state, '$.entrants')"
    " WHERE json_extract(value, '$.user_id') = ?"
)


class TournamentRegistry(BaseRegistry[Tournament]):
    noun = "tournament"

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database, self._opening = database, asyncio.Lock()

    async def restore(self) -> None:
        for key, state in await self._database.read("SELECT id, state FROM tournaments"):
            try:
                self._publish(key, ROW.validate_json(state))
            except ValueError:
                # Not kept, as `/durak forget` could not find the names in it.
                log.warning("Tournament %s cannot be read, and is dropped.", key)
                with contextlib.suppress(StoreError):  # The next start tries again.
                    await self._delete(key)

    def get(self, key: str) -> Tournament:
        if key not in self.by_id:
            raise Refused(TournamentRefusal.GONE)
        return self.by_id[key]

    def live(self) -> list[Tournament]:
        return [tournament for tournament in self.by_id.values() if not tournament.over]

    def in_channel(self, channel_id: int) -> Tournament | None:
        return next((t for t in self.live() if t.place.channel_id == channel_id), None)

    async def add(self, new: Tournament) -> None:
        async with self._opening:
            live, guild_id = self.live(), new.place.guild_id
            if self.in_channel(new.place.channel_id):
                raise Refused(TournamentRefusal.CHANNEL_TAKEN)
            if guild_id and sum(other.place.guild_id == guild_id for other in live) >= PER_SERVER:
                raise Refused(TournamentRefusal.SERVER_FULL, most=PER_SERVER)
            if sum(other.organiser == new.organiser for other in live) >= PER_ORGANISER:
                raise Refused(TournamentRefusal.TOO_MANY, most=PER_ORGANISER)
            await self.commit(None, new)

    async def commit(self, before: Tournament | None, after: Tournament) -> Tournament:
        row = (after.id, ROW.dump_json(after).decode())
        await self._database.write(("INSERT OR REPLACE INTO tournaments VALUES (?, ?)", row))
        if before is None or before.phase != after.phase:
            figures = len(after.active), len(after.rounds), after.phase
            log.info("Tournament %s (players: %d, round %d): %s.", after.id, *figures)
        self._publish(after.id, after)
        return after

    async def _delete(self, key: str) -> None:
        await self._database.write(
            ("DELETE FROM tournaments WHERE id = ?", (key,)),
            ("DELETE FROM screens WHERE table_id = ?", (key,)),
        )
