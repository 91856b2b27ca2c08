"""Behind `/durak admin games`, `void` and `export`."""

import asyncio

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.moderation import game_screens as pages
from bot.features.moderation import spreadsheets
from bot.features.moderation.errors import ModerationRefusal
from bot.features.moderation.game_store import ServerGameStore
from bot.features.moderation.spreadsheets import Separator
from bot.features.moderation.store import ModerationStore
from bot.features.moderation.values import ServerGame
from bot.features.seasons.store import SeasonStore
from bot.tables.errors import Refused


class GamePages:
    """`player_id` and `page` say which list a game was opened from."""

    def __init__(self, core: Core) -> None:
        self.core, self._store = core, ModerationStore(core.database)
        self._games, self._seasons = ServerGameStore(core.database), SeasonStore(core.database)
        self._exporting = asyncio.Lock()
        core.router.route(admin_games=self.games, admin_game=self.game, admin_void=self.void)
        core.router.route(admin_export=self.export)

    async def games(self, reply: Reply, player_id: int, page: int) -> None:
        found = await self._games.page(reply.managed_server(), player_id, page)
        await reply.show(pages.games(reply.say, found, player_id, page))

    async def game(self, reply: Reply, player_id: int, page: int, game_id: int) -> None:
        await reply.show(pages.game(reply.say, await self._find(reply, game_id), player_id, page))

    async def void(
        self, reply: Reply, player_id: int, page: int, game_id: int, confirmed: bool
    ) -> None:
        say, found = reply.say, await self._find(reply, game_id)
        if not confirmed and not found.game.voided:
            await reply.show(pages.ask_void(say, found, player_id, page))
            return
        note = say("It was void already.")
        if await self._games.void(act := reply.act(), game_id):
            for hook in self.core.on_records_changed:
                hook(act.guild_id)
            seasons, number = self._seasons, found.ended_season
            season = await seasons.get(act.guild_id, number) if number else None
            note = pages.voided(say, await seasons.champions(season) if season else None)
        await reply.show(pages.game(say, await self._find(reply, game_id), player_id, page, note))

    async def export(self, reply: Reply, separator: Separator | None = None) -> None:
        act, say, games = reply.act(), reply.say, self._games
        if not reply.may_attach:
            raise Refused(ModerationRefusal.NO_FILES_HERE)
        if not await games.page(act.guild_id, None, 0):
            raise Refused(ModerationRefusal.NOTHING_TO_EXPORT)
        separator = separator or spreadsheets.usual_separator(say)
        zone = (await self.core.servers.get(act.guild_id)).time_zone
        async with self._exporting:  # One at a time, so that exports cannot crowd out the games.
            results = await spreadsheets.results(say, games.results(act.guild_id), zone, separator)
            standings = await spreadsheets.standings(say, games.standings(act.guild_id), separator)
        await self._store.note(act, "export")
        whole = results[1] and standings[1]
        await reply.show(pages.export(say, results[0], standings[0], separator, whole=whole))

    async def _find(self, reply: Reply, game_id: int) -> ServerGame:
        if (found := await self._games.find(reply.managed_server(), game_id)) is None:
            raise Refused(ModerationRefusal.NOT_THIS_SERVERS_GAME)
        return found
