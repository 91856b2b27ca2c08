"""Worker processes behind a queue. A worker that dies or hangs is replaced."""

import asyncio
import contextlib
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
Why = Literal["busy", "late", "failed", "closed"]


class WorkersBusy(Exception):
    """No worker could do the job just now. Asking again later may work."""

    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why


class _Job(NamedTuple):
    work: Callable[[], Any]
    result: asyncio.Future[Any]
    expiry: asyncio.Handle


class WorkerQueue:
    """Runs jobs in the order in which they came. A process starts when it is first needed."""

    def __init__(self, workers: int, niceness: int) -> None:
        self._idle = [_Worker(niceness) for _ in range(workers)]
        self._workers = tuple(self._idle)
        self._waiting: deque[tuple[_Job, float]] = deque()
        self._closed = False

    def submit(
        self, work: Callable[[], T], *, room: int, wait: float, hung: float
    ) -> asyncio.Future[T]:
        """The job's result, its exception, or WorkersBusy.

        It is turned away if each worker has `room` jobs already, dropped if it has not begun in
        `wait` seconds, and stopped once it has run for `hung`.
        """
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()
        # Whoever asked may have stopped waiting, and asyncio would log the unread exception.
        result.add_done_callback(lambda done: done.cancelled() or done.exception())
        jobs = len(self._waiting) + len(self._workers) - len(self._idle)
        if self._closed or jobs >= room * len(self._workers):
            _refuse(result, "closed" if self._closed else "busy")
        else:
            expiry = loop.call_later(wait, self._expire, result)
            self._waiting.append((_Job(work, result, expiry), hung))
            self._dispatch()
        return result

    def close(self) -> None:
        self._closed = True
        while self._waiting:
            job, _ = self._waiting.popleft()
            job.expiry.cancel()
            _refuse(job.result, "closed")
        for worker in self._workers:
            worker.kill()

    def _expire(self, result: asyncio.Future[Any]) -> None:
        self._waiting = deque(entry for entry in self._waiting if entry[0].result is not result)
        _refuse(result, "late")

    def _dispatch(self) -> None:
        while self._waiting and self._idle:
            job, hung = self._waiting.popleft()
            job.expiry.cancel()
            try:
                running = self._idle[-1].run(job.work)
            except (OSError, RuntimeError) as error:
                log.warning("Cannot start a worker: %s", error)
                self._idle[-1].kill()
                _refuse(job.result, "failed")
                continue
            worker = self._idle.pop()
            watchdog = running.get_loop().call_later(hung, _replace_hung, worker, hung)
            running.add_done_callback(partial(self._finished, worker, job, watchdog))

    def _finished(
        self,
        worker: "_Worker",
        job: _Job,
        watchdog: asyncio.Handle,
        running: asyncio.Future[Any],
    ) -> None:
        watchdog.cancel()
        error = BrokenExecutor() if running.cancelled() else running.exception()
        if isinstance(error, BrokenExecutor):
            _refuse(job.result, "closed" if self._closed else "failed")
        elif job.result.done():
            pass
        elif error:
            job.result.set_exception(error)
        else:
            job.result.set_result(running.result())
        self._idle.append(worker)
        self._dispatch()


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


def _refuse(result: asyncio.Future[Any], why: Why) -> None:
    if not result.done():
        result.set_exception(WorkersBusy(why))


def _replace_hung(worker: _Worker, seconds: float) -> None:
    log.warning("A worker has not answered in %g s, and is being replaced.", seconds)
    worker.kill()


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
