"""What depends on whether others wait for a table's result. Only this file reads `competitive`."""

from bot.tables.table import Table


def is_practice(table: Table) -> bool:
    """One person plays computers, and the result matters to nobody else."""
    return table.against_computers and not table.mode.competitive


def has_clock(table: Table) -> bool:
    return len(table.people) > 1 or table.mode.competitive


def may_be_called_off(table: Table) -> bool:
    """A no-show, an early leaver or a lost channel can end its game with no result."""
    return not table.mode.competitive
