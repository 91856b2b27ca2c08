"""Behind `/durak admin bar`, `unbar`, `unlist` and `log`."""

from typing import NamedTuple

from bot.records.moderation import Who
from bot.tables.club_errors import ClubRefusal
from bot.tables.errors import Refused
from bot.ui.layouts import moderation as pages
from bot.ui.reply import Reply
from cogs.base import Services, managed_server
from cogs.clubs import Pages

QUESTION_SECONDS = 15 * 60


class _Request(NamedTuple):
    player: Who
    seconds: int | None
    reason: str


class ModerationPages(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._asked: dict[tuple[int, int, int], _Request] = {}
        """By server, manager and player. A reason is too long for a button's id."""
        route = services.router.route
        route(admin_bar=self._answer, admin_unbar=self.lift, admin_bars=self.bars)
        route(admin_unlist=self.unlist, admin_relist=self._relist, admin_boards=self.boards)
        route(admin_log=self.log)

    async def bar(self, reply: Reply, player: Who, seconds: int | None, reason: str) -> None:
        guild_id, request = managed_server(reply), _Request(player, seconds, reason)
        table = self.services.registry.table_of(player.id)
        playing = table and table.phase == "playing" and player.id in table.people
        if table and playing and table.mode.home and table.mode.home.guild_id == guild_id:
            self._asked[key := (guild_id, reply.user_id, player.id)] = request
            self.clock.after(QUESTION_SECONDS, lambda: self._lapse(key, request))
            await reply.private(pages.ask_bar(reply.say, player))
        else:
            await self._bar(reply, request)

    async def lift(self, reply: Reply, user_id: int) -> None:
        player = await self.clubs.bars.lift(self.act(reply), user_id)
        await self._show_bars(reply, 0, pages.lifted(reply.say, player))

    async def bars(self, reply: Reply, page: int) -> None:
        await self._show_bars(reply, page, None)

    async def unlist(self, reply: Reply, user_id: int) -> None:
        player = await self.clubs.moderation.unlist(act := self.act(reply), user_id)
        self.clubs.honours.refresh(act.guild_id)
        await self._show_boards(reply, 0, pages.taken_off(reply.say, player))

    async def boards(self, reply: Reply, page: int) -> None:
        await self._show_boards(reply, page, None)

    async def log(self, reply: Reply, page: int) -> None:
        entries = await self.clubs.moderation.log(managed_server(reply), page)
        await reply.show(pages.log(reply.say, entries, page))

    def _lapse(self, key: tuple[int, int, int], request: _Request) -> None:
        if self._asked.get(key) is request:
            del self._asked[key]

    async def _answer(self, reply: Reply, user_id: int, confirmed: bool) -> None:
        request = self._asked.pop((managed_server(reply), reply.user_id, user_id), None)
        if not confirmed:
            await self.bars(reply, 0)
        elif request is None:
            raise Refused(ClubRefusal.BAR_QUESTION_LAPSED)
        else:
            await self._bar(reply, request)

    async def _bar(self, reply: Reply, request: _Request) -> None:
        await self.clubs.bars.bar(self.act(reply), *request)
        await reply.show(pages.barred(reply.say, request.player, request.seconds))

    async def _relist(self, reply: Reply, user_id: int) -> None:
        player = await self.clubs.moderation.relist(act := self.act(reply), user_id)
        self.clubs.honours.refresh(act.guild_id)
        await self._show_boards(reply, 0, pages.put_back(reply.say, player))

    async def _show_bars(self, reply: Reply, page: int, note: str | None) -> None:
        found = await self.clubs.bars.store.barred(managed_server(reply), self.clock.wall(), page)
        await reply.show(pages.bars(reply.say, found, page, note))

    async def _show_boards(self, reply: Reply, page: int, note: str | None) -> None:
        guild_id, store = managed_server(reply), self.clubs.moderation
        on, off = await store.listed(guild_id, page), await store.unlisted(guild_id, page)
        await reply.show(pages.boards(reply.say, on, off, page, note))
