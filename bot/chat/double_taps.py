"""A double tap on any button does one thing."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache

from bot.chat.reply import Reply
from bot.tables.clock import Clock

PEOPLE_REMEMBERED = 2000


@dataclass(slots=True)
class _Tap:
    what: object
    handled: asyncio.Event = field(default_factory=asyncio.Event)
    doubles_until: float = -math.inf


class DoubleTaps:
    """Drops a tap that repeats the person's last one, while that is under way or just after."""

    def __init__(self, clock: Clock, seconds: float) -> None:
        self._now, self._seconds = clock.now, seconds
        self._last = LRUCache[int, _Tap](PEOPLE_REMEMBERED)

    async def once(self, reply: Reply, handle: Callable[[Reply], Awaitable[None]]) -> None:
        """If the first tap is refused or fails, the second gets its own try."""
        message, arrived = reply.interaction.message, self._now()
        data: Mapping[str, Any] = reply.interaction.data or {}
        tap = _Tap((message and message.id, data.get("custom_id"), data.get("values")))
        if (first := self._last.get(reply.user_id)) and first.what == tap.what:
            await first.handled.wait()
            if arrived < first.doubles_until:
                return
        self._last[reply.user_id] = tap
        try:
            await handle(reply)
            if not reply.refused:
                tap.doubles_until = self._now() + self._seconds
        finally:
            tap.handled.set()

    def forget(self, user_id: int) -> None:
        """They have done something else since, so their next tap is meant."""
        self._last.pop(user_id, None)
