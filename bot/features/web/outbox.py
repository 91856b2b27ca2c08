"""What waits to be sent on one connection."""

import asyncio
from collections import deque
from typing import Any

import orjson
from aiohttp import WSMsgType, web

from bot.tables.tasks import Tasks

MOST_WAITING = 64
"""Frames. A reader that is further behind is dropped, and starts afresh when it comes back."""


def encoded(value: Any) -> bytes:
    return orjson.dumps(value, default=str, option=orjson.OPT_NON_STR_KEYS)


class Outbox:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, tasks: Tasks
    ) -> None:
        self._socket, self._transport, self._tasks = socket, transport, tasks
        self._waiting: deque[bytes | None] = deque()
        self._sending: asyncio.Task[None] | None = None
        self.closed = False

    def send(self, frame: Any) -> None:
        self._add(encoded(frame))

    def close(self) -> None:
        """After what is waiting."""
        self._add(None)
        self.closed = True

    async def finish(self, seconds: float) -> None:
        """Send what is left and close, or else hang up."""
        self.close()
        if self._sending:
            await asyncio.wait([self._sending], timeout=seconds)
        if self._waiting:
            self._transport.abort()

    def _add(self, frame: bytes | None) -> None:
        if self.closed:
            return
        if len(self._waiting) >= MOST_WAITING:
            self.closed = True
            self._transport.abort()
            return
        self._waiting.append(frame)
        if len(self._waiting) == 1:
            self._sending = self._tasks.spawn(self._flush())

    async def _flush(self) -> None:
        try:
            while self._waiting:
                if (frame := self._waiting[0]) is None:
                    await self._socket.close()
                else:
                    await self._socket.send_frame(frame, WSMsgType.TEXT)
                self._waiting.popleft()
        except ConnectionError:
            self.closed = True
