"""One person's private table of computers."""

from dataclasses import dataclass

from bot.tables.table import Mode


@dataclass(frozen=True)
class Solo(Mode):
    kind = "solo"
    rearrangeable = True
    takes_guests = False
