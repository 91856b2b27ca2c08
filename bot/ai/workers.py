"""Lets searches run in other processes, so that no table waits on another's."""

import asyncio
import logging
import math
import random
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot import metrics
from bot.ai.levels import Level, choose_move, has_choice
from bot.ai.worker_queue import WorkerQueue, WorkersBusy
from bot.engine import Move, PlayerView

__all__ = ["WorkerPool", "WorkersBusy"]

log = logging.getLogger(__name__)

T = TypeVar("T")

MOVE_JOBS = 3
"""One move being searched and two waiting."""
PATIENCE = 2.0
"""Seconds to wait for a move, the worker's start and its queue included."""
MOVE_HUNG = 20.0
NICENESS = 10

ADVICE_JOBS = 20
ADVICE_WAIT = 15.0
ADVICE_HUNG = 60.0
ADVICE_NICENESS = 19

LOG_GAP = 60.0


def _needs_search(view: PlayerView, level: Level) -> bool:
    return level not in ("easy", "normal") and has_choice(view)


class WorkerPool:
    """Chooses computers' moves, and works out hints and reviews.

    Advice has a process of its own at a lower priority, so a move never queues behind it.
    """

    def __init__(self) -> None:
        self._moves = WorkerQueue(NICENESS)
        self._advice = WorkerQueue(ADVICE_NICENESS)
        self._seeded = asyncio.Lock()
        self._advised: set[int] = set()
        self._rng = random.Random()
        self._fallbacks = 0
        self._logged_at = -math.inf

    async def choose(self, view: PlayerView, level: Level) -> Move | None:
        """The level's move. Where a search cannot answer in time, `normal` does."""
        if not _needs_search(view, level):
            return choose_move(view, level, self._rng)
        search = partial(choose_move, view, level, random.Random(self._rng.getrandbits(64)))
        try:
            job = self._moves.submit(search, room=MOVE_JOBS, wait=PATIENCE, hung=MOVE_HUNG)
            await asyncio.wait([job], timeout=PATIENCE)
            if job.done():
                return job.result()
            self._fell_back(level, "late")
        except WorkersBusy as busy:
            if busy.why != "closed":
                self._fell_back(level, busy.why)
        except Exception:
            log.exception("The search of a computer at %s failed", level)
            self._fell_back(level, "failed")
        return choose_move(view, "normal", self._rng)

    async def choose_seeded(self, view: PlayerView, level: Level, seed: str) -> Move | None:
        """The level's own move, however long that takes. Raises WorkersBusy if the worker fails.

        These take turns for one extra place in the queue, so they do not crowd out other moves.
        """
        search = partial(choose_move, view, level, random.Random(seed))
        if not _needs_search(view, level):
            return search()
        async with self._seeded:
            return await self._moves.submit(
                search, room=MOVE_JOBS + 1, wait=MOVE_HUNG, hung=MOVE_HUNG
            )

    async def advise(self, user_id: int, function: Callable[..., T], *args: object) -> T:
        """`function(*args)`, worked out for a person. All of it, and the result, must pickle.

        Each person has one job at a time, and people take turns, so long work is fairest as
        many short calls. Raises WorkersBusy if the person has a job already, the queue is full
        or slow, or the worker dies or hangs. What `function` raises is raised here.
        """
        if user_id in self._advised:
            raise WorkersBusy("busy")
        job = self._advice.submit(
            partial(function, *args), room=ADVICE_JOBS, wait=ADVICE_WAIT, hung=ADVICE_HUNG
        )
        self._advised.add(user_id)
        job.add_done_callback(lambda _: self._advised.discard(user_id))
        # A job whose caller is cancelled still takes the worker's time, so it keeps the share.
        return await asyncio.shield(job)

    def close(self) -> None:
        """Dismiss the workers without waiting for them."""
        self._moves.close()
        self._advice.close()

    def _fell_back(self, level: Level, why: str) -> None:
        metrics.FALLBACKS.labels(level, why).inc()
        self._fallbacks += 1
        if (now := time.monotonic()) - self._logged_at >= LOG_GAP:
            self._logged_at = now
            log.warning(
                "A computer at %s played a normal move (worker %s). Such moves so far: %d.",
                level,
                why,
                self._fallbacks,
            )
