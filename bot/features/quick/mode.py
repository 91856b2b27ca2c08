"""A duel with a stranger. The queue is just the lobbies of those who are waiting."""

from collections.abc import Container, Hashable, Iterable
from dataclasses import dataclass, replace

from bot.engine import Rules
from bot.records.deals import Shuffler
from bot.tables import dealing, seating
from bot.tables.modes.solo import Solo
from bot.tables.seat import Person
from bot.tables.table import Mode, Table

SEARCH_SECONDS = 10 * 60
SEARCHING = "searching"
"""The key of the lobbies."""


@dataclass(frozen=True)
class Quick(Mode):
    kind = "quick"

    def keys(self, table: Table) -> list[Hashable]:
        return [SEARCHING] if table.phase == "lobby" else []

    def lobby_deadline(self, table: Table) -> float:
        # The search has to end while its panel's token lives, restart or not.
        return min(table.opened_at, table.since) + SEARCH_SECONDS


def searching(
    tables: Iterable[Table], rules: Rules, now: float, apart: Container[int] = ()
) -> list[Table]:
    """The lobbies that wait for an opponent by these rules, but for those of people in `apart`."""
    return [
        table
        for table in tables
        if isinstance(table.mode, Quick) and table.phase == "lobby" and table.rules == rules
        if table.mode.lobby_deadline(table) > now and table.host not in apart
    ]


def searching_from(table: Table, guild_id: int) -> bool:
    searches = isinstance(table.mode, Quick) and table.phase == "lobby"
    return searches and any(seat.guild_id == guild_id for seat in table.seats)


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


def play_computer_instead(table: Table, shuffler: Shuffler) -> Table:
    return dealing.deal(seating.add_computer(replace(table, mode=Solo()), "normal"), shuffler)
