"""The turn of the day."""

from bot.core import Core
from bot.features.daily import days
from bot.features.daily.deals import Deals
from bot.features.daily.posts import Posts
from bot.features.daily.tries import Tries
from bot.tables.alarms import Alarms, CatchUp

SOON, LATER = 60, 3600


class Midnight:
    """It looks hourly at least, as the host's clock may be put right, or a channel reopened."""

    def __init__(self, core: Core, deals: Deals, tries: Tries, posts: Posts) -> None:
        self._core, self._deals, self._tries, self._posts = core, deals, tries, posts
        self._alarms, self._runs = Alarms(core.clock), CatchUp(core.clock, self._run)

    async def look(self) -> None:
        self._wake()

    def _wake(self) -> None:
        self._runs.wake("daily")

    async def _run(self, key: str) -> None:
        today, clock = self._tries.today, self._core.clock

        with self._alarms.retrying(key, SOON, self._wake):
            await self._tries.end_late(self._core.registry.tables.values())
            await self._tries.sweep(today)
            if self._tries.was_played(today - 1):
                clock.tasks.spawn(self._deals.prepare(today))
            wait = LATER if await self._posts.send_due(today) else SOON
            self._alarms.set(key, min(wait, max(days.end_of(today) - clock.wall(), 1)), self._wake)
