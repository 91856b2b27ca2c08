"""A worker process behind a queue. If it dies or hangs, it is replaced."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, Literal, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
Why = Literal["busy", "late", "failed", "closed"]


class WorkersBusy(Exception):
    """No worker could do the job just now. Asking again later may work."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


class WorkerQueue:
    """Runs jobs in the order in which they came. Its process starts when it is first needed."""

    def __init__(self, niceness: int) -> None:
        self._worker = _Worker(niceness)
        self._turn = asyncio.Lock()
        self._jobs: set[asyncio.Task[Any]] = set()
        self._closed = False

    def submit(
        self, work: Callable[[], T], *, room: int, wait: float, hung: float
    ) -> asyncio.Task[T]:
        """The job's result, its exception, or WorkersBusy.

        It is turned away at once if there are `room` jobs already, dropped if it has not begun in
        `wait` seconds, and stopped once it has run for `hung`.
        """
        if len(self._jobs) >= room:
            raise WorkersBusy("busy")
        self._jobs.add(job := asyncio.create_task(self._queue(work, wait, hung)))
        job.add_done_callback(self._jobs.discard)
        # Whoever asked may have stopped waiting, and asyncio would log the unread exception.
        job.add_done_callback(lambda done: done.cancelled() or done.exception())
        return job

    def close(self) -> None:
        self._closed = True
        self._worker.kill()

    async def _queue(self, work: Callable[[], T], wait: float, hung: float) -> T:
        try:
            async with asyncio.timeout(wait):
                await self._turn.acquire()
        except TimeoutError:
            raise WorkersBusy("late") from None
        try:
            return await self._run(work, hung)
        finally:
            self._turn.release()

    async def _run(self, work: Callable[[], T], hung: float) -> T:
        if self._closed:
            raise WorkersBusy("closed")
        try:
            running = self._worker.run(work)
        except (OSError, RuntimeError) as error:
            log.warning("Cannot start a worker: %s", error)
            self._worker.kill()
            raise WorkersBusy("failed") from None
        await asyncio.wait([running], timeout=hung)
        if running.cancel():
            log.warning("A worker has not answered in %g s, and is being replaced.", hung)
            self._worker.kill()
        if running.cancelled() or isinstance(running.exception(), BrokenExecutor):
            raise WorkersBusy("closed" if self._closed else "failed")
        return running.result()


class _Worker:
    """One process in a pool of its own, so that killing it costs no other job."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        if self._pool:
            try:
                return loop.run_in_executor(self._pool, work)
            except BrokenExecutor:
                log.warning("A worker died. Starting another.")
                self.kill()
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, spawn, _init_worker, (self._niceness,))
        return loop.run_in_executor(self._pool, work)

    def kill(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            # There is no public way to do this before Python 3.14.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(wait=False, cancel_futures=True)


def _init_worker(niceness: int) -> None:
    # Ctrl-C reaches the whole process group; the parent decides when workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        with contextlib.suppress(OSError):
            os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
