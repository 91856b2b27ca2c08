"""One person's private table of computers."""

from dataclasses import dataclass

from bot.tables.table import Mode


@dataclass(frozen=True)
class Solo(Mode):
    kind = "solo"
    takes_guests = False
