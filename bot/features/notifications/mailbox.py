"""One person's notifications: at most one message in each place, which says only what is so."""

from discord.utils import snowflake_time

from bot.chat.automod import Draw, or_masked
from bot.chat.delivery.address import Address
from bot.chat.faults import GIVE_UP, Fault, Undelivered, unless_passing
from bot.core import Core
from bot.features.notifications import news, screens
from bot.features.notifications.news import News
from bot.features.notifications.store import Store
from bot.features.notifications.values import DM, Sent
from bot.screens import render
from bot.screens.layout import Layout
from bot.screens.translator import Translator
from bot.tables.timing import DAY, HOUR, MINUTE
from bot.tables.view import summary

SETTLE = 20
"""Seconds for the other player to finish their turn."""
SETTLE_IF_SHOWN = 2 * MINUTE
"""The same for a person whose hand still updates, and who may be playing on."""
RETRY = MINUTE
SHARED = HOUR
"""News joins an unread notification this recent, and a warning this near comes early."""
REFUSED_SECONDS = DAY
"""Each refusal counts toward a ban, so a place that has refused is left alone for this long."""
ENDING_SECONDS = 7 * DAY
DRIFT = 10 * MINUTE
"""Each restart puts every deadline off a little, which is not worth thousands of edits."""
CLOCKS_DIFFER = 5


def is_looking(core: Core, table_id: str, user_id: int) -> bool:
    in_hand = core.registry.is_here(user_id) and core.messages.has_live_hand(table_id, user_id)
    return in_hand or (table_id, user_id) in core.registry.elsewhere


