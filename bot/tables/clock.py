"""Time and background work, behind one small object."""

import asyncio
import logging
import math
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Lag:
    """How old a message is by its sender's stamp, however far apart the two clocks are."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._least = math.inf
        self._next_doubt = -math.inf

    def arrived(self, stamp: float) -> None:
        # The quickest message so far stands for no delay at all.
        self._least = min(self._least, self._now() - stamp)

    def age(self, stamp: float) -> float:
        return self._now() - stamp - self._least

    def doubts(self) -> bool:
        """True once a second: an age is worth testing, since either clock may have been set."""
        if (now := self._now()) < self._next_doubt:
            return False
        self._next_doubt = now + 1
        return True

    def reset(self, stamp: float) -> None:
        """This message has proved fresh, whatever its age seemed."""
        self._least = self._now() - stamp


class Clock:
    """Waiting is done by timers, never by parked tasks, so an idle table costs no task."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.lag = Lag(now)
        self._tasks: set[asyncio.Task[None]] = set()
        self.stopped = self._over = False

    def after(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._ring, callback)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self._over:  # Cancelled work tidies up by starting more.
            task.cancel()
        return task

    async def stop(self, grace: float) -> None:
        """Ring no more timers, and give running work `grace` seconds to end."""
        self.stopped = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=grace)
        self._over = True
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
