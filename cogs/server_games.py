"""Behind `/durak admin games`, `void` and `export`."""

import asyncio

from bot.records.moderation import ServerGame
from bot.tables.club_errors import ClubRefusal
from bot.tables.errors import Refused
from bot.ui import spreadsheets
from bot.ui.layouts import server_games as pages
from bot.ui.reply import Reply
from bot.ui.spreadsheets import Separator
from cogs.base import Services, managed_server
from cogs.clubs import Pages


class GamePages(Pages):
    """`player_id` and `page` say which list a game was opened from."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._exporting = asyncio.Lock()
        services.router.route(admin_games=self.games, admin_game=self.game, admin_void=self.void)
        services.router.route(admin_export=self.export)

    async def games(self, reply: Reply, player_id: int, page: int) -> None:
        found = await self.clubs.games.page(managed_server(reply), player_id, page)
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
        if await self.clubs.games.void(act := self.act(reply), game_id):
            self.clubs.honours.refresh(act.guild_id)
            seasons, number = self.clubs.seasons, found.ended_season
            season = await seasons.get(act.guild_id, number) if number else None
            note = pages.voided(say, await seasons.champions(season) if season else None)
        await reply.show(pages.game(say, await self._find(reply, game_id), player_id, page, note))

    async def export(self, reply: Reply, separator: Separator | None = None) -> None:
        act, say, games = self.act(reply), reply.say, self.clubs.games
        if not reply.may_attach:
            raise Refused(ClubRefusal.NO_FILES_HERE)
        if not await games.page(act.guild_id, None, 0):
            raise Refused(ClubRefusal.NOTHING_TO_EXPORT)
        separator = separator or spreadsheets.usual_separator(say)
        zone = (await self.services.servers.get(act.guild_id)).time_zone
        async with self._exporting:  # One at a time, so that exports cannot crowd out the games.
            results = await spreadsheets.results(say, games.results(act.guild_id), zone, separator)
            standings = await spreadsheets.standings(say, games.standings(act.guild_id), separator)
        await self.clubs.moderation.note(act, "export")
        whole = results[1] and standings[1]
        await reply.show(pages.export(say, results[0], standings[0], separator, whole=whole))

    async def _find(self, reply: Reply, game_id: int) -> ServerGame:
        if (found := await self.clubs.games.find(managed_server(reply), game_id)) is None:
            raise Refused(ClubRefusal.NOT_THIS_SERVERS_GAME)
        return found
