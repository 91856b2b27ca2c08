"""Behind `/durak admin unlist` and `log`."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.moderation import screens as pages
from bot.features.moderation.store import ModerationStore


class ModerationPages:
    def __init__(self, core: Core) -> None:
        self.core, self._store = core, ModerationStore(core.database)
        route = core.router.route
        route(admin_unlist=self.unlist, admin_relist=self._relist, admin_boards=self.boards)
        route(admin_log=self.log)

    async def unlist(self, reply: Reply, user_id: int) -> None:
        player = await self._store.unlist(act := reply.act(), user_id)
        for hook in self.core.on_records_changed:
            hook(act.guild_id)
        await self._show_boards(reply, 0, pages.taken_off(reply.say, player))

    async def boards(self, reply: Reply, page: int) -> None:
        await self._show_boards(reply, page, None)

    async def log(self, reply: Reply, page: int) -> None:
        entries = await self._store.log(reply.managed_server(), page)
        await reply.show(pages.log(reply.say, entries, page))

    async def _relist(self, reply: Reply, user_id: int) -> None:
        player = await self._store.relist(act := reply.act(), user_id)
        for hook in self.core.on_records_changed:
            hook(act.guild_id)
        await self._show_boards(reply, 0, pages.put_back(reply.say, player))

    async def _show_boards(self, reply: Reply, page: int, note: str | None) -> None:
        guild_id, store = reply.managed_server(), self._store
        on, off = await store.listed(guild_id, page), await store.unlisted(guild_id, page)
        await reply.show(pages.boards(reply.say, on, off, page, note))
