"""Each server's settings."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace

from pydantic import TypeAdapter

from bot.records.managing import Act
from bot.records.periods import PERIODS, period
from bot.tables.servers import ServerSettings
from db.admin_log import entry
from db.connection import Database, Statement

_SETTINGS = TypeAdapter(ServerSettings)


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_zone: list[Callable[[Act, str], Awaitable[list[Statement]]]] = []
        """Each adds to the commit that gives a server this time zone."""

    async def get(self, guild_id: int | None) -> ServerSettings:
        """The defaults, outside a server or where nothing was chosen."""
        rows = await self._database.read(
            "SELECT settings FROM servers WHERE guild_id = ?", guild_id
        )
        return _SETTINGS.validate_json(rows[0][0]) if rows else ServerSettings()

    async def put(self, guild_id: int, settings: ServerSettings) -> None:
        """All but the time zone, which the records depend on."""
        async with self._database.scoring:
            zone = (await self.get(guild_id)).time_zone
            await self._database.write(_put(guild_id, replace(settings, time_zone=zone)))

    async def set_time_zone(self, act: Act, zone: str) -> None:
        """The day and week under way go on, and end by the new zone's midnight."""
        async with self._database.scoring:
            if (before := await self.get(act.guild_id)).time_zone != zone:
                await self._database.write(
                    _put(act.guild_id, replace(before, time_zone=zone)),
                    *_carried_over(act.guild_id, act.at, before.time_zone, zone),
                    *[statement for add in self.on_zone for statement in await add(act, zone)],
                    entry(act, "time_zone", text=zone),
                )


def _put(guild_id: int, settings: ServerSettings) -> Statement:
    row = (guild_id, _SETTINGS.dump_json(settings).decode())
    return "INSERT OR REPLACE INTO servers VALUES (?, ?)", row


def _carried_over(guild_id: int, now: float, old_zone: str, new_zone: str) -> Iterator[Statement]:
    """Today stays today, with its wins and its limit on wins, even where the date is another."""
    for category in PERIODS:
        old, new = period(category, now, old_zone), period(category, now, new_zone)
        if old != new:
            # A period that is over even in the last zone on Earth is left alone: most rows are.
            values = (guild_id, old, new, period(category, now - 12 * 3600))
            rows = f"scope = ?1 AND category = '{category}'"
            yield (
                f"UPDATE pairs SET {category} = CASE {category} WHEN ?2 THEN ?3 ELSE '' END"
                f" WHERE scope = ?1 AND {category} >= ?4"
                f" AND user_id IN (SELECT user_id FROM standings WHERE {rows} AND period >= ?4)",
                values,
            )
            # Left alone, yesterday's rows would be today's again west of here.
            yield f"DELETE FROM standings WHERE {rows} AND period != ?2 AND period >= ?4", values
            yield f"UPDATE standings SET period = ?3 WHERE {rows} AND period = ?2", values[:3]