class Mailbox:
    """Its calls raise Undelivered only for a fault that will pass."""

    def __init__(self, core: Core, store: Store, user_id: int) -> None:
        self._core, self._store, self._user_id = core, store, user_id
        self._reader, self._choice = store.reader(user_id), store.choice(user_id)
        self._now = core.clock.wall()
        self._tables = [table for table in core.registry.tables_of(user_id) if table.slow]
        for table in self._tables:
            # A hand is forgotten with its token, and nothing else tells a person's language.
            if hand := core.messages.find(table.id, user_id):
                self._reader.language = hand.style.language

    async def catch_up(self) -> float | None:
        """Gives the time at which to do so again."""
        reader, items = self._reader, await self._news()
        for place in list(reader.sent):
            await self._keep_true(place, items)
        calls = {item: self._next_call(item) for item in items}
        due = [item for item, at in calls.items() if at and at <= self._now]
        if due and (to := self._place_for(due[0])) is not None:
            await self._send(to, due, items)
            await self._store.save(self._user_id, reader)
            return self._now
        if self._tables or items:
            await self._store.save(self._user_id, reader)
        else:
            await self._store.drop(self._user_id)
        ends = (item.since + ENDING_SECONDS for item in items if item.ended)
        return min(filter(None, [*calls.values(), *ends]), default=None)

    async def _news(self) -> list[News]:
        core, user_id = self._core, self._user_id
        public = self._choice.way == "mention" or DM in self._reader.refused
        items = [
            item
            for table in self._tables
            if (item := news.waiting(table, user_id, core.clock.skew, public=public))
        ]
        for ended in await self._store.endings(user_id):
            old = self._now >= ended.at + ENDING_SECONDS
            if old or self._choice.way == "none" or is_looking(core, ended.table_id, user_id):
                await self._store.seen(user_id, ended.table_id, ended.game_number)
            else:
                items.append(news.of_ending(ended))
        return items

    def _next_call(self, item: News) -> float | None:
        """When the item next needs a notification, if it ever will."""
        core, user_id, told = self._core, self._user_id, self._reader.told
        if item.mark not in told:
            shown = core.messages.has_live_hand(item.table_id, user_id)
            at = item.since + (SETTLE_IF_SHOWN if shown else SETTLE)
        elif item.clock and item.clock.mark not in told:
            at = news.warning_time(item.clock, self._choice)
        else:
            return None
        if self._place_for(item) is None:
            places = self._choice.places(item.channel_id)
            return min((self._reader.refused[place] for place in places), default=None)
        if self._must_wait(item):
            at = max(at, self._now + RETRY)
        return news.after_quiet_hours(item, self._choice, max(at, self._now))

    def _must_wait(self, item: News) -> bool:
        """They are playing just now, or could not: then their clock has stopped too."""
        registry = self._core.registry
        table = registry.tables.get(item.table_id)
        here = (
            registry.is_here(self._user_id) or (item.table_id, self._user_id) in registry.elsewhere
        )
        return here or (table is not None and self._core.outages.affect(table))

    def _place_for(self, item: News) -> int | None:
        refused, places = self._reader.refused, self._choice.places(item.channel_id)
        told_in = self._reader.told.get(item.mark)
        if told_in in places and all(place in refused for place in places[: places.index(told_in)]):
            return told_in
        return next((place for place in places if refused.get(place, 0) <= self._now), None)

    async def _keep_true(self, place: int, items: list[News]) -> None:
        sent = self._reader.sent[place]
        if sent.unsure:
            await self._find_out(place, sent)
        kept = [
            item for item in items if item.mark in sent.marks and self._place_for(item) == place
        ]
        marks = self._marks(kept)
        if not kept:
            await self._take_down(place)
        elif marks.keys() != sent.marks.keys():
            await self._edit(place, kept, marks)
            sent.unread = False
        elif any(abs((marks[mark] or 0) - (sent.marks[mark] or 0)) > DRIFT for mark in marks):
            await self._edit(place, kept, marks)

    async def _find_out(self, place: int, sent: Sent) -> None:
        """It is sent again only if it surely did not arrive."""
        with unless_passing():
            newest = await self._core.transport.newest_message(sent.channel_id)
            after = snowflake_time(newest).timestamp() - sent.at
            if after < -CLOCKS_DIFFER:
                sent.marks = {}
            elif place == DM and after < GIVE_UP:  # In a channel it could be anybody's.
                sent.message_id = newest
        sent.unsure = False

    async def _send(self, place: int, due: list[News], items: list[News]) -> None:
        """All that is due in this place, with all that soon would be."""
        told, old = self._reader.told, self._reader.sent.get(place)
        quiet = self._choice.quiet_around(self._now) is not None
        items = [
            item
            for item in items
            if self._place_for(item) == place
            if item.mark in told or item in due or not (quiet or self._must_wait(item))
        ]
        marks = self._marks(items)
        warnings = {
            item.clock.mark: item.clock.deadline
            for item in items
            if item.clock and item.clock.mark not in told and (item in due or not quiet)
            if news.warning_time(item.clock, self._choice) <= self._now + SHARED
        }
        joins = old and old.unread and self._now < old.at + SHARED and not warnings
        if not (joins and await self._edit(place, items, marks)):
            await self._post(place, items, marks | warnings, quiet=quiet)

    async def _post(
        self, place: int, items: list[News], marks: dict[str, float | None], *, quiet: bool
    ) -> None:
        core, reader, user_id = self._core, self._reader, self._user_id
        await self._take_down(place)
        try:
            channel_id = place if place != DM else await self._dm_channel()
            # Word of an ending may be read and left, so it must not swallow a move's sound.
            unread = not quiet and not all(item.ended for item in items)
            reader.sent[place] = sent = Sent(channel_id, core.clock.wall(), marks, unread=unread)
            await self._store.save(user_id, reader)

            async def post(drawn: Layout) -> Address:
                return await core.transport.post(channel_id, drawn, user_id, silent=quiet)

            address = await or_masked(post, self._drawing(place, items, marks), self._say)
        except Undelivered as failure:
            if failure.fault is Fault.PASSING:
                raise
            reader.sent.pop(place, None)
            reader.refused[place] = self._now + REFUSED_SECONDS
        else:
            sent.message_id, sent.unsure = address.message_id, False
            reader.refused.pop(place, None)

    async def _edit(self, place: int, items: list[News], marks: dict[str, float | None]) -> bool:
        """False if the message is gone, or had to go because it can no longer be changed."""
        sent = self._reader.sent[place]
        if sent.message_id:
            address = Address(sent.channel_id, sent.message_id)
            try:
                await self._core.transport.edit(
                    address, self._drawing(place, items, marks)(self._say)
                )
            except Undelivered as failure:
                if failure.fault is Fault.PASSING:
                    raise
                if failure.fault is not Fault.MESSAGE_GONE:
                    await self._core.transport.discard(address)
                sent.message_id = None
        sent.marks = marks
        return sent.message_id is not None

    async def _take_down(self, place: int) -> None:
        sent = self._reader.sent.get(place)
        if sent and sent.message_id:
            with unless_passing():
                await self._core.transport.delete(Address(sent.channel_id, sent.message_id))
        self._reader.sent.pop(place, None)

    async def _dm_channel(self) -> int:
        """It is kept, since Discord lets few be opened at a time."""
        if self._reader.dm_channel_id is None:
            async with self._core.mentions.dm(self._user_id) as channel_id:
                self._reader.dm_channel_id = channel_id
        return self._reader.dm_channel_id

    def _marks(self, items: list[News]) -> dict[str, float | None]:
        """Their own, and those of the warnings that have been given."""
        told = self._reader.told
        warned = (item.clock for item in items if item.clock and item.clock.mark in told)
        own = {item.mark: item.clock.deadline if item.clock else None for item in items}
        return own | {clock.mark: clock.deadline for clock in warned}

    @property
    def _say(self) -> Translator:
        chosen = self._core.router.languages.get(self._user_id)
        return self._core.translators[chosen or self._reader.language]

    def _drawing(self, place: int, items: list[News], marks: dict[str, float | None]) -> Draw:
        def line(item: News) -> screens.Line:
            table = self._core.registry.tables.get(item.table_id)
            seen = render.named(summary(table), self._user_id) if table else None
            return screens.Line(item, seen, warned=bool(item.clock and item.clock.mark in marks))

        mention = None if place == DM else self._user_id
        return lambda say: screens.notification(say, list(map(line, items)), mention)
