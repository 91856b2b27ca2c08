"""A person's tables, told apart by who else is there. The table must be `named` for them."""

from bot.screens import lines, names
from bot.screens.translator import Translator
from bot.tables.seat import Seat
from bot.tables.view import TableSummary

LABEL_LETTERS = 10


def named(say: Translator, table: TableSummary) -> str:
    others = _others(table)
    if others and (own := title(say, table)):
        return own
    return say.names(others[:2]) + (f" +{len(others) - 2}" if len(others) > 2 else "")


def label(say: Translator, table: TableSummary) -> str:
    """For one of two buttons in a row."""
    if own := title(say, table):
        return own
    others = _others(table)
    name = say.label(others[0]) if others else lines.table_name(say, table)
    return name if len(name) <= LABEL_LETTERS else name[: LABEL_LETTERS - 1] + "…"


def title(say: Translator, table: TableSummary) -> str | None:
    """The same computers sit at many tables, so their names tell none apart."""
    alone = all(seat.level for seat in _others(table))
    return say(table.mode.title) if table.mode.title and alone else None


def in_a_menu(say: Translator, table: TableSummary) -> str:
    if table.mode.board_number:
        return lines.table_name(say, table)
    return label(say, table)


def _others(table: TableSummary) -> list[Seat]:
    """People first, and with them those for whom a seat is kept."""
    invited = [Seat(guest.name, guest.user_id) for guest in table.invited if not guest.declined]
    others = [seat for seat in (*table.seats, *invited) if seat.name != names.READER]
    return sorted(others, key=lambda seat: seat.level is not None)
