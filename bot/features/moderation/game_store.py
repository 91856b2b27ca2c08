"""A server's games and standings, as its managers look them up, void and export them."""

from collections.abc import AsyncIterator

from bot.features.moderation import voiding_sql
from bot.features.moderation.values import ResultRow, ServerGame, StandingRow
from bot.features.seasons import store
from bot.records.games import Finisher, PastGame
from bot.records.managing import Act
from bot.records.queries import PAGE
from bot.records.standings import Standing
from db.admin_log import entry
from db.connection import Database
from db.past_games import read_games
from db.records import RecordStore
from db.results import STANDING

BATCH = 500
"""Rows or games to a query, so that an export holds up nobody else's page for long."""

_LAST = 2**63 - 1


class ServerGameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild_id: int, user_id: int | None, page: int) -> list[PastGame]:
        """Newest first, and one more than a page if there are more."""
        source = "server_games WHERE guild_id = ?1"
        if user_id:
            source = "results CROSS JOIN server_games USING (game_id)"
            source += " WHERE user_id = ?2 AND guild_id = ?1"
        ids = f"SELECT game_id FROM {source} ORDER BY game_id DESC LIMIT {PAGE + 1} OFFSET ?3"
        return await read_games(self._database, ids, guild_id, user_id, min(page, 10**9) * PAGE)

    async def find(self, guild_id: int, game_id: int) -> ServerGame | None:
        database = self._database
        sql = "SELECT category, season FROM server_games WHERE game_id = ? AND guild_id = ?"
        if not (rows := await database.browse(sql, game_id, guild_id)):
            return None
        (category, scope), (game,) = rows[0], await read_games(database, "?", game_id)
        points = {
            seat: await voiding_sql.points(database, player.user_id, guild_id, game_id)
            for seat, player in enumerate(game.seats)
            if player.user_id and player.outcome and category == "people" and not game.voided
        }
        standing = RecordStore(database).standing
        ratings = {
            seat: (await standing(guild_id, category, game.seats[seat].user_id or 0)).rating
            for seat in points
        }
        season = await store.by_scope(database, scope)
        ended = season.number if season and season.ended_at else None
        return ServerGame(game, category, points, ratings, ended)

    async def void(self, act: Act, game_id: int) -> bool:
        """False if it is void already, or is not this server's."""
        database = self._database
        async with database.scoring:
            rows = await database.read(
                "SELECT category, season, pairs FROM server_games"
                " WHERE game_id = ? AND guild_id = ? AND NOT voided",
                *(game_id, act.guild_id),
            )
            if not rows:
                return False
            (game,) = await read_games(database, "?", game_id)
            statements = await voiding_sql.statements(database, game, *rows[0])
            if (season := await store.by_scope(database, rows[0][1])) and season.ended_at:
                statements += await store.recrowning(database, season)
            await database.write(*statements, entry(act, "void", number=game_id))
        return True

    async def results(self, guild_id: int) -> AsyncIterator[list[ResultRow]]:
        """Newest first, some whole games at a time."""
        before = _LAST
        while rows := await self._database.browse(
            "SELECT games.id, finished_at, category, store.number, voided,"
            " CASE WHEN json_extract(rules, '$.teams') THEN seat % 2 + 1 END, seat, rating,"
            " results.user_id, name, level, outcome, left_after, excused FROM ("
            "  SELECT game_id, category, season, voided FROM server_games"
            f" WHERE guild_id = ?1 AND game_id < ?2 ORDER BY game_id DESC LIMIT {BATCH}"
            ") AS here CROSS JOIN games ON games.id = here.game_id"
            " CROSS JOIN results ON results.game_id = games.id"
            " LEFT JOIN seasons ON store.id = -season"
            " LEFT JOIN ratings ON ratings.user_id = results.user_id AND scope = ?1"
            " AND ratings.game_id = games.id ORDER BY games.id DESC, seat",
            *(guild_id, before),
        ):
            yield [ResultRow._make((*row[:7], Finisher(*row[8:]), row[7])) for row in rows]
            before = rows[-1][0]

    async def standings(self, guild_id: int) -> AsyncIterator[list[StandingRow]]:
        """All time, and then each season from the newest."""
        browse = self._database.browse
        sql = "SELECT number, -id FROM seasons WHERE guild_id = ? ORDER BY number DESC"
        for season, scope in [(None, guild_id), *await browse(sql, guild_id)]:
            below, place, best = (_LAST, 0, 0), 1, None
            while rows := await browse(
                f"SELECT rating, wins, user_id, {STANDING} FROM standings"
                " WHERE scope = ? AND category = 'people' AND period = '' AND listed = 1"
                " AND (rating, wins, user_id) < (?, ?, ?)"
                f" ORDER BY rating DESC, wins DESC, user_id DESC LIMIT {BATCH}",
                *(scope, *below),
            ):
                best = best or (season and rows[0][:2])  # Those who tie for a season share it.
                yield [
                    StandingRow(
                        season, 1 if row[:2] == best else number, row[2], Standing(*row[3:])
                    )
                    for number, row in enumerate(rows, start=place)
                ]
                below, place = rows[-1][:3], place + len(rows)
