"""The time, and timers."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from bot.tables.tasks import Tasks


class Timer(Protocol):
    """All that every loop's handle has. uvloop's, for a wait of zero, has no `when`."""

    def cancel(self) -> None: ...


class Clock:
    """Waiting is done by timers, never by sleeping tasks, so an idle table costs no task."""

    def __init__(self, now: Callable[[], float], tasks: Tasks | None = None) -> None:
        self.now = now
        self.tasks = tasks or Tasks()
        """Runs the work that timers and taps start."""
        self.skew = 0.0
        """How far Discord's clock is ahead of `now`, where that is enough to show."""
        self.stopped = False

    def wall(self) -> float:
        """The time for dates and for people to read. Durations use `now`, which never steps."""
        return self.now() + self.skew

    def after(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, self._fire, callback)

    async def stop(self, grace: float) -> None:
        """Fire no more timers, and give running work `grace` seconds to end."""
        self.stopped = True
        await self.tasks.close(grace)

    def _fire(self, callback: Callable[[], object]) -> None:
        if not self.stopped:
            callback()
