"""Reading the records."""

import math
from typing import NamedTuple

from bot.records.games import Category, PastGame
from bot.records.periods import DEFAULT_ZONE, period
from bot.records.queries import (
    PAGE,
    PLACES,
    Leaderboard,
    Partner,
    Profile,
    Ranked,
    Ranking,
    Rival,
)
from bot.records.standings import EVERYWHERE, Standing
from db.connection import Database, Statement
from db.listing import RELIST
from db.past_games import read_games
from db.results import STANDING
from db.scopes import OF_SERVER

CHART_GAMES = 100
RIVALS = 5


class Order(NamedTuple):
    """Each order has an index, so a page costs the same however many games are stored."""

    category: Category
    first: str
    second: str
    only: str = "1"


_ORDERS: dict[Ranking, Order] = {
    "all": Order("people", "rating", "wins"),
    "week": Order("week", "score", "wins"),
    "day": Order("day", "score", "wins"),
    "fools": Order("people", "durak", "epaulettes", only="durak > 0"),
}


class RecordStore:
    """The records' queries, on a connection that no table waits for."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def standing(self, scope: int, category: Category, user_id: int) -> Standing:
        rows = await self._database.browse(
            f"SELECT {STANDING} FROM standings WHERE user_id = ? AND scope = ? AND category = ?",
            user_id,
            scope,
            category,
        )
        return Standing(*rows[0]) if rows else Standing()

    async def ratings(self, scope: int, user_id: int) -> list[int]:
        """The rating after each of their last rated games, oldest first."""
        rows = await self._database.browse(
            "SELECT rating FROM ratings WHERE user_id = ? AND scope = ?"
            f" ORDER BY game_id DESC LIMIT {CHART_GAMES}",
            user_id,
            scope,
        )
        return [rating for (rating,) in reversed(rows)]

    async def rivals(self, scope: int, user_id: int) -> tuple[list[Rival], Rival | None]:
        """Those played most, and the one who made them the durak most."""
        select = f"SELECT {', '.join(Rival._fields)} FROM rivals WHERE user_id = ? AND scope = ?"
        usual = await self._database.browse(
            f"{select} ORDER BY games DESC LIMIT {RIVALS}", user_id, scope
        )
        worst = await self._database.browse(
            f"{select} AND made_durak ORDER BY made_durak DESC LIMIT 1", user_id, scope
        )
        return [Rival(*row) for row in usual], Rival(*worst[0]) if worst else None

    async def best_partner(self, scope: int, user_id: int) -> Partner | None:
        """The one with whom they have won most; of equals, the one who needed fewer games."""
        rows = await self._database.browse(
            f"SELECT {', '.join(Partner._fields)} FROM partners"
            " WHERE user_id = ? AND scope = ? AND wins ORDER BY wins DESC, games LIMIT 1",
            user_id,
            scope,
        )
        return Partner(*rows[0]) if rows else None

    async def profile(self, user_id: int) -> Profile:
        # Taking a seat waits for this one.
        rows = await self._database.read(
            f"SELECT {', '.join(Profile._fields)} FROM profiles WHERE user_id = ?", user_id
        )
        if not rows:
            return Profile()
        listed, quick_pace, *rest = rows[0]
        return Profile(bool(listed), bool(quick_pace), *rest)

    async def languages(self) -> dict[int, str]:
        """Of everyone who has chosen one."""
        sql = "SELECT user_id, language FROM profiles WHERE language IS NOT NULL"
        return dict(await self._database.read(sql))

    async def leaderboard(
        self,
        scope: int,
        ranking: Ranking,
        page: int,
        user_id: int,
        now: float,
        zone: str = DEFAULT_ZONE,
    ) -> Leaderboard:
        category, first, second, only = _ORDERS[ranking]
        key = (scope, category, period(category, now, zone))
        ranked = "FROM standings WHERE scope = ? AND category = ? AND period = ?"
        ranked += f" AND listed = 1 AND {only}"
        order = f"{first}, {second}, user_id"
        browse = self._database.browse

        ((total,),) = await browse(_counted(ranked), *key)
        pages = max(1, math.ceil(total / PAGE))
        page = max(0, min(page, pages - 1))
        found = await browse(
            f"SELECT user_id, {STANDING} {ranked}"
            f" ORDER BY {first} DESC, {second} DESC, user_id DESC LIMIT {PAGE} OFFSET ?",
            *key,
            page * PAGE,
        )
        rows = [
            Ranked(place, row[0], Standing(*row[1:]))
            for place, row in enumerate(found, start=page * PAGE + 1)
        ]
        own = None
        for row in await browse(
            f"SELECT {order}, {STANDING} {ranked} AND user_id = ?", *key, user_id
        ):
            ((ahead,),) = await browse(
                _counted(f"{ranked} AND ({order}) > (?, ?, ?)"), *key, *row[:3]
            )
            own = Ranked(ahead + 1, user_id, Standing(*row[3:]))
        return Leaderboard(rows, own, page, pages)

    async def games(self, user_id: int, skip: int, count: int) -> list[PastGame]:
        """Newest first."""
        return await read_games(
            self._database,
            "SELECT game_id FROM results WHERE user_id = ? ORDER BY game_id DESC LIMIT ? OFFSET ?",
            user_id,
            count,
            skip,
        )

    async def game(self, game_id: int) -> PastGame | None:
        return next(iter(await read_games(self._database, "?", game_id)), None)

    async def game_at(self, table_id: str, game_number: int) -> PastGame | None:
        ids = "SELECT id FROM games WHERE table_id = ? AND number = ?"
        return next(iter(await read_games(self._database, ids, table_id, game_number)), None)

    async def set_listed(self, user_id: int, listed: bool) -> None:
        await self._database.write(_in_profile(user_id, "listed", listed), (RELIST, (user_id,)))

    async def set_quick_pace(self, user_id: int, quick: bool) -> None:
        await self._database.write(_in_profile(user_id, "quick_pace", quick))

    async def set_language(self, user_id: int, language: str | None) -> None:
        await self._database.write(_in_profile(user_id, "language", language))

    async def set_time_zone(self, user_id: int, zone: str | None) -> None:
        await self._database.write(_in_profile(user_id, "time_zone", zone))

    async def rename(self, user_id: int, guild_id: int | None, name: str) -> None:
        """Show the person by this name in that server's records and in the overall ones."""
        values = (guild_id, user_id, name)
        outdated = f"= ?2 AND (scope = {EVERYWHERE} OR {OF_SERVER}) AND name != ?3"
        if await self._database.browse(
            f"SELECT 1 FROM standings WHERE user_id {outdated}", *values
        ):
            await self._database.write(
                (f"UPDATE standings SET name = ?3 WHERE user_id {outdated}", values),
                (f"UPDATE rivals SET name = ?3 WHERE rival_id {outdated}", values),
                (f"UPDATE partners SET name = ?3 WHERE partner_id {outdated}", values),
            )


def _in_profile(user_id: int, column: str, value: bool | str | None) -> Statement:
    insert = f"INSERT INTO profiles (user_id, {column}) VALUES (?1, ?2)"
    return f"{insert} ON CONFLICT (user_id) DO UPDATE SET {column} = ?2", (user_id, value)


def _counted(rows: str) -> str:
    return f"SELECT count(*) FROM (SELECT 1 {rows} LIMIT {PLACES})"
