"""A person's tables, told apart by who else is there. The table must be `named` for them."""

from bot.screens import lines, names
from bot.screens.translator import Translator
from bot.tables.seat import Seat
from bot.tables.view import TableSummary

LABEL_LETTERS = 10


def named(say: Translator, table: TableSummary) -> str:
    others = _others(table)
    return say.names(others[:2]) + (f" +{len(others) - 2}" if len(others) > 2 else "")


def label(say: Translator, table: TableSummary) -> str:
    """For one of two buttons in a row."""
    others = _others(table)
    name = say.label(others[0]) if others else lines.table_name(say, table)
    return name if len(name) <= LABEL_LETTERS else name[: LABEL_LETTERS - 1] + "…"


def _others(table: TableSummary) -> list[Seat]:
    """People first, and with them those for whom a seat is kept."""
    invited = [Seat(guest.name, guest.user_id) for guest in table.invited if not guest.declined]
    others = [seat for seat in (*table.seats, *invited) if seat.name != names.READER]
    return sorted(others, key=lambda seat: seat.level is not None)
