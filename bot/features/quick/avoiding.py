"""A page of the preferences, and the button on a quick game's result."""

from collections.abc import Sequence

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.quick import avoid_screens as pages
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.store import AvoidStore
from bot.records.games import Finisher
from bot.records.managing import Who
from bot.screens.layout import Button
from bot.tables.errors import Refused
from bot.tables.seat import Seat


class AvoidPages:
    def __init__(self, core: Core, store: AvoidStore) -> None:
        self.core, self._store = core, store
        core.router.route(avoid=self._avoid, unavoid=self._undo, avoided=self.show)

    async def button(self, reply: Reply) -> Button | None:
        return pages.button(reply.say) if await self._store.page(reply.user_id, 0) else None

    async def show(self, reply: Reply, page: int) -> None:
        others = await self._store.page(reply.user_id, page)
        await reply.show(pages.avoided(reply.say, others, page))

    async def _avoid(self, reply: Reply, table_id: str, game_number: int) -> None:
        seats = await self._seats(table_id, game_number)
        others = [Who(s.user_id, s.name) for s in seats if s.user_id and s.user_id != reply.user_id]
        if len(others) != 1 or all(seat.user_id != reply.user_id for seat in seats):
            raise Refused(QuickRefusal.NOBODY_TO_AVOID)
        await self._store.add(reply.user_id, others[0], self.core.clock.wall())
        # Not in place of the result, which goes on following its table.
        await self.core.notices.show(reply, pages.avoiding(reply.say, others[0]), brief=True)

    async def _undo(self, reply: Reply, other_id: int) -> None:
        await self._store.remove(reply.user_id, other_id)
        others = await self._store.page(reply.user_id, 0)
        await reply.show(pages.avoided(reply.say, others, 0, undone=True))

    async def _seats(self, table_id: str, game_number: int) -> Sequence[Seat | Finisher]:
        """A game that was called off has no record, and an old one has no table."""
        table = self.core.registry.tables.get(table_id)
        if table and table.game_number == game_number:
            return table.seats
        if game := await self.core.records.game_at(table_id, game_number):
            return game.seats
        return table.seats if table else ()
