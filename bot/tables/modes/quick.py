"""A duel with a stranger. The queue is just the lobbies of those who are waiting."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.engine import Rules
from bot.tables import seating
from bot.tables.modes.solo import Solo
from bot.tables.table import Mode, Table

SEARCH_SECONDS = 10 * 60


@dataclass(frozen=True)
class Quick(Mode):
    kind = "quick"

    def lobby_deadline(self, table: Table) -> float:
        # The search has to end while its panel's token lives, restart or not.
        return table.opened_at + SEARCH_SECONDS

    def dealt(self, table: Table) -> Table:
        if table.game_number > 1:
            return table
        # Strangers did not pick the moment of the deal, so they have to show up for it.
        return replace(table, seats=tuple(replace(seat, touched=False) for seat in table.seats))


def searching(tables: Iterable[Table], rules: Rules, now: float) -> list[Table]:
    """The lobbies that wait for an opponent by these rules."""
    return [
        table
        for table in tables
        if isinstance(table.mode, Quick) and table.phase == "lobby" and table.rules == rules
        if table.mode.lobby_deadline(table) > now
    ]


def play_computer_instead(table: Table, rng: random.Random) -> Table:
    return seating.deal(seating.add_computer(replace(table, mode=Solo()), "normal"), rng)
