"""The demo's time, which can be skipped."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from bot.tables.clock import Clock, Timer
from bot.tables.tasks import Tasks

DAY = 86_400
WORK_WAIT = 5


class _Work(Tasks):
    async def settled(self) -> None:
        while self._running and not (await asyncio.wait(self._running, timeout=WORK_WAIT))[1]:
            pass


class _Timer:
    def __init__(self, due: float, callback: Callable[[], object], pending: set["_Timer"]) -> None:
        self.due, self._callback, self._pending = due, callback, pending
        self._handle: Timer | None = None
        pending.add(self)

    def wind(self, now: float) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = asyncio.get_running_loop().call_later(self.due - now, self.fire)

    def fire(self) -> None:
        self.cancel()
        self._callback()

    def cancel(self) -> None:
        self._pending.discard(self)
        if self._handle:
            self._handle.cancel()


class SkippingClock(Clock):
    """The bot and the simulated Discord both read it, so timers, dates and tokens age together."""

    def __init__(self) -> None:
        epoch, self._work = time.time() - time.monotonic(), _Work()
        super().__init__(lambda: epoch + time.monotonic() + self.skipped, self._work)
        self.skipped = 0.0
        self.meanwhile: list[Callable[[], Awaitable[None]]] = []
        """Each is run before skipped time moves on."""
        self._pending: set[_Timer] = set()
        self._skipping = asyncio.Lock()

    def after(self, seconds: float, callback: Callable[[], object]) -> Timer:
        timer = _Timer(self.now() + seconds, lambda: self._fire(callback), self._pending)
        timer.wind(self.now())
        return timer

    async def skip(self, seconds: float) -> None:
        """From timer to timer: to the bot, one long jump would look like being down."""
        async with self._skipping:
            goal = self.skipped + seconds
            while self.skipped < goal and not self.stopped:
                for act in self.meanwhile:
                    await act()
                await asyncio.sleep(0)
                await self._work.settled()
                first = min(self._pending, key=lambda timer: timer.due, default=None)
                wait = max(0, first.due - self.now()) if first else seconds
                self.skipped = min(goal, self.skipped + wait)
                if first and self.skipped < goal:
                    first.fire()
            for timer in self._pending:
                timer.wind(self.now())
