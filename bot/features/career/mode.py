"""The career's levels, and how one leads to the next."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.ai import Level
from bot.engine import PRESETS, Outcome, Rules
from bot.i18n import N_
from bot.records.deals import Shuffler
from bot.records.games import Ending
from bot.tables import dealing, results, seating
from bot.tables.table import Find, Mode, Table


class Rung(NamedTuple):
    """One level of the career. "Level" in the code is a computer's strength."""

    rules: Rules
    opponents: tuple[Level, ...]


_THROW_IN, _TRANSFER, _ORDERLY = PRESETS["throw-in"], PRESETS["transfer"], PRESETS["orderly"]
_SHOW = Rules(transfer="show")

# Only one seat loses, so a big table is the gentler way to meet a level and a duel is its test.
LADDER = (
    Rung(_THROW_IN, ("easy",)),
    Rung(_THROW_IN, ("easy", "easy")),
    Rung(_THROW_IN, ("easy", "easy", "easy")),
    Rung(Rules(deck=24), ("easy",)),
    Rung(_THROW_IN, ("easy", "easy", "normal")),
    Rung(_THROW_IN, ("easy", "normal")),
    Rung(_THROW_IN, ("easy", "normal", "normal")),
    Rung(_THROW_IN, ("normal", "normal", "normal")),
    Rung(_THROW_IN, ("normal", "normal")),
    Rung(_THROW_IN, ("normal",)),
    Rung(_TRANSFER, ("easy",)),
    Rung(_TRANSFER, ("easy", "normal")),
    Rung(_TRANSFER, ("normal", "normal", "normal")),
    Rung(_ORDERLY, ("normal", "normal")),
    Rung(_TRANSFER, ("normal", "normal")),
    Rung(_TRANSFER, ("normal",)),
    Rung(_SHOW, ("normal",)),
    Rung(_THROW_IN, ("normal", "normal", "hard")),
    Rung(_THROW_IN, ("normal", "hard")),
    Rung(_TRANSFER, ("normal", "normal", "hard")),
    Rung(_TRANSFER, ("normal", "hard")),
    Rung(_THROW_IN, ("normal", "hard", "hard")),
    Rung(_ORDERLY, ("normal", "hard", "hard")),
    Rung(_THROW_IN, ("hard", "hard", "hard")),
    Rung(_TRANSFER, ("hard", "hard", "hard")),
    Rung(_THROW_IN, ("hard", "hard")),
    Rung(_TRANSFER, ("hard", "hard")),
    Rung(_THROW_IN, ("hard",)),
    Rung(_TRANSFER, ("hard",)),
    Rung(_SHOW, ("hard",)),
    # A person's progress is a number, so new levels go at the end.
    Rung(_THROW_IN, ("hard", "hard", "expert")),
    Rung(_THROW_IN, ("hard", "expert")),
    Rung(_TRANSFER, ("hard", "expert", "expert")),
    Rung(_ORDERLY, ("hard", "expert")),
    Rung(_THROW_IN, ("expert", "expert", "expert")),
    Rung(_TRANSFER, ("expert", "expert")),
    Rung(Rules(deck=24), ("expert",)),
    Rung(_THROW_IN, ("expert",)),
    Rung(_TRANSFER, ("expert",)),
    Rung(_SHOW, ("expert",)),
)


@dataclass(frozen=True)
class Career(Mode):
    kind = "career"
    title = N_("Career")
    takes_guests = False

    rung: int
    """The level being played, from 1."""

    def set_up(self, table: Table, find: Find, shuffler: Shuffler) -> Table:
        return dealing.deal(self.seated(table), shuffler)

    def next_game(self, table: Table) -> Table:
        return next_rung(self.rung).seated(table) if cleared(table) else table

    def seated(self, table: Table) -> Table:
        rules, opponents = LADDER[self.rung - 1]
        person = tuple(replace(seat, times_durak=0) for seat in table.seats if not seat.level)
        table = replace(table, mode=self, rules=rules, seats=person, phase="lobby")
        for level in opponents:
            table = seating.add_computer(table, level)
        return table


def clears(ending: Ending | None, outcome: Outcome | None) -> bool:
    """A level is cleared by a game played out in which its person is not the durak."""
    return ending in ("played", "conceded") and outcome in ("win", "draw")


def cleared(table: Table) -> bool:
    seat = next(n for n, sitter in enumerate(table.seats) if not sitter.level)
    return table.ending is not None and clears(table.ending, results.outcome(table, seat))


def next_rung(cleared: int) -> Career:
    return Career(min(cleared + 1, len(LADDER)))


def under_way(table: Table) -> bool:
    return isinstance(table.mode, Career) and table.in_use
