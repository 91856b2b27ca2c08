"""What depends on whether others wait for a table's result. Only this file reads `competitive`."""

from bot.tables.table import Table


def is_practice(table: Table) -> bool:
    """One person plays computers, and the result matters to nobody else."""
    return table.against_computers and not table.mode.competitive


def allows_help(table: Table) -> bool:
    return is_practice(table) and table.mode.allows_help


def has_clock(table: Table) -> bool:
    """A slow game keeps its clock for the last person in it, or they would lose it unwarned."""
    return len(table.people) > 1 or table.mode.competitive or table.slow
