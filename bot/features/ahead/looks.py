"""How far each person has seen each slow game, and so what a hand that they open has to tell."""

import contextlib

from bot.chat.actor import Actor
from bot.core import Core
from bot.features.ahead import recap, screens
from bot.screens import render
from bot.tables.errors import StoreError
from bot.tables.table import Table
from bot.tables.view import summary

EXPORTS = {"slow_games_seen": "SELECT table_id, game_number, moves FROM looks WHERE user_id = ?"}
ERASURES = ["DELETE FROM looks WHERE user_id = ?"]
_SEEN = "SELECT moves FROM looks WHERE table_id = ? AND user_id = ? AND game_number = ?"


class Looks:
    def __init__(self, core: Core) -> None:
        self._database, self._registry = core.database, core.registry

    async def missed(self, actor: Actor, found: Table, opened: bool) -> str | None:
        """Up to their tap. What that has led to is on the hand itself."""
        table = self._registry.tables.get(found.id)
        if not (table and table.slow and found.phase == table.phase == "playing"):
            return None
        seat = table.people.get(actor.user_id)
        if seat is None or not table.seats[seat].touched:
            return None
        with contextlib.suppress(StoreError):  # The hand matters more than its recap.
            seen = await self._look(table, actor.user_id)
            if opened or not found.seats[seat].touched:
                seated = render.named(summary(table), actor.user_id).seats
                return screens.recap(actor.say, seated, recap.since(found, seat, seen))
        return None

    async def _look(self, table: Table, user_id: int) -> int:
        """Gives the number of moves that they had seen before."""
        assert table.play is not None
        key, made = (table.id, user_id, table.game_number), len(table.play.turns)
        seen = max((moves for (moves,) in await self._database.read(_SEEN, *key)), default=0)
        if made > seen:
            await self._database.write(("REPLACE INTO looks VALUES (?, ?, ?, ?)", (*key, made)))
        return int(seen)
