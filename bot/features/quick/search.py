"""Finding an opponent, and another if the first drops out."""

import asyncio
import contextlib
from functools import partial

from bot.core import Core
from bot.engine import Rules
from bot.features.quick import mode, screens
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import Quick
from bot.features.quick.no_shows import NoShows
from bot.tables import dealing, endings, lanes, limits, seating, stakes
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.seat import Person
from bot.tables.servers import ServerSettings
from bot.tables.table import Table


class Search:
    def __init__(self, core: Core, no_shows: NoShows) -> None:
        self._core, self._no_shows = core, no_shows
        self.matching = asyncio.Lock()
        """One seeker at a time, or two who come together would each wait for the other."""
        self._requeued: set[str] = set()

    async def find_match(self, person: Person, rules: Rules, *, slow: bool = False) -> Table:
        """Deal against whoever has waited longest for such a game, or wait."""
        async with self.matching:
            return await self.match(person, rules, slow=slow)

    async def match(
        self,
        person: Person,
        rules: Rules,
        *,
        slow: bool,
        only: str | None = None,
        face_down: bool = False,
    ) -> Table:
        """The caller holds `matching`. `only` is the one search that they will take."""
        core, registry = self._core, self._core.registry
        await core.admission.require(person.id, None)
        await self._no_shows.require_served(person.id)
        found = await self.open_to(person.id, rules, slow=slow)
        if only and not (found := [table for table in found if table.id == only]):
            # One answer whatever the cause, so that nobody learns who avoids them.
            raise Refused(QuickRefusal.NOT_OPEN)
        person = await core.matchmaker.with_preferences(person, Quick())
        await core.matchmaker.get_up(person, lanes.SLOW if slow else lanes.LIVE)
        if not slow and (own := registry.table_of(person.id, lanes.LIVE)):
            raise Refused(Refusal.SEATED_ELSEWHERE, own.id)
        for waiting in found:
            try:
                return await registry.change(waiting.id, partial(self._deal, person, face_down))
            except Refused as error:
                if error.refusal is Refusal.SLOW_FULL:  # Any other is about the one who waited.
                    raise
        if only:
            raise Refused(QuickRefusal.NOT_OPEN)
        standing = mode.searching(registry.tables_of(person.id), rules, core.clock.now(), slow=True)
        if slow and standing:
            return standing[0]
        speed = mode.SLOW_SPEED if slow else "normal"
        return await core.matchmaker.open(person, Quick(), rules, speed)

    async def open_to(self, user_id: int, rules: Rules, *, slow: bool) -> list[Table]:
        """Other people's searches that this person may be matched with."""
        core = self._core
        apart = await self._no_shows.apart_from(user_id) | await core.admission.apart_from(user_id)
        searches = core.registry.find(mode.SEARCHING)
        found = mode.searching(searches, rules, core.clock.now(), {user_id, *apart}, slow=slow)
        return [table for table in found if not core.admission.is_banned(table.host or 0, None)]

    async def end_if_turned_off(self, guild_id: int, settings: ServerSettings) -> None:
        if not settings.quick:
            await self._core.registry.change_all(
                lambda t: mode.searching_from(t, guild_id), lambda t: endings.close(t, "turned_off")
            )

    def changed(self, table: Table) -> None:
        if (person := mode.stood_up(table)) and table.id not in self._requeued:
            self._requeued.add(table.id)
            self._core.clock.tasks.spawn(self._search_again(table, person))

    def cleared(self, table_id: str) -> None:
        self._requeued.discard(table_id)

    def _deal(self, person: Person, face_down: bool, search: Table) -> Table:
        """Seeing one's cards is a stake, so nobody gets them face up while looking elsewhere."""
        core, host = self._core, search.host or 0
        table = dealing.deal(seating.join(search, person), core.shuffler.salted(person.request_id))
        just_asked = core.clock.now() < search.opened_at + limits.LATELY
        if not (just_asked and self._is_watching(host, search)):
            table = table.with_seat(table.people[host], touched=False)
        return table.with_seat(table.people[person.id], touched=False) if face_down else table

    def _is_watching(self, user_id: int, table: Table) -> bool:
        own = self._core.registry.tables_of(user_id)
        busy = any(other.phase == "playing" and stakes.is_practice(other) for other in own)
        return not (busy or table.slow) and self._core.messages.has_live_hand(table.id, user_id)

    async def _search_again(self, table: Table, person: Person) -> None:
        core = self._core
        # If this fails they are still at the old table, which offers a new search by a button.
        with contextlib.suppress(Refused, StoreError):
            if not (await core.servers.get(person.guild_id)).quick:
                return
            async with self.matching:
                away = not self._is_watching(person.id, table)
                found = await self.match(person, table.rules, slow=table.slow, face_down=away)
            await core.messages.carry_over(person.id, table.id, found.id, screens.stood_up)
            await core.reminders.call_to_table(found)
            if table.slow:  # Or it would stay for days, and every restart would search again.
                await core.dealer.leave(table.id, person.id)
