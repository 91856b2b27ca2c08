"""Behind `/durak-admin unlist` and `log`."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.moderation import screens
from bot.features.moderation.store import ModerationStore


class PeoplePages:
    def __init__(self, core: Core, store: ModerationStore) -> None:
        self.core, self._store = core, store
        core.router.route(admin_list=self.set_listed, admin_boards=self.boards, admin_log=self.log)

    async def set_listed(self, reply: Reply, listed: bool, user_id: int) -> None:
        player = await self._store.set_listed(act := reply.act(), user_id, listed)
        for hook in self.core.on_records_changed:
            hook(act.guild_id)
        await self.boards(reply, 0, note=screens.listing_changed(reply.say, player, listed))

    async def boards(self, reply: Reply, page: int, *, note: str | None = None) -> None:
        on, off = await self._store.on_and_off_boards(reply.managed_server(), page)
        await reply.show(screens.boards(reply.say, on, off, page, note))

    async def log(self, reply: Reply, page: int) -> None:
        entries = await self._store.log(reply.managed_server(), page)
        await reply.show(screens.log(reply.say, entries, page, self.core.added))
