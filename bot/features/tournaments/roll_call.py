"""A tournament's mentions. Everyone who is waited for shares one message, so there is no flood."""

import asyncio
import contextlib
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.chat.delivery.address import BOARD, REMINDER, Address, SavedMessage, Style
from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.message import Delivery
from bot.chat.faults import Fault, Undelivered
from bot.features.tournaments import deadlines
from bot.features.tournaments.director import Director
from bot.features.tournaments.mode import event_of
from bot.features.tournaments.screens import board
from bot.features.tournaments.screens.board import Call
from bot.features.tournaments.tournament import MOST, Event
from bot.i18n import ENGLISH
from bot.screens.layout import Layout, layout
from bot.screens.translator import Translator
from bot.tables.errors import StoreError
from bot.tables.table import Table

GAP = 20.0
"""The least seconds between two calls, but for the first of a round."""
PER_MESSAGE = 100
"""Discord lets one message notify no more."""
SLOTS = range(REMINDER, REMINDER + math.ceil(MOST / PER_MESSAGE))
"""The owners under which a call's messages are stored."""


@dataclass
class _Calls:
    up: dict[int, Address] = field(default_factory=dict)
    """By slot."""
    told: dict[int, Call] = field(default_factory=dict)
    """Those who have been notified, and are still waited for."""
    since: float | None = None
    """The tournament's at the last call. It moves with each round, and after an outage."""
    not_before: float = 0.0
    timer: asyncio.TimerHandle | None = None
    working: bool = False
    again: bool = False
    closed_dms: set[int] = field(default_factory=set)
    """Each refused DM counts toward a ban, so none is tried twice."""
    board_for: tuple[int, bool] | None = None
    """The round, and whether it was the end, for which a sleeping board was last posted anew."""


