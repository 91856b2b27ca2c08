"""`Try it`: one person plays on against computers from a move of one of their finished games."""

from dataclasses import dataclass

from bot.tables.errors import Refusal, Refused
from bot.tables.table import Mode, Table


@dataclass(frozen=True)
class TryIt(Mode):
    kind = "try_it"
    takes_guests = False
    recorded = False

    game_id: int
    turn: int
    """How many of that game's moves it starts with."""
    bout: int

    def rated(self, table: Table) -> bool:
        return False

    def dealt(self, table: Table) -> Table:
        # Trying again opens a new table, so only an edited button can ask for a deal here.
        raise Refused(Refusal.UNKNOWN_BUTTON)

    def free_to_drop(self, table: Table) -> bool:
        return True
