"""The career: a private ladder of tables, each harder than the last."""

import random
from dataclasses import replace
from typing import NamedTuple

from bot.ai import Level
from bot.engine import PRESETS, Rules
from bot.tables import seating
from bot.tables.table import Table


class Rung(NamedTuple):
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
)


def deal_rung(table: Table, rung: int, rng: random.Random) -> Table:
    rules, opponents = LADDER[rung - 1]
    person = tuple(replace(seat, times_durak=0) for seat in table.seats if not seat.level)
    table = replace(table, rung=rung, rules=rules, seats=person, phase="lobby")
    for level in opponents:
        table = seating.add_computer(table, level)
    return seating.deal(table, rng)


def deal_next(table: Table, rng: random.Random) -> Table:
    """Nobody asked for this deal, so it does not count until it is touched."""
    table = deal_rung(table, table.rung + 1, rng)
    (seat,) = table.people.values()
    return table.with_seat(seat, touched=False)


def cleared(table: Table) -> bool:
    """A career game was played out, and its person was not the durak."""
    if table.kind != "career" or table.ending not in ("played", "conceded"):
        return False
    return all(table.outcome(n) != "durak" for n, s in enumerate(table.seats) if not s.level)


def climbs_on(table: Table) -> bool:
    return table.phase == "finished" and cleared(table) and table.rung < len(LADDER)
