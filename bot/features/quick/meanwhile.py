"""Playing computers while a search goes on: that hand tells of it, and calls its owner away."""

import contextlib
from dataclasses import replace
from typing import NamedTuple

from bot.core import Core
from bot.engine import PlayerView
from bot.features.quick import mode, screens
from bot.features.quick.mode import Quick
from bot.screens.additions import Call
from bot.screens.layout import Button
from bot.screens.translator import Translator
from bot.tables import stakes
from bot.tables.errors import Refused, StoreError
from bot.tables.table import Table
from bot.tables.view import GameView

RENEW_SECONDS = 60
"""A search is put off no more often than this, so that most moves cost no second write."""


class _Wait(NamedTuple):
    table_id: str
    dealt: bool
    """Their cards lie face down there."""


class Meanwhile:
    """All that it holds follows from the tables, so a restart brings it back."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._waits: dict[int, _Wait] = {}
        """By user id."""

    def news(self, say: Translator, seen: GameView[PlayerView]) -> str | None:
        wait = self._wait_of(seen)
        return screens.still_looking(say) if wait and not wait.dealt else None

    def stop_button(self, say: Translator, seen: GameView[PlayerView]) -> Button | None:
        wait = self._wait_of(seen)
        return screens.stop_looking(say, wait.table_id) if wait and not wait.dealt else None

    def call(self, say: Translator, seen: GameView[PlayerView]) -> Call | None:
        wait = self._wait_of(seen)
        return screens.opponent_found(say, wait.table_id) if wait and wait.dealt else None

    def changed(self, table: Table) -> None:
        if isinstance(table.mode, Quick):
            self._follow(table)
        elif self._waits and stakes.is_practice(table):
            for user_id in table.people.keys() & self._waits.keys():
                if self._core.registry.is_here(user_id):
                    self._core.clock.tasks.spawn(self._renew(self._waits[user_id].table_id))

    def cleared(self, table_id: str) -> None:
        pass

    def _wait_of(self, seen: GameView[PlayerView]) -> _Wait | None:
        user_id = seen.table.seats[seen.game.seat].user_id
        return self._waits.get(user_id) if user_id and seen.table.practice else None

    def _follow(self, table: Table) -> None:
        live = table.in_use and not table.slow
        now = {
            user_id: _Wait(table.id, table.phase == "playing")
            for user_id, seat in table.people.items()
            if live and (table.phase == "lobby" or not table.seats[seat].touched)
        }
        before = {user: wait for user, wait in self._waits.items() if wait.table_id == table.id}
        if now == before:
            return
        for user_id in before:
            del self._waits[user_id]
        self._waits |= now
        for user_id in before.keys() | now.keys():
            self._redraw(user_id, table)

    def _redraw(self, user_id: int, search: Table) -> None:
        core = self._core
        missed = any(seat.user_id == user_id and seat.excused == "no_show" for seat in search.seats)
        for table in filter(stakes.is_practice, core.registry.tables_of(user_id)):
            if table.play and (hand := core.messages.find(table.id, user_id)):
                say = core.translators[hand.style.language]
                ran_out = search.ending == "idle"
                note = screens.search_failed(say, missed=missed) if missed or ran_out else None
                hand.focus = hand.focus._replace(note=note)
                hand.mark_stale()

    async def _renew(self, table_id: str) -> None:
        def renew(table: Table) -> Table:
            now = self._core.clock.now()
            if not (isinstance(table.mode, Quick) and mode.is_search(table)):
                return table
            if now < max(table.opened_at, table.mode.renewed_at) + RENEW_SECONDS:
                return table
            return replace(table, mode=replace(table.mode, renewed_at=now))

        with contextlib.suppress(Refused, StoreError):  # Their next move tries again.
            await self._core.registry.change(table_id, renew)
