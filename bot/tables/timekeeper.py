"""Whatever happens at a table without a tap: computers' moves, clocks and closing time."""

import asyncio
import contextlib
import random
from collections.abc import Callable
from dataclasses import replace

from bot.ai.workers import WorkerPool
from bot.engine import DONE
from bot.records.games import Turn
from bot.tables import playing, timing
from bot.tables.clock import Clock
from bot.tables.errors import Refused, StoreError
from bot.tables.outages import Outages
from bot.tables.registry import Registry
from bot.tables.table import Table
from bot.tables.timing import Alarm, Pace

RETRY = 10.0

# A person could have prevented these, so they wait while that person's taps cannot arrive.
_HELD_IN_OUTAGE = ("done", "remind", "time_out", "desert", "close")


class Timekeeper:
    """Keeps one alarm set for every table, so no table can be left waiting for nothing."""

    def __init__(
        self,
        registry: Registry,
        clock: Clock,
        workers: WorkerPool,
        pace: Pace,
        rng: random.Random,
        outages: Outages,
    ) -> None:
        self._registry, self._clock, self._workers = registry, clock, workers
        self._pace, self._rng, self._outages = pace, rng, outages
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def changed(self, table: Table) -> None:
        self._set_alarm(table, frozenset())

    def cleared(self, table_id: str) -> None:
        self._timers.pop(table_id).cancel()

    def _set_alarm(self, table: Table, holding_back: frozenset[int]) -> None:
        alarm = timing.next_alarm(table, self._pace, holding_back)
        self._set_timer(
            table.id,
            alarm.due - self._clock.now(),
            lambda: self._clock.tasks.spawn(self._act_on(table, alarm, holding_back)),
        )

    def _set_timer(self, table_id: str, seconds: float, callback: Callable[[], object]) -> None:
        if timer := self._timers.get(table_id):
            timer.cancel()
        self._timers[table_id] = self._clock.after(seconds, callback)

    async def _act_on(self, table: Table, alarm: Alarm, holding_back: frozenset[int]) -> None:
        if self._registry.tables.get(table.id) is not table:
            return
        # Success replaces this timer. Anything else, a bug included, gets another try.
        self._set_timer(table.id, RETRY, lambda: self.changed(table))
        if alarm.what in _HELD_IN_OUTAGE and self._outages.affect(table):
            return
        with contextlib.suppress(Refused, StoreError):
            if alarm.what == "clear":
                await self._registry.clear(table.id)
            elif alarm.what == "computer":
                await self._move_computer(table, alarm.seat, holding_back)
            else:
                await self._unless_changed(table, lambda: self._expired(table, alarm))

    async def _move_computer(self, table: Table, seat: int, holding_back: frozenset[int]) -> None:
        level = table.seats[seat].played_by
        assert level is not None
        move = await self._workers.choose(table.game.view(seat), level)
        if move is not None:
            turn = Turn(seat, move)
            await self._unless_changed(table, lambda: playing.move(table, turn, self._clock.now()))
        elif self._registry.tables.get(table.id) is table:
            self._set_alarm(table, holding_back | {seat})

    async def _unless_changed(self, table: Table, transition: Callable[[], Table]) -> None:
        """A tap that got in first wins, and has set an alarm of its own."""
        await self._registry.change(table.id, lambda now: transition() if now is table else now)

    def _expired(self, table: Table, alarm: Alarm) -> Table:
        match alarm.what:
            case "done":
                lapsed = table.game.legal_moves(alarm.seat) != [DONE]
                return playing.move(table, Turn(alarm.seat, DONE, lapsed), self._clock.now())
            case "remind":
                return replace(table, reminded=alarm.seat)
            case "time_out":
                return playing.time_out(table, alarm.seat, self._clock.now())
            case "desert":
                return playing.desert(table)
            case "next_game":
                return table.mode.next_game(table, self._rng)
            case _:
                return playing.close(table, "idle")
