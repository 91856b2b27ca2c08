"""Lets `hard` think in other processes, so that no table waits on another's search."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import random
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from bot.ai.levels import Level, choose_move, has_choice
from bot.engine import Move, PlayerView

log = logging.getLogger(__name__)

JOBS_PER_WORKER = 3
"""One being searched and two waiting."""
PATIENCE = 2.0
"""Seconds to wait for a worker, its start and its queue included."""
NICENESS = 10


class WorkerPool:
    """Chooses computers' moves. Where `hard` cannot answer in time, `normal` does."""

    def __init__(self, workers: int = 1) -> None:
        if workers < 1:
            raise ValueError(f"there must be at least one worker, not {workers}")
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: set[asyncio.Future[Move | None]] = set()
        self._rng = random.Random()
        self._closed = False

    async def choose(self, view: PlayerView, level: Level) -> Move | None:
        if level != "hard" or not has_choice(view):
            return choose_move(view, level, self._rng)
        if job := self._submit(view):
            # Unlike wait_for this leaves a late job alone, so its worker still counts as busy.
            await asyncio.wait([job], timeout=PATIENCE)
            if job.done() and not job.cancelled() and job.exception() is None:
                return job.result()
        return choose_move(view, "normal", self._rng)

    def close(self) -> None:
        """Dismiss the workers without waiting for them."""
        self._closed = True
        self._drop_pool()

    def _submit(self, view: PlayerView) -> asyncio.Future[Move | None] | None:
        if self._closed or len(self._jobs) >= self._workers * JOBS_PER_WORKER:
            return None
        try:
            try:
                job = self._run_in_pool(view)
            except BrokenExecutor:
                # A pool that has lost a worker refuses all work, so it is replaced.
                self._drop_pool()
                job = self._run_in_pool(view)
        except (OSError, RuntimeError) as error:
            log.warning("No worker for a hard computer, so it plays a normal move: %s", error)
            self._drop_pool()
            return None
        self._jobs.add(job)
        job.add_done_callback(self._finished)
        return job

    def _run_in_pool(self, view: PlayerView) -> asyncio.Future[Move | None]:
        if self._pool is None:
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, spawn, _init_worker)
        rng = random.Random(self._rng.getrandbits(64))
        return asyncio.get_running_loop().run_in_executor(self._pool, _think, view, rng)

    def _finished(self, job: asyncio.Future[Move | None]) -> None:
        self._jobs.discard(job)
        if not job.cancelled() and (error := job.exception()):
            log.warning("A hard computer's worker failed", exc_info=error)

    def _drop_pool(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.shutdown(wait=False, cancel_futures=True)


def _think(view: PlayerView, rng: random.Random) -> Move | None:
    return choose_move(view, "hard", rng)


def _init_worker() -> None:
    # Ctrl-C reaches the whole process group; the parent decides when workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        with contextlib.suppress(OSError):
            os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
