"""Each server's settings."""

from pydantic import TypeAdapter

from bot.tables.servers import ServerSettings
from db.connection import Database

_SETTINGS = TypeAdapter(ServerSettings)


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int | None) -> ServerSettings:
        rows = await self._database.read(
            "SELECT settings FROM servers WHERE guild_id = ?", guild_id
        )
        return _SETTINGS.validate_json(rows[0][0]) if rows else ServerSettings()

    async def put(self, guild_id: int, settings: ServerSettings) -> None:
        row = (guild_id, _SETTINGS.dump_json(settings).decode())
        await self._database.write(("INSERT OR REPLACE INTO servers VALUES (?, ?)", row))
