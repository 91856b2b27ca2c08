"""Supervision of background tasks."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Tasks:
    """Keeps running tasks alive, logs their failures, and ends them all at shutdown."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        return self._keep(asyncio.create_task(work))

    def adopt(self) -> None:
        """Supervise the running task, which something else has started."""
        if task := asyncio.current_task():
            self._keep(task)

    def _keep(self, task: asyncio.Task[Any]) -> asyncio.Task[Any]:
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._closed:  # A cancelled task may start another while it tidies up.
            task.cancel()
        return task

    async def close(self, grace: float) -> None:
        """Give running tasks `grace` seconds to end, then cancel the rest."""
        if self._running:
            await asyncio.wait(self._running, timeout=grace)
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
