"""Who would sit where, and who would lead, if a table dealt now."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables import sides
from bot.tables.seat import Seat
from bot.tables.table import Table


class Lineup(NamedTuple):
    seats: tuple[Seat, ...]
    queue: tuple[Seat, ...]
    """Those who wait, and for whom there is no seat yet."""


def of(table: Table) -> Lineup:
    rules = table.terms.rules
    absent = {table.seats[n].key for n in table.left_out} if table.phase == "finished" else ()
    seats = [seat for seat in table.staying if seat.key not in absent]
    room = rules.max_players - len(seats)
    seated = (*seats, *table.waiting[:room])
    if rules.teams:
        seated = sides.arranged(seated, rules.max_players // 2, table.level)
    return Lineup(seated, table.waiting[room:])


def lead(table: Table, seats: Sequence[Seat]) -> int | None:
    """The seat that the table's custom names to lead. None is the lowest trump."""
    custom, durak = table.terms.customs.lead, table.play.game.durak if table.play else None
    if custom == "lowest_trump" or durak is None or table.seats[durak].left:
        return None
    step = -1 if custom == "before_durak" else 1
    key = table.seats[durak].key
    return next(((n + step) % len(seats) for n, s in enumerate(seats) if s.key == key), None)
