"""Behind `/durak avoided`, and the button on a quick game's result."""

from collections.abc import Sequence

from bot.records.games import Finisher
from bot.records.moderation import Who
from bot.tables.club_errors import ClubRefusal
from bot.tables.errors import Refused
from bot.tables.seat import Seat
from bot.ui.layouts import avoids as pages
from bot.ui.reply import Reply
from cogs.base import Services
from cogs.clubs import Pages


class AvoidPages(Pages):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.router.route(avoid=self._avoid, unavoid=self._undo, avoided=self.show)

    async def show(self, reply: Reply, page: int) -> None:
        others = await self.clubs.avoids.page(reply.user_id, page)
        await reply.show(pages.avoided(reply.say, others, page))

    async def _avoid(self, reply: Reply, table_id: str, game_number: int) -> None:
        seats = await self._seats(table_id, game_number)
        others = [Who(s.user_id, s.name) for s in seats if s.user_id and s.user_id != reply.user_id]
        if len(others) != 1 or all(seat.user_id != reply.user_id for seat in seats):
            raise Refused(ClubRefusal.NOBODY_TO_AVOID)
        await self.clubs.avoids.add(reply.user_id, others[0], self.clock.wall())
        # Not in place of the result, which goes on following its table.
        await reply.private(pages.avoiding(reply.say, others[0]))

    async def _undo(self, reply: Reply, other_id: int) -> None:
        await self.clubs.avoids.remove(reply.user_id, other_id)
        others = await self.clubs.avoids.page(reply.user_id, 0)
        await reply.show(pages.avoided(reply.say, others, 0, undone=True))

    async def _seats(self, table_id: str, game_number: int) -> Sequence[Seat | Finisher]:
        """A game that was called off has no record, and an old one has no table."""
        table = self.services.registry.tables.get(table_id)
        if table and table.game_number == game_number:
            return table.seats
        if game := await self.services.records.game_at(table_id, game_number):
            return game.seats
        return table.seats if table else ()
