"""Behind `/durak-admin bar` and `unbar`."""

from typing import Literal, NamedTuple

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.moderation import screens
from bot.features.moderation.bans import Bans
from bot.features.moderation.errors import ModerationRefusal
from bot.features.moderation.values import Term
from bot.records.managing import Who
from bot.tables import powers, results
from bot.tables.errors import Refused
from bot.tables.table import Table

QUESTION_SECONDS = 15 * 60


class Request(NamedTuple):
    player: Who
    reason: str
    warned: bool = False
    """The manager has been told of the game or tournament that it would take them out of."""


class BanPages:
    def __init__(self, core: Core, bans: Bans) -> None:
        self.core, self._bans = core, bans
        self._asked: dict[tuple[int, int], Request] = {}
        """By server and the command's id. A reason is too long for a button's id."""
        core.router.route(admin_ban=self._answer, admin_unban=self.lift, admin_bans=self.show)

    async def ban(
        self, reply: Reply, player: Who, is_bot: bool, term: Term | None, reason: str
    ) -> None:
        reply.managed_server()
        if is_bot:
            raise Refused(ModerationRefusal.BAN_OF_BOT)
        if player.id == reply.user_id:
            raise Refused(ModerationRefusal.BAN_OF_SELF)
        await self._ban_or_ask(reply, Request(player, reason), term)

    async def lift(self, reply: Reply, user_id: int) -> None:
        player = await self._bans.store.lift(reply.act(), user_id)
        await self.show(reply, 0, note=screens.lifted(reply.say, player))

    async def show(self, reply: Reply, page: int, *, note: str | None = None) -> None:
        found = await self._bans.store.banned(reply.managed_server(), self.core.clock.wall(), page)
        await reply.show(screens.bans(reply.say, found, page, note))

    def _require_no_stake(self, reply: Reply, user_id: int) -> None:
        for table in self._games(user_id, reply.managed_server()):
            powers.require_no_stake(reply.user_id, table.seats)
        for entered in self.core.admission.entered:
            for players in entered(user_id, reply.managed_server()):
                powers.require_no_stake(reply.user_id, players)

    def _playing(self, user_id: int, guild_id: int) -> bool:
        return any(results.can_lose(t, t.people[user_id]) for t in self._games(user_id, guild_id))

    def _games(self, user_id: int, guild_id: int) -> list[Table]:
        here = (t for t in self.core.registry.tables_of(user_id) if t.mode.guild_id == guild_id)
        return [table for table in here if table.phase == "playing" and user_id in table.people]

    async def _answer(self, reply: Reply, question: int, term: Term | Literal["cancel"]) -> None:
        request = self._asked.pop((reply.managed_server(), question), None)
        if term == "cancel":
            await self.show(reply, 0)
        elif request is None:
            raise Refused(ModerationRefusal.BAN_QUESTION_LAPSED)
        else:
            await self._ban_or_ask(reply, request, term)

    async def _ban_or_ask(self, reply: Reply, request: Request, term: Term | None) -> None:
        guild_id, player = reply.managed_server(), request.player
        self._require_no_stake(reply, player.id)
        playing = self._playing(player.id, guild_id)
        entered = any(has(player.id, guild_id) for has in self.core.admission.entered)
        if term and (request.warned or not (playing or entered)):
            seconds = screens.TERMS[term][1]
            await self._bans.store.ban(reply.act(), player, seconds, request.reason)
            await self._bans.enforce()
            notice = screens.banned(reply.say, player, seconds)
            await self.core.notices.show(reply, notice, in_place=True, brief=True)
            return
        key = guild_id, reply.interaction.id
        self._asked[key] = request._replace(warned=playing or entered)
        self.core.clock.after(QUESTION_SECONDS, lambda: self._asked.pop(key, None))
        await reply.show(
            screens.ask_ban(reply.say, key[1], player, term, playing=playing, entered=entered)
        )
