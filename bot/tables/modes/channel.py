"""A table in a channel, with a public board that anyone there can join from."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from bot.records.deals import Shuffler
from bot.tables import endings, limits
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Find, Mode, Place, Table
from bot.tables.terms import SLOW_SPEEDS


@dataclass(frozen=True)
class Channel(Mode):
    kind = "channel"
    rearrangeable = True

    place: Place
    number: int = 0
    """The lowest that was free in its server when it opened."""
    opened_from: int | None = None
    lost: bool = False
    """The channel has been locked or deleted, or the bot removed. The hands play on."""
    lost_in: int = 0
    """The number of the last game in which that happened."""
    may_call: bool = False
    """Its server had named a role for lobbies to call when it opened."""

    @property
    def home(self) -> Place:
        return self.place

    @property
    def board(self) -> Place | None:
        return None if self.lost else self.place

    @property
    def board_number(self) -> int:
        return self.number

    @property
    def parent_id(self) -> int | None:
        return self.opened_from

    def keys(self, table: Table) -> list[Hashable]:
        thread = [("parent", self.opened_from)] if self.opened_from else []
        guests = [("invited", guest.user_id) for guest in table.invited if not guest.declined]
        return [*super().keys(table), self._area, *thread, *guests]

    def set_up(self, table: Table, find: Find, shuffler: Shuffler) -> Table:
        self.require_room(table, find)
        used = {other.mode.board_number for other in find(self._area)}
        return replace(table, mode=replace(self, number=next(n for n in count(1) if n not in used)))

    def require_room(self, table: Table, find: Find) -> None:
        slow = table.terms.speed in SLOW_SPEEDS
        alike = [t for t in find(self._area) if t.id != table.id and t.slow == slow]
        places = [other.mode.home for other in alike if _takes_room(other)]
        here = sum(bool(place and place.channel_id == self.place.channel_id) for place in places)
        if slow:
            if here >= limits.SLOW_PER_CHANNEL or len(places) >= limits.SLOW_PER_SERVER:
                raise Refused(Refusal.NO_ROOM_FOR_SLOW)
        elif here >= limits.TABLES_PER_CHANNEL:
            raise Refused(Refusal.CHANNEL_FULL, per_channel=limits.TABLES_PER_CHANNEL)
        elif len(places) >= limits.TABLES_PER_SERVER:
            raise Refused(Refusal.SERVER_FULL, per_server=limits.TABLES_PER_SERVER)

    @property
    def _area(self) -> Hashable:
        return "area", self.place.guild_id or self.place.channel_id


def moved_to(table: Table, channel_id: int) -> Table:
    """The table with its board in a new thread of its channel."""
    assert isinstance(table.mode, Channel)
    mode = replace(table.mode, opened_from=table.mode.place.channel_id)
    return _with_place(replace(table, mode=mode), channel_id=channel_id)


def with_access(table: Table, has_access: bool) -> Table:
    return _with_place(table, has_access=has_access)


def _with_place(table: Table, **changes: Any) -> Table:
    assert isinstance(table.mode, Channel)
    return replace(table, mode=replace(table.mode, place=replace(table.mode.place, **changes)))


def board_lost(table: Table, now: float) -> Table:
    """A game goes on without its board, on a fresh clock. A lobby cannot."""
    assert isinstance(table.mode, Channel)
    if table.phase != "playing":
        return endings.close(table, "unreachable")
    # Once a game, or asking for the board in a locked thread would wind the clock back for ever.
    since = table.since if table.mode.lost_in == table.game_number else now
    mode = replace(table.mode, lost=True, lost_in=table.game_number)
    return replace(table, mode=mode, since=since)


def board_found(table: Table) -> Table:
    if not isinstance(table.mode, Channel) or not table.mode.lost:
        return table
    return replace(table, mode=replace(table.mode, lost=False))


def _takes_room(table: Table) -> bool:
    """A game against computers can wait for ever, and must not keep others out meanwhile."""
    return table.in_use and not (table.play and table.against_computers)
