"""The one queue for heavy work, so that none of it crowds out the games."""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.ai.workers import WorkerPool, WorkersBusy
from bot.tables.errors import Refusal, Refused

T = TypeVar("T")
MOST_PEOPLE = 40
MOST_EACH = 2
"""One request under way, and a double tap behind it."""


class WorkQueue:
    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self.turn = asyncio.Lock()
        """Held for one job, by someone who is being served. It goes round in order."""
        self._people: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._requests = Counter[int]()

    @contextlib.asynccontextmanager
    async def serving(self, user_id: int) -> AsyncIterator[None]:
        """Wraps a whole request, so that a double tap waits for the first and finds its work."""
        if self._requests[user_id] >= MOST_EACH:
            raise Refused(Refusal.STILL_WORKING)
        if user_id not in self._requests and len(self._requests) >= MOST_PEOPLE:
            raise Refused(Refusal.QUEUE_FULL)
        self._requests[user_id] += 1
        try:
            async with self._people.setdefault(user_id, asyncio.Lock()):
                yield
        finally:
            self._requests -= Counter([user_id])

    async def run(self, user_id: int, function: Callable[..., T], *args: object) -> T:
        """One short job for the advice worker, so that hints get in between."""
        try:
            async with self.turn:
                return await self._workers.advise(user_id, function, *args)
        except WorkersBusy:
            raise Refused(Refusal.QUEUE_FULL) from None
