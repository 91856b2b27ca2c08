"""How far each person has come."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.career import mode, screens
from bot.screens.home import Offer, Order, Visitor
from bot.screens.ids import tap_id
from bot.screens.layout import Button
from bot.tables.lanes import COMPUTERS
from bot.tables.table import Table
from db.connection import Statement

EXPORTS = {"career": "SELECT career AS levels_cleared FROM profiles WHERE user_id = ?"}
_CLIMB = (
    "INSERT INTO profiles (user_id, career) VALUES (?, ?)"
    " ON CONFLICT (user_id) DO UPDATE SET career = max(career, excluded.career)"
)


def climb(table: Table) -> list[Statement]:
    if not (isinstance(table.mode, mode.Career) and mode.cleared(table)):
        return []
    return [(_CLIMB, (seat.user_id, table.mode.rung)) for seat in table.seats if seat.user_id]


class Progress:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def play(self, reply: Reply) -> None:
        table = self._core.registry.table_of(reply.user_id, COMPUTERS)
        if table is None or not mode.under_way(table):
            rung = mode.next_rung(await self.cleared(reply.user_id))
            table = await self._core.matchmaker.open(reply.person, rung)
        await self._core.messages.send_hand(table.id, reply)

    async def offer(self, reply: Reply, _visitor: Visitor) -> Offer | None:
        table = self._core.registry.table_of(reply.user_id, COMPUTERS)
        if table and table.in_use and not mode.under_way(table):
            return None
        level = mode.next_rung(await self.cleared(reply.user_id)).rung
        label = reply.say("Career: level {level}", level=level)
        return Offer(Order.LADDER, Button(label, tap_id("career")))

    async def stats(self, reply: Reply, user_id: int, own: bool) -> list[str | None]:
        return screens.progress(reply.say, await self.cleared(user_id), own=own)

    async def cleared(self, user_id: int) -> int:
        sql = "SELECT career FROM profiles WHERE user_id = ?"
        rows = await self._core.database.read(sql, user_id)
        return int(rows[0][0]) if rows else 0
