"""Each server's seasons. Whatever starts or ends one holds `database.scoring`."""

from bot.features.seasons.season import Season
from bot.records.managing import Act, Who
from bot.records.periods import DEFAULT_ZONE, month_end
from bot.records.standings import Calendar
from db.admin_log import entry
from db.connection import Database, Statement

MOST_CHAMPIONS = 6
EXPORTS = {
    "seasons": (
        "SELECT scope, guild_id AS server, number, EXISTS (SELECT 1 FROM champions"
        " WHERE season_id = id AND user_id = ?1) AS champion"
        " FROM standings JOIN seasons ON id = -scope WHERE user_id = ?1"
    ),
    "roles_held": "SELECT guild_id, role_id FROM role_holders WHERE user_id = ?",
    "roles_chosen": "SELECT guild_id, honour, role_id FROM honour_roles WHERE chosen_by = ?",
}
ERASURES = (
    "UPDATE champions SET user_id = NULL WHERE user_id = ?",
    "DELETE FROM role_holders WHERE user_id = ?",
    "UPDATE honour_roles SET chosen_by = NULL WHERE chosen_by = ?",
)

_SELECT = f"SELECT {', '.join(Season._fields)} FROM seasons"
_ZONE = "SELECT json_extract(settings, '$.time_zone') FROM servers WHERE guild_id = ?1"
_RANKED = "FROM standings WHERE scope = ?1 AND category = 'people' AND period = ''"
_START = (
    "INSERT INTO seasons (guild_id, number, started_at, ends_at, channel_id, language)"
    " SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4, ?5 FROM seasons WHERE guild_id = ?1"
)


async def calendar(database: Database, guild_id: int | None, now: float) -> Calendar:
    """A season that is due is ended first, so that no game after midnight counts in it."""
    if guild_id is None:
        return Calendar()
    ((zone, season_id, ends_at),) = await database.read(
        f"SELECT ({_ZONE}), id, ends_at FROM (SELECT 1) LEFT JOIN"
        " (SELECT * FROM seasons WHERE guild_id = ?1 ORDER BY number DESC LIMIT 1)"
        " ON ended_at IS NULL",
        guild_id,
    )
    if ends_at and ends_at <= now and (season := await _newest(database, guild_id)):
        await database.write(*await _ending(database, season, ends_at, now, go_on=True))
        return await calendar(database, guild_id, now)
    return Calendar(zone or DEFAULT_ZONE, season_id and -season_id)


def crowning(scope: int, among: str = "listed = 1") -> Statement:
    """First place, and whoever ties with it. As with medals, it takes a win."""
    return (
        f"INSERT INTO champions SELECT -?1, user_id {_RANKED} AND {among} AND wins"
        f" AND (rating, wins) = (SELECT rating, wins {_RANKED} AND {among}"
        f" ORDER BY rating DESC, wins DESC LIMIT 1) ORDER BY user_id DESC LIMIT {MOST_CHAMPIONS}",
        (scope,),
    )


async def recrowning(database: Database, season: Season) -> list[Statement]:
    """For a season whose table has changed since it ended."""
    rows = await database.read("SELECT user_id FROM champions WHERE season_id = ?", season.id)
    if (None,) in rows:  # A forgotten champion's points are gone, so nobody can be compared.
        return []
    former = ", ".join(str(user_id) for (user_id,) in rows)
    return [
        ("DELETE FROM champions WHERE season_id = ?", (season.id,)),
        crowning(season.scope, f"(listed = 1 OR user_id IN ({former}))"),
    ]


async def by_scope(database: Database, scope: int | None) -> Season | None:
    rows = await database.read(f"{_SELECT} WHERE id = -?", scope)
    return Season(*rows[0]) if rows else None


async def zone_in(database: Database, guild_id: int) -> str:
    rows = await database.read(_ZONE, guild_id)
    return (rows and rows[0][0]) or DEFAULT_ZONE


async def _newest(database: Database, guild_id: int) -> Season | None:
    rows = await database.read(
        f"{_SELECT} WHERE guild_id = ? ORDER BY number DESC LIMIT 1", guild_id
    )
    return Season(*rows[0]) if rows else None


async def _has_games(database: Database, season: Season) -> bool:
    return bool(await database.read(f"SELECT 1 {_RANKED} LIMIT 1", season.scope))


