"""The coach's way to the advice worker: one short job at a time, so that hints get in between."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.ai.coach import Puzzle, Review, missed_wins, review
from bot.ai.workers import WorkerPool, WorkersBusy
from bot.coaching.errors import CoachRefusal
from bot.coaching.past import as_seen_by
from bot.engine import Game, Move
from bot.records.games import PastGame
from bot.tables.errors import Refused

T = TypeVar("T")
Key = tuple[int, float, int]

SLICE = 0.1
"""Seconds of CPU after which a review lets others have the worker."""
MOST_REQUESTS = 40
KEPT_REVIEWS, KEPT_SEARCHES = 500, 5000


class Analyst:
    """Works out reviews and puzzles' replies, and remembers the latest reviews."""

    def __init__(self, workers: WorkerPool) -> None:
        self._workers = workers
        self._queue = asyncio.Lock()
        self._people: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._requests = 0
        self._reviews: OrderedDict[Key, Review] = OrderedDict()
        self._missed: OrderedDict[Key, list[Puzzle]] = OrderedDict()

    @contextlib.asynccontextmanager
    async def serving(self, user_id: int) -> AsyncIterator[None]:
        """Wraps the other calls, so that a double tap waits for the first and finds its work."""
        if self._requests >= MOST_REQUESTS:
            raise Refused(CoachRefusal.COACH_BUSY)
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
            raise Refused(CoachRefusal.COACH_BUSY) from None

    async def review(self, user_id: int, past: PastGame, seat: int) -> Review:
        key = (past.id, past.finished_at, seat)
        found, past = self._reviews.get(key), as_seen_by(past, seat)
        while found is None or found.turns < len(past.turns):
            found = await self.run(user_id, review, *_as_played(past, seat), found, SLICE)
        return _kept(self._reviews, key, found, KEPT_REVIEWS)

    async def missed_wins(self, user_id: int, past: PastGame, seat: int) -> list[Puzzle]:
        key = (past.id, past.finished_at, seat)
        if (found := self._missed.get(key)) is None:
            found = await self.run(user_id, missed_wins, *_as_played(past, seat))
        return _kept(self._missed, key, found, KEPT_SEARCHES)


def _as_played(past: PastGame, seat: int) -> tuple[Game, list[tuple[int, Move]], int, set[int]]:
    unchosen = {n for n, turn in enumerate(past.turns) if turn.late or turn.stand_in}
    return past.start, [(turn.seat, turn.move) for turn in past.turns], seat, unchosen


def _kept(cache: OrderedDict[Key, T], key: Key, value: T, size: int) -> T:
    cache[key] = value
    cache.move_to_end(key)
    if len(cache) > size:
        cache.popitem(last=False)
    return value
