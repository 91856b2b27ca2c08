"""Values that are kept by id, and the one way to change any of them: lock, commit, then tell."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar

from bot.tables.errors import Refusal, Refused

log = logging.getLogger(__name__)

T = TypeVar("T")
Told = TypeVar("Told", contravariant=True)


class Watcher(Protocol[Told]):
    """Told after each commit. It must not wait: it is called under the value's lock."""

    def changed(self, value: Told, /) -> None: ...

    def cleared(self, key: str, /) -> None: ...


class BaseRegistry(Generic[T]):
    """A subclass stores them. Each call raises StoreError if the storage fails."""

    noun: str
    """What the log calls one."""

    def __init__(self) -> None:
        self.by_id: dict[str, T] = {}
        self.watchers: list[Watcher[T]] = []
        self.needed: list[Callable[[T], bool]] = []
        """Each says whether one that has ended has to be kept for now."""
        self._locks: dict[str, asyncio.Lock] = {}

    def get(self, key: str, /) -> T:
        """Raises Refused for one that can no longer be changed."""
        raise NotImplementedError

    async def commit(self, before: T | None, after: T) -> T:
        """Store and publish it. The caller holds its lock, unless it is new."""
        raise NotImplementedError

    async def _delete(self, key: str) -> None:
        raise NotImplementedError

    def lock(self, key: str) -> asyncio.Lock:
        return self._locks.get(key) or asyncio.Lock()

    async def change(
        self, key: str, transition: Callable[[T], T], *, even_closed: bool = False
    ) -> T:
        """Apply `transition` to the value as it is once its earlier changes are done."""
        async with self.lock(key):
            before = (even_closed and self.by_id.get(key)) or self.get(key)
            after = transition(before)
            return before if after is before else await self.commit(before, after)

    async def change_all(self, chosen: Callable[[T], object], change: Callable[[T], T]) -> None:
        for key in [key for key, value in self.by_id.items() if chosen(value)]:
            with contextlib.suppress(Refused):
                await self.change(key, lambda value: change(value) if chosen(value) else value)

    async def clear(self, key: str) -> None:
        """Drop one that has ended, for good. Raises Refused while it is needed."""
        async with self._locks[key]:
            if any(needs(self.by_id[key]) for needs in self.needed):
                raise Refused(Refusal.TABLE_CHANGED)
            await self._delete(key)
            self._drop(key)

    def _drop(self, key: str) -> None:
        del self.by_id[key], self._locks[key]
        self._tell(key, lambda watcher: watcher.cleared(key))

    def _keep(self, key: str, value: T) -> None:
        if key not in self._locks:
            self._locks[key] = asyncio.Lock()
        self.by_id[key] = value

    def _publish(self, key: str, value: T, but: Iterable[Watcher[T]] = ()) -> None:
        self._keep(key, value)
        self._tell(key, lambda watcher: None if watcher in but else watcher.changed(value))

    def _tell(self, key: str, news: Callable[[Watcher[T]], None]) -> None:
        # The change is committed, so one watcher's bug must not hide it from the others.
        for watcher in self.watchers:
            try:
                news(watcher)
            except Exception:
                log.exception("%s failed on %s %s", type(watcher).__name__, self.noun, key)
