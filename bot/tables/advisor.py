"""The way to the advice worker: one short job at a time, so that hints get in between."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.ai.workers import WorkerPool, WorkersBusy
from bot.tables.errors import Refusal, Refused

T = TypeVar("T")
MOST_REQUESTS = 40


class Advisor:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._queue = asyncio.Lock()
        self._people: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._requests = 0

    @contextlib.asynccontextmanager
    async def serving(self, user_id: int) -> AsyncIterator[None]:
        """Wraps the other calls, so that a double tap waits for the first and finds its work."""
        if self._requests >= MOST_REQUESTS:
            raise Refused(Refusal.COACH_BUSY)
        lock = self._people.setdefault(user_id, asyncio.Lock())
        # However often one person taps, they count once.
        async with lock:
            self._requests += 1
            try:
                yield
            finally:
                self._requests -= 1

    async def run(self, user_id: int, function: Callable[..., T], *args: object) -> T:
        try:
            async with self._queue:
                return await self._workers.advise(user_id, function, *args)
        except WorkersBusy:
            raise Refused(Refusal.COACH_BUSY) from None
