"""Whatever happens at a table without a tap: computers' moves, clocks and closing time."""

import asyncio
import contextlib
import math
import random
from collections.abc import Callable
from dataclasses import replace

from bot.ai.workers import Thinkers
from bot.engine import DONE
from bot.tables import career, playing, timing
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.refusals import Refused
from bot.tables.store import StoreError
from bot.tables.table import Table, Turn
from bot.tables.timing import Alarm, Pace

RETRY = 10.0
REDRAWS_A_SECOND = 100
BLIP = 2.0
"""An outage shorter than this is not worth redrawing every clock for."""

# A person could have prevented these, so they wait while that person's taps cannot arrive.
_NEED_A_LINE = ("done", "nudge", "time_out", "desert", "close")


class Timekeeper:
    """Keeps one alarm set for every table, so no table can be left waiting for nothing."""

    def __init__(
        self,
        hall: Hall,
        clock: Clock,
        thinkers: Thinkers,
        pace: Pace,
        rng: random.Random,
        line_of: Callable[[int | None], int],
    ) -> None:
        """`line_of` names the connection by which a server's taps arrive."""
        self._hall, self._clock, self._thinkers = hall, clock, thinkers
        self._pace, self._rng, self._line_of = pace, rng, line_of
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self.lines_up: set[int] = set()
        self._down_since: dict[int, float] = {}
        self._owed: set[str] = set()

    def changed(self, table: Table) -> None:
        self._set_alarm(table, frozenset())

    def cleared(self, table_id: str) -> None:
        self._timers.pop(table_id).cancel()

    def line_down(self, line: int) -> None:
        if line in self.lines_up:
            self.lines_up.remove(line)
            self._down_since[line] = self._clock.now()

    async def line_up(self, line: int) -> None:
        """Give back the time that the outage took: after a start, the whole clock."""
        if line in self.lines_up:
            return
        self.lines_up.add(line)
        now = self._clock.now()
        outage = now - self._down_since.get(line, -math.inf)
        if outage <= BLIP:
            return

        def give_back(table: Table) -> Table:
            return replace(table, since=max(table.since, min(now, table.since + outage)))

        owed = [table.id for table in self._hall.tables.values() if line in self._lines(table)]
        self._owed.update(owed)
        for count, table_id in enumerate(owed, start=1):
            with contextlib.suppress(Refused):
                await self._hall.change(table_id, give_back)
            self._owed.discard(table_id)
            # Each table is redrawn, and all at once would bury the first taps.
            if count % 10 == 0:
                await asyncio.sleep(10 / REDRAWS_A_SECOND)

    def _lines(self, table: Table) -> set[int]:
        return {self._line_of(table.seats[seat].guild_id) for seat in table.people.values()}

    def _cut_off(self, table: Table) -> bool:
        """Its taps cannot arrive, or it has yet to get back the time when they could not."""
        return table.id in self._owed or not self._lines(table) <= self.lines_up

    def _set_alarm(self, table: Table, holding_back: frozenset[int]) -> None:
        alarm = timing.next_alarm(table, self._pace, holding_back)
        self._set_timer(
            table.id,
            alarm.due - self._clock.now(),
            lambda: self._clock.spawn(self._ring(table, alarm, holding_back)),
        )

    def _set_timer(self, table_id: str, seconds: float, callback: Callable[[], object]) -> None:
        if timer := self._timers.get(table_id):
            timer.cancel()
        self._timers[table_id] = self._clock.after(seconds, callback)

    async def _ring(self, table: Table, alarm: Alarm, holding_back: frozenset[int]) -> None:
        if self._hall.tables.get(table.id) is not table:
            return
        # Success replaces this timer. Anything else, a bug included, gets another try.
        self._set_timer(table.id, RETRY, lambda: self.changed(table))
        if alarm.what in _NEED_A_LINE and self._cut_off(table):
            return
        with contextlib.suppress(Refused, StoreError):
            if alarm.what == "clear":
                await self._hall.clear(table.id)
            elif alarm.what == "computer":
                await self._move_computer(table, alarm.seat, holding_back)
            else:
                await self._unless_changed(table, lambda: self._expired(table, alarm))

    async def _move_computer(self, table: Table, seat: int, holding_back: frozenset[int]) -> None:
        level = table.seats[seat].played_by
        assert level is not None
        move = await self._thinkers.choose(table.game.view(seat), level)
        if move is not None:
            turn = Turn(seat, move)
            await self._unless_changed(table, lambda: playing.move(table, turn, self._clock.now()))
        elif self._hall.tables.get(table.id) is table:
            self._set_alarm(table, holding_back | {seat})

    async def _unless_changed(self, table: Table, transition: Callable[[], Table]) -> None:
        """A tap that got in first wins, and has set an alarm of its own."""
        await self._hall.change(table.id, lambda now: transition() if now is table else now)

    def _expired(self, table: Table, alarm: Alarm) -> Table:
        match alarm.what:
            case "done":
                return playing.move(table, Turn(alarm.seat, DONE), self._clock.now())
            case "nudge":
                return replace(table, nudged=alarm.seat)
            case "time_out":
                return playing.time_out(table, alarm.seat, self._clock.now())
            case "desert":
                return playing.desert(table)
            case "next_rung":
                return career.deal_next(table, self._rng)
            case _:
                return playing.close(table, "idle")
