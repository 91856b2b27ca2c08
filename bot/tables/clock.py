"""Time and background work, behind one small object."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Clock:
    """Waiting is done by timers, never by parked tasks, so an idle table costs no task."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self._tasks: set[asyncio.Task[None]] = set()
        self.stopped = False

    def after(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._ring, callback)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self, grace: float) -> None:
        """Ring no more timers, and give running work `grace` seconds to end."""
        self.stopped = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _ring(self, callback: Callable[[], object]) -> None:
        if not self.stopped:
            callback()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
