"""Behind `/durak admin unlist` and `log`."""

from bot.ui.layouts import moderation as pages
from bot.ui.reply import Reply
from cogs.base import Services, managed_server
from cogs.clubs import Pages


class ModerationPages(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        route = services.router.route
        route(admin_unlist=self.unlist, admin_relist=self._relist, admin_boards=self.boards)
        route(admin_log=self.log)

    async def unlist(self, reply: Reply, user_id: int) -> None:
        player = await self.clubs.moderation.unlist(act := self.act(reply), user_id)
        self.clubs.honours.refresh(act.guild_id)
        await self._show_boards(reply, 0, pages.taken_off(reply.say, player))

    async def boards(self, reply: Reply, page: int) -> None:
        await self._show_boards(reply, page, None)

    async def log(self, reply: Reply, page: int) -> None:
        entries = await self.clubs.moderation.log(managed_server(reply), page)
        await reply.show(pages.log(reply.say, entries, page))

    async def _relist(self, reply: Reply, user_id: int) -> None:
        player = await self.clubs.moderation.relist(act := self.act(reply), user_id)
        self.clubs.honours.refresh(act.guild_id)
        await self._show_boards(reply, 0, pages.put_back(reply.say, player))

    async def _show_boards(self, reply: Reply, page: int, note: str | None) -> None:
        guild_id, store = managed_server(reply), self.clubs.moderation
        on, off = await store.listed(guild_id, page), await store.unlisted(guild_id, page)
        await reply.show(pages.boards(reply.say, on, off, page, note))