async def _ending(
    database: Database, season: Season, at: float, now: float, *, go_on: bool
) -> list[Statement]:
    statements: list[Statement] = [("DELETE FROM seasons WHERE id = ?", (season.id,))]
    if await _has_games(database, season):  # An empty one is not announced, and takes no number.
        statements = [
            ("UPDATE seasons SET ended_at = ?, announce_at = ? WHERE id = ?", (at, now, season.id)),
            crowning(season.scope),
            (
                f"DELETE FROM pairs WHERE scope = ?1 AND user_id IN (SELECT user_id {_RANKED})",
                (season.scope,),
            ),
        ]
    if go_on:
        ends_at = season.ends_at and month_end(now, await zone_in(database, season.guild_id))
        statements.append(
            (_START, (season.guild_id, at, ends_at, season.channel_id, season.language))
        )
    return statements


class SeasonStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int, number: int | None = None) -> Season | None:
        """With no number, the newest."""
        if number is None:
            return await _newest(self._database, guild_id)
        rows = await self._database.read(
            f"{_SELECT} WHERE guild_id = ? AND number = ?", guild_id, number
        )
        return Season(*rows[0]) if rows else None

    async def has_games(self, season: Season) -> bool:
        return await _has_games(self._database, season)

    async def champions(self, season: Season) -> list[Who]:
        """Several if they tied. One who is forgotten, or off the boards, has no name."""
        rows = await self._database.browse(
            "SELECT standings.user_id, name FROM champions LEFT JOIN standings"
            " ON standings.user_id = champions.user_id AND scope = ?"
            " AND category = 'people' AND listed"
            " WHERE season_id = ? ORDER BY champions.rowid",
            season.scope,
            season.id,
        )
        return [Who(user_id or 0, name or "") for user_id, name in rows]

    async def schedule(self, act: Act, monthly: bool, channel_id: int, language: str) -> None:
        """Start a season in that channel, or change how the one under way ends."""
        database = self._database
        async with database.scoring:
            zone, scope = await calendar(database, act.guild_id, act.at)
            ends_at = month_end(act.at, zone) if monthly else None
            change: Statement = (_START, (act.guild_id, act.at, ends_at, channel_id, language))
            if season := await by_scope(database, scope):
                if monthly == bool(season.ends_at):
                    return
                change = ("UPDATE seasons SET ends_at = ? WHERE id = ?", (ends_at, season.id))
            action = "seasons_monthly" if monthly else "seasons_manual"
            await database.write(change, entry(act, action))

    async def move(self, guild_id: int, channel_id: int, language: str) -> None:
        """Announce there from now on, also what could not be announced before."""
        async with self._database.scoring:
            # A try that is waiting becomes due at once; one that was given up stays NULL.
            await self._database.write(
                (
                    "UPDATE seasons SET channel_id = ?, language = ?,"
                    " announce_at = announce_at * 0 WHERE guild_id = ? AND NOT announced",
                    (channel_id, language, guild_id),
                )
            )

    async def end(self, act: Act, season_id: int, *, go_on: bool) -> bool:
        """False if it is no longer under way."""
        database = self._database
        async with database.scoring:
            season = await by_scope(
                database, (await calendar(database, act.guild_id, act.at)).season
            )
            if season is None or season.id != season_id:
                return False
            statements = await _ending(database, season, act.at, act.at, go_on=go_on)
            if await _has_games(database, season):
                statements.append(entry(act, "season_ended", number=season.number))
            await database.write(*statements, *([] if go_on else [entry(act, "seasons_off")]))
        return True

    async def end_due(self, now: float) -> None:
        due = "SELECT guild_id FROM seasons WHERE ended_at IS NULL AND ends_at <= ?"
        for (guild_id,) in await self._database.read(due, now):
            async with self._database.scoring:
                await calendar(self._database, guild_id, now)

    async def next_due(self) -> float | None:
        """The next time at which a season ends or is to be announced."""
        (times,) = await self._database.read(
            "SELECT (SELECT min(ends_at) FROM seasons WHERE ended_at IS NULL),"
            " (SELECT min(announce_at) FROM seasons WHERE announce_at IS NOT NULL)"
        )
        return min((time for time in times if time is not None), default=None)

    async def to_announce(self, now: float) -> list[Season]:
        sql = f"{_SELECT} WHERE announce_at <= ? ORDER BY announce_at"
        return [Season(*row) for row in await self._database.read(sql, now)]

    async def note_try(self, season: Season, now: float) -> None:
        sql = "UPDATE seasons SET tried_at = ? WHERE id = ?"
        await self._database.write((sql, (now, season.id)))

    async def postpone(self, season: Season, until: float | None) -> None:
        """None gives up on announcing it."""
        sql = "UPDATE seasons SET announce_at = ? WHERE id = ?"
        await self._database.write((sql, (until, season.id)))

    async def note_announced(self, season: Season) -> None:
        await self._database.write(
            ("UPDATE seasons SET announced = 1, announce_at = NULL WHERE id = ?", (season.id,))
        )