class RollCall:
    """Keeps a mention up for as long as anyone in it is waited for."""

    def __init__(self, director: Director, delivery: Delivery, messages: MessageIndex) -> None:
        self._director, self._delivery, self._messages = director, delivery, messages
        self._clock, self._transport = delivery.clock, delivery.transport
        self._calls: dict[str, _Calls] = {}
        self._reminded: dict[str, int] = {}

    def restore(self, event_id: str, saved: Iterable[SavedMessage]) -> None:
        self._calls[event_id] = _Calls({row.owner: row.address for row in saved})

    def changed(self, table: Table) -> None:
        if (event_id := event_of(table)) and self._reminded.get(table.id) != table.reminded:
            self.cleared(table.id)
            if table.reminded is not None:
                self._reminded[table.id] = table.reminded
            self.catch_up(event_id)

    def cleared(self, table_id: str) -> None:
        self._reminded.pop(table_id, None)

    def event_cleared(self, event_id: str) -> None:
        self._calls.pop(event_id, None)

    def catch_up(self, event_id: str) -> None:
        if event_id in self._director.events:
            calls = self._calls.setdefault(event_id, _Calls())
            calls.again = True
            if not calls.working:
                calls.working = True
                self._clock.tasks.spawn(self._work(event_id, calls))

    async def _work(self, event_id: str, calls: _Calls) -> None:
        try:
            while calls.again and (event := self._director.events.get(event_id)):
                calls.again = False
                if self._director.online(event):
                    await self._call(event, calls)
                    await self._revive_board(event, calls)
        finally:
            calls.working = False

    async def _call(self, event: Event, calls: _Calls) -> None:
        wanted = self._waited_for(event)
        first = calls.since != event.since
        calls.told = {u: why for u, why in calls.told.items() if wanted.get(u) == why and not first}
        if not calls.told:
            await self._take_down(event, calls)
        if not (new := wanted.keys() - calls.told.keys()):
            return
        if not first and self._clock.now() < calls.not_before:
            self._later(event, calls)
            return
        calls.since, calls.not_before = event.since, self._clock.now() + GAP
        await self._take_down(event, calls)
        try:
            if not await self._call_in_channel(event, calls, wanted, new):
                await self._call_by_dm(event, calls, {user_id: wanted[user_id] for user_id in new})
        except Undelivered:
            self._later(event, calls)
        else:
            calls.told = wanted

    def _waited_for(self, event: Event) -> dict[int, Call]:
        wanted: dict[int, Call] = {}
        for match in event.matches if event.phase == "playing" else ():
            table = self._delivery.registry.tables.get(match.table_id)
            if table and table.reminded is not None:
                wanted[table.seats[table.reminded].user_id or 0] = "move"
            for number in (
                self._director.missing(event, match) if match.waiting and not table else ()
            ):
                user_id = event.entrants[number].user_id or 0
                wanted[user_id] = "busy" if self._director.referee.is_busy(user_id) else "panel"
        return wanted

    async def _call_in_channel(
        self, event: Event, calls: _Calls, wanted: dict[int, Call], new: set[int]
    ) -> bool:
        """False if the channel cannot be written to. Raises Undelivered if it is worth a retry."""
        people = list(wanted)
        for slot, first in zip(SLOTS, range(0, len(people), PER_MESSAGE), strict=False):
            batch = {user_id: wanted[user_id] for user_id in people[first : first + PER_MESSAGE]}
            drawn = self._drawn(event, BOARD, batch)
            if not (address := await self._post(event, drawn, new & batch.keys())):
                return False
            calls.up[slot] = address
            self._delivery.burial.ignore(address.message_id)
            # Without the token, which nothing would delete at its expiry.
            saved = SavedMessage(event.id, slot, address.without_token(), Style(ENGLISH))
            with contextlib.suppress(StoreError):
                await self._delivery.store.save(saved)
        return True

    async def _post(self, event: Event, drawn: Layout, ping: Iterable[int] = ()) -> Address | None:
        """By the bot's own token, or else by the newest that a tap in the channel has left."""
        if event.lost:
            return None
        if event.place.has_access:
            with _unless_passing():
                return await self._transport.post(event.place.channel_id, drawn, *ping)
        here = (
            message.address
            for message in self._messages.of(event.id).values()
            if message.address and message.tapped_in == event.place.channel_id
        )
        if newest := max(here, key=lambda address: address.expires_at, default=None):
            with _unless_passing():
                return await self._transport.post_after(newest, drawn, *ping)
        return None

    async def _call_by_dm(self, event: Event, calls: _Calls, people: dict[int, Call]) -> None:
        for user_id in people.keys() - calls.closed_dms:
            drawn = self._drawn(event, user_id, {user_id: people[user_id]})
            try:
                await self._transport.post(await self._transport.open_dm(user_id), drawn, user_id)
            except Undelivered as failure:
                if failure.fault is not Fault.PASSING:
                    calls.closed_dms.add(user_id)

    async def _revive_board(self, event: Event, calls: _Calls) -> None:
        """Where only tokens reach the channel, a sleeping board is posted anew once a round."""
        board, moment = self._messages.find(event.id, BOARD), (len(event.rounds), event.over)
        asleep = board is not None and not board.updating and not event.place.has_access
        if board and asleep and event.rounds and calls.board_for != moment:
            with contextlib.suppress(Undelivered):
                # A follow-up carries no picture, so the board itself comes with the first edit.
                say = self._translator(event, BOARD)
                if address := await self._post(event, layout(say("Durak tournament"))):
                    await board.place(address)
                calls.board_for = moment

    async def _take_down(self, event: Event, calls: _Calls) -> None:
        while calls.up:
            slot, address = calls.up.popitem()
            await self._transport.discard(address)
            with contextlib.suppress(StoreError):
                await self._delivery.store.delete(event.id, slot)

    def _later(self, event: Event, calls: _Calls) -> None:
        if calls.timer:
            calls.timer.cancel()
        wait = calls.not_before - self._clock.now()
        calls.timer = self._clock.after(wait, lambda: self.catch_up(event.id))

    def _drawn(self, event: Event, reader: int, people: dict[int, Call]) -> Layout:
        ends = deadlines.call_ends(event) + self._clock.skew
        return board.roll_call(self._translator(event, reader), event.id, people, ends)

    def _translator(self, event: Event, reader: int) -> Translator:
        message = self._messages.find(event.id, reader) or self._messages.find(event.id, BOARD)
        return self._delivery.translators[message.style.language if message else ENGLISH]


@contextlib.contextmanager
def _unless_passing() -> Iterator[None]:
    """Swallow a failure that another try would only repeat."""
    try:
        yield
    except Undelivered as failure:
        if failure.fault is Fault.PASSING:
            raise
