"""Behind `/durak-admin games`, `void` and `export`."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.moderation import game_screens as screens
from bot.features.moderation.errors import ModerationRefusal
from bot.features.moderation.game_store import ServerGameStore
from bot.features.moderation.spreadsheets import results, standings, to_csv
from bot.features.moderation.values import Separator, ServerGame
from bot.i18n import ENGLISH
from bot.tables import powers
from bot.tables.errors import Refused
from db.admin_log import entry


class GamePages:
    """`player_id` and `page` say which list a game was opened from."""

    def __init__(self, core: Core) -> None:
        self.core, self._games = core, ServerGameStore(core.database, core.on_void)
        self._queue = core.work_queue
        core.router.route(admin_games=self.games, admin_game=self.game, admin_void=self.void)
        core.router.route(admin_export=self.export)

    async def games(self, reply: Reply, player_id: int, page: int) -> None:
        found = await self._games.page(reply.managed_server(), player_id, page)
        await reply.show(screens.games(reply.say, found, player_id, page))

    async def game(self, reply: Reply, player_id: int, page: int, game_id: int) -> None:
        await reply.show(screens.game(reply.say, await self._find(reply, game_id), player_id, page))

    async def void(
        self, reply: Reply, player_id: int, page: int, game_id: int, confirmed: bool
    ) -> None:
        say, found = reply.say, await self._find(reply, game_id)
        powers.require_no_stake(reply.user_id, found.game.seats)
        if not confirmed and not found.game.voided:
            notes = await self._notes(reply, found, done=False)
            await reply.show(screens.ask_void(say, found, player_id, page, notes))
            return
        note = say("It was void already.")
        async with self._queue.serving(reply.user_id), self._queue.turn:
            voided = await self._games.void(act := reply.act(), game_id)
        if voided:
            for hook in self.core.on_records_changed:
                hook(act.guild_id)
            taken = say("What it gave in this server has been taken back.")
            note = " ".join([taken, *await self._notes(reply, found, done=True)])
        await reply.show(screens.game(say, await self._find(reply, game_id), player_id, page, note))

    async def export(self, reply: Reply, separator: Separator | None = None) -> None:
        act, say, database = reply.act(), reply.say, self.core.database
        if not reply.may_attach:
            raise Refused(ModerationRefusal.NO_FILES_HERE)
        if not await self._games.page(act.guild_id, None, 0):
            raise Refused(ModerationRefusal.NOTHING_TO_EXPORT)
        # Where the decimal sign is a comma, Excel expects semicolons.
        separator = separator or ("comma" if say.language == ENGLISH else "semicolon")
        zone = (await self.core.servers.get(act.guild_id)).time_zone
        async with self._queue.serving(reply.user_id), self._queue.turn:
            games = await to_csv(results(say, database, act.guild_id, zone), separator)
            ranks = await to_csv(
                standings(say, database, act.guild_id, self.core.winners), separator
            )
        await database.write(entry(act, "export"))
        whole = games[1] and ranks[1]
        await reply.show(screens.export(say, games[0], ranks[0], separator, whole=whole))

    async def _notes(self, reply: Reply, found: ServerGame, *, done: bool) -> list[str]:
        scope, hooks = found.extra_scope, self.core.void_notes
        return [note for hook in hooks if scope and (note := await hook(reply.say, scope, done))]

    async def _find(self, reply: Reply, game_id: int) -> ServerGame:
        if (found := await self._games.find(reply.managed_server(), game_id)) is None:
            raise Refused(ModerationRefusal.NOT_THIS_SERVERS_GAME)
        return found
