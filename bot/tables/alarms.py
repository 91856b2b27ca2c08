"""Work that is done without a tap, for each id: when its time comes, or when it is woken."""

import contextlib
from collections.abc import Awaitable, Callable, Iterator

from bot.tables.clock import Clock, Timer
from bot.tables.errors import Refused, StoreError


class Alarms:
    """At most one timer for each id."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timers: dict[str, Timer] = {}

    def set(self, key: str, seconds: float, callback: Callable[[], object]) -> None:
        self.cancel(key)
        self._timers[key] = self._clock.after(seconds, callback)

    def cancel(self, key: str) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    @contextlib.contextmanager
    def retrying(self, key: str, seconds: float, again: Callable[[], object]) -> Iterator[None]:
        """Success sets the next alarm. Anything else, a bug included, gets another try."""
        self.set(key, seconds, again)
        try:
            yield
        except Refused:
            pass
        except StoreError:
            # The failure may have set an alarm, and one that is overdue would spin.
            self.set(key, seconds, again)


class CatchUp:
    """Runs `work` for an id that is woken: one run at a time, and one more if woken meanwhile."""

    def __init__(self, clock: Clock, work: Callable[[str], Awaitable[None]]) -> None:
        self._clock, self._work = clock, work
        self._again: dict[str, bool] = {}

    def wake(self, key: str) -> None:
        if key not in self._again:
            self._clock.tasks.spawn(self._run(key))
        self._again[key] = True

    async def _run(self, key: str) -> None:
        try:
            while self._again[key]:
                self._again[key] = False
                await self._work(key)
        finally:
            del self._again[key]
