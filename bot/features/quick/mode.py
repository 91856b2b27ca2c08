"""A duel with a stranger. The queue is just the lobbies of those who are waiting."""

from collections.abc import Container, Hashable, Iterable
from dataclasses import dataclass

from bot.engine import Rules
from bot.i18n import N_
from bot.tables import timing
from bot.tables.seat import Person
from bot.tables.table import Mode, Place, Table
from bot.tables.terms import Speed

SEARCH_SECONDS = 10 * 60
SLOW_SPEED: Speed = "day"
SEARCHING = "searching"
"""The key of the lobbies."""


@dataclass(frozen=True)
class Quick(Mode):
    kind = "quick"
    title = N_("Search")

    renewed_at: float = 0.0
    """When its seeker was last seen playing computers."""
    posted_in: Place | None = None

    def keys(self, table: Table) -> list[Hashable]:
        return [SEARCHING] if table.phase == "lobby" else []

    def lobby_deadline(self, table: Table) -> float | None:
        if table.slow:
            return None
        # The search has to end while a token of its seeker's lives, restart or not.
        return max(min(table.opened_at, table.since), self.renewed_at) + SEARCH_SECONDS


def is_search(table: Table) -> bool:
    return isinstance(table.mode, Quick) and table.phase == "lobby"


def searching(
    tables: Iterable[Table],
    rules: Rules,
    now: float,
    apart: Container[int] = (),
    *,
    slow: bool = False,
) -> list[Table]:
    """The searches for such a game, oldest first, but for those of people in `apart`."""
    found = (
        table
        for table in tables
        if is_search(table) and (table.rules, table.slow) == (rules, slow)
        if timing.lobby_deadline(table) > now and table.host not in apart
    )
    return sorted(found, key=lambda table: table.opened_at)


def searching_from(table: Table, guild_id: int) -> bool:
    return is_search(table) and any(seat.guild_id == guild_id for seat in table.seats)


def stood_up(table: Table) -> Person | None:
    """Whoever is still at a match that the other side dropped."""
    dropped = table.phase == "finished" and table.ending == "called_off" and table.game_number == 1
    if not (isinstance(table.mode, Quick) and dropped):
        return None
    # They send nothing to be matched again, so the id that salted this deal salts the next.
    request_id = int(table.proof.salt) if table.proof and table.proof.salt.isdigit() else 0
    found = (
        Person(user_id, table.seats[n].name, table.seats[n].guild_id, request_id=request_id)
        for user_id, n in table.people.items()
    )
    return next(found, None)
