"""Whatever happens at a table without a tap: computers' moves, clocks and closing time."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.ai.workers import WorkerPool
from bot.engine import DONE, Move
from bot.records.games import Turn
from bot.tables import dealing, endings, playing, timing
from bot.tables.alarms import Alarms
from bot.tables.clock import Clock
from bot.tables.outages import Outages
from bot.tables.registry import Registry
from bot.tables.table import Mode, Table
from bot.tables.timing import Alarm, Pace

RETRY = 10.0

# These wait for proof that a tap could have arrived.
_COSTLY = ("time_out", "desert", "close")
# A person could have prevented these, so they wait while that person's taps cannot arrive.
_HELD_IN_OUTAGE = ("done", "remind", *_COSTLY)


class Timekeeper:
    """Keeps one alarm set for every table, but for one that may wait for ever."""

    def __init__(
        self,
        registry: Registry,
        clock: Clock,
        workers: WorkerPool,
        pace: Pace,
        outages: Outages,
    ) -> None:
        self._registry, self._clock, self._workers = registry, clock, workers
        self._pace, self._outages = pace, outages
        self._alarms = Alarms(clock)
        self._held: dict[str, float] = {}
        """The start of each wait whose alarm an outage has held back."""
        self.choosers: dict[type[Mode], Callable[[Table, int], Awaitable[Move | None]]] = {}
        """Each gives the moves of a mode's computers, by seat. If it refuses, it is asked again."""

    def changed(self, table: Table) -> None:
        self._set_alarm(table, frozenset())

    def cleared(self, table_id: str) -> None:
        self._alarms.cancel(table_id)
        self._held.pop(table_id, None)

    def _set_alarm(self, table: Table, holding_back: frozenset[int]) -> None:
        alarm = timing.next_alarm(table, self._pace, holding_back)
        if alarm is None:
            self._alarms.cancel(table.id)
            return
        self._alarms.set(
            table.id,
            alarm.due - self._clock.now(),
            lambda: self._clock.tasks.spawn(self._act_on(table, alarm, holding_back)),
        )

    async def _act_on(self, table: Table, alarm: Alarm, holding_back: frozenset[int]) -> None:
        tables = self._registry.tables
        if tables.get(table.id) is not table:
            return
        with self._alarms.retrying(table.id, RETRY, lambda: self.changed(tables[table.id])):
            if alarm.what in _COSTLY:
                await self._outages.confirm(self._outages.links_of(table))
            if alarm.what in _HELD_IN_OUTAGE and self._outages.affect(table):
                self._held[table.id] = table.since
            elif alarm.what == "clear":
                await self._registry.clear(table.id)
            elif alarm.what == "computer":
                await self._move_computer(table, alarm.seat, holding_back)
            elif self._held.pop(table.id, None) == table.since and not table.slow:
                # No time was given back: the outage was a blip, or its people moved away from it.
                await self._unless_changed(table, lambda: replace(table, since=self._clock.now()))
            else:
                await self._unless_changed(table, lambda: self._expired(table, alarm))

    async def _move_computer(self, table: Table, seat: int, holding_back: frozenset[int]) -> None:
        level = table.seats[seat].played_by
        assert level is not None
        if choose := self.choosers.get(type(table.mode)):
            move = await choose(table, seat)
        else:
            move = await self._workers.choose(table.game.view(seat), level)
        if move is not None:
            now = self._clock.now
            await self._unless_changed(
                table, lambda: playing.computer_move(table, seat, move, now())
            )
        elif self._registry.tables.get(table.id) is table:
            self._set_alarm(table, holding_back | {seat})

    async def _unless_changed(self, table: Table, transition: Callable[[], Table]) -> None:
        """A tap that got in first wins, and has set an alarm of its own."""
        await self._registry.change(table.id, lambda now: transition() if now is table else now)

    def _expired(self, table: Table, alarm: Alarm) -> Table:
        match alarm.what:
            case "done":
                return playing.move(table, Turn(alarm.seat, DONE), self._clock.now())
            case "remind":
                return replace(table, reminded=alarm.seat)
            case "time_out":
                return playing.time_out(table, alarm.seat, self._clock.now())
            case "desert":
                return endings.desert(table)
            case "reopen":
                return dealing.reopen(table)
            case _:
                return endings.close(table, "idle")
