"""A server's games, as its managers look them up and void them."""

from collections.abc import Awaitable, Callable, Sequence

from bot.features.moderation import voiding_sql
from bot.features.moderation.values import ServerGame
from bot.records.games import PastGame
from bot.records.managing import Act
from bot.records.queries import PAGE
from db.admin_log import entry
from db.connection import Database, Statement
from db.past_games import read_games
from db.records import RecordStore


class ServerGameStore:
    def __init__(
        self,
        database: Database,
        on_void: Sequence[Callable[[int], Awaitable[list[Statement]]]] = (),
    ) -> None:
        self._database, self._on_void = database, on_void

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
        sql = "SELECT category, extra_scope FROM server_games WHERE game_id = ? AND guild_id = ?"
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
        return ServerGame(game, category, points, ratings, scope)

    async def void(self, act: Act, game_id: int) -> bool:
        """False if it is void already, or is not this server's."""
        database = self._database
        async with database.scoring:
            rows = await database.read(
                "SELECT category, extra_scope, pairs FROM server_games"
                " WHERE game_id = ? AND guild_id = ? AND NOT voided",
                *(game_id, act.guild_id),
            )
            if not rows:
                return False
            (game,) = await read_games(database, "?", game_id)
            statements = await voiding_sql.statements(database, game, *rows[0])
            for add in self._on_void if rows[0][1] else ():
                statements += await add(rows[0][1])
            await database.write(*statements, entry(act, "void", number=game_id))
        return True
