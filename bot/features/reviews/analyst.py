"""Works out reviews, remembers the latest, and notes each game's slips."""

import contextlib

from cachetools import LRUCache

from bot.ai.coach import Review, review
from bot.features.reviews.slips import SlipStore
from bot.records.games import PastGame
from bot.records.past import as_played, as_seen_by
from bot.tables.errors import StoreError
from bot.tables.work_queue import WorkQueue

SLICE = 0.1
"""Seconds of CPU after which a review lets others have the worker."""
KEPT = 500


class Analyst:
    def __init__(self, queue: WorkQueue, slips: SlipStore) -> None:
        self._queue, self._slips = queue, slips
        self._reviews = LRUCache[tuple[int, float, int], Review](KEPT)

    async def review(self, user_id: int, past: PastGame, seat: int) -> Review:
        key = (past.id, past.finished_at, seat)
        found, past = self._reviews.get(key), as_seen_by(past, seat)
        while found is None or found.turns < len(past.turns):
            found = await self._queue.run(user_id, review, *as_played(past, seat), found, SLICE)
        self._reviews[key] = found
        with contextlib.suppress(StoreError):  # It is noted when it is next opened.
            await self._slips.note(user_id, past.id, found)
        return found
