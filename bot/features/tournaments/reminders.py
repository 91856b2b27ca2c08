"""A tournament's mentions. Everyone who is waited for shares one message, so there is no flood."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bot.chat.delivery.address import BOARD, Address
from bot.chat.faults import Undelivered, unless_passing
from bot.core import Core
from bot.features.tournaments import attendance, deadlines
from bot.features.tournaments.registry import TournamentRegistry
from bot.features.tournaments.screens import board
from bot.features.tournaments.screens.board import Call
from bot.features.tournaments.tournament import Tournament
from bot.screens.layout import Layout, layout
from bot.tables.alarms import Alarms, CatchUp
from bot.tables.errors import Refused, StoreError

GAP = 20.0
"""The least seconds between two calls, but for the first of a round."""
PER_MESSAGE = 100
"""Discord lets one message notify no more."""


@dataclass
class _Calls:
    told: dict[int, Call] = field(default_factory=dict)
    """Those who have been notified, and are still waited for."""
    since: float | None = None
    """The tournament's at the last call. It moves with each round, and after an outage."""
    not_before: float = 0.0
    board_for: tuple[int, bool] | None = None
    """The round, and whether it was the end, for which a sleeping board was last posted anew."""


class TournamentReminders:
    """Keeps a mention up for as long as anyone in it is waited for."""

    def __init__(self, core: Core, tournaments: TournamentRegistry) -> None:
        self._core, self._tournaments = core, tournaments
        self._calls = defaultdict[str, _Calls](_Calls)
        self._alarms = Alarms(core.clock)
        self.wake = CatchUp(core.clock, self._catch_up).wake

    def cleared(self, tournament_id: str) -> None:
        self._calls.pop(tournament_id, None)
        self._alarms.cancel(tournament_id)

    async def _catch_up(self, key: str) -> None:
        tournament = self._tournaments.by_id.get(key)
        if tournament and attendance.online(self._core, tournament):
            calls = self._calls[key]
            if tournament.phase == "lobby":
                await self._tell_of_start(tournament, calls)
            else:
                await self._call(tournament, calls, self._waited_for(tournament))
                await self._revive_board(tournament, calls)

    def _wake_in(self, key: str, seconds: float) -> None:
        self._alarms.set(key, seconds, lambda: self.wake(key))

    async def _tell_of_start(self, tournament: Tournament, calls: _Calls) -> None:
        due, wall = deadlines.notice_at(tournament), self._core.clock.wall()
        if due is None or wall >= tournament.starts_at:
            return
        if due > wall:
            self._wake_in(tournament.id, due - wall)
            return
        why: Call = "moved" if tournament.told_at is None else "soon"
        mover = tournament.organiser if why == "moved" and not tournament.postponed else None
        people = (u for u in tournament.numbers if tournament.status_of(u) == "in" and u != mover)
        if await self._call(tournament, calls, dict.fromkeys(people, why)):
            with contextlib.suppress(Refused, StoreError):  # Until then, `calls` remembers.
                await self._tournaments.change(
                    tournament.id,
                    lambda t: replace(t, told_at=wall) if t.moves == tournament.moves else t,
                )
                calls.told = {}

    async def _call(self, tournament: Tournament, calls: _Calls, wanted: dict[int, Call]) -> bool:
        """False if someone has yet to be told, for whom it is woken again."""
        first = calls.since != tournament.since
        calls.told = {u: why for u, why in calls.told.items() if wanted.get(u) == why and not first}
        if not calls.told:
            await self._core.mentions.take_down(tournament.id)
        new, now = wanted.keys() - calls.told.keys(), self._core.clock.now()
        if not new:
            return True
        if first or now >= calls.not_before:
            calls.since, calls.not_before = tournament.since, now + GAP
            await self._core.mentions.take_down(tournament.id)
            with contextlib.suppress(Undelivered):
                if not await self._call_in_channel(tournament, wanted, new):
                    for user_id in new:
                        await self._call_by_dm(tournament, user_id, wanted[user_id])
                        calls.told[user_id] = wanted[user_id]
                calls.told = wanted
                return True
        self._wake_in(tournament.id, calls.not_before - self._core.clock.now())
        return False

    def _waited_for(self, tournament: Tournament) -> dict[int, Call]:
        wanted: dict[int, Call] = {}
        for match in tournament.matches:
            table = self._core.registry.tables.get(match.table_id)
            if table and (seat := self._core.registry.to_remind(table)) is not None:
                wanted[table.seats[seat].user_id or 0] = "move"
            elif match.waiting and not table and not tournament.over:
                for number in attendance.missing(self._core, tournament, match):
                    user_id = tournament.entrants[number].user_id or 0
                    wanted[user_id] = "busy" if attendance.is_busy(self._core, user_id) else "panel"
        return wanted

    async def _call_in_channel(
        self, tournament: Tournament, wanted: dict[int, Call], new: set[int]
    ) -> bool:
        """False if the channel cannot be written to. Raises Undelivered if it is worth a retry."""
        for first in range(0, len(wanted), PER_MESSAGE):
            batch = dict([*wanted.items()][first : first + PER_MESSAGE])
            drawn = self._drawn(tournament, BOARD, batch)
            if not (address := await self._post(tournament, drawn, new & batch.keys())):
                return False
            await self._core.mentions.keep_up(tournament.id, address)
            for hand in self._core.messages.hands_in(tournament.id, address.channel_id):
                hand.move_under(address.message_id)
        return True

    async def _call_by_dm(self, tournament: Tournament, user_id: int, why: Call) -> None:
        drawn = self._drawn(tournament, user_id, {user_id: why})
        with unless_passing():
            async with self._core.mentions.dm(user_id) as channel_id:
                await self._core.transport.post(channel_id, drawn, user_id)

    async def _post(
        self, tournament: Tournament, drawn: Layout, ping: Iterable[int] = ()
    ) -> Address | None:
        """By the bot's own token, or else by the newest that a tap in the channel has left."""
        if tournament.lost:
            return None
        if tournament.place.has_access:
            with unless_passing():
                return await self._core.transport.post(tournament.place.channel_id, drawn, *ping)
        here = (
            message.address
            for message in self._core.messages.of(tournament.id).values()
            if message.address and message.tapped_in == tournament.place.channel_id
        )
        if newest := max(here, key=lambda address: address.expires_at, default=None):
            with unless_passing():
                return await self._core.transport.post_after(newest, drawn, *ping)
        return None

    async def _revive_board(self, tournament: Tournament, calls: _Calls) -> None:
        """Where only tokens reach the channel, a sleeping board is posted anew once a round."""
        board = self._core.messages.find(tournament.id, BOARD)
        moment = len(tournament.rounds), tournament.over
        asleep = board is not None and not board.updating and not tournament.place.has_access
        if board and asleep and tournament.rounds and calls.board_for != moment:
            with contextlib.suppress(Undelivered):
                # A follow-up carries no picture, so the board itself comes with the first edit.
                say = self._core.messages.translator(tournament.id, BOARD)
                if address := await self._post(tournament, layout(say("Durak tournament"))):
                    await board.place(address)
                calls.board_for = moment

    def _drawn(self, tournament: Tournament, reader: int, people: dict[int, Call]) -> Layout:
        say = self._core.messages.translator(tournament.id, reader, BOARD)
        ends = deadlines.call_ends(tournament) + self._core.clock.skew
        return board.reminder(
            say, tournament.id, people, ends if tournament.rounds else tournament.starts_at
        )
