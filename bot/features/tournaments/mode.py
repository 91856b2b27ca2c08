"""One game of a tournament's round. The tournament seats it, and has the only public message."""

from dataclasses import dataclass

from bot.tables.seat import Person
from bot.tables.table import Mode, Place, Table


@dataclass(frozen=True)
class TournamentMode(Mode):
    kind = "tournament"
    one_game = True
    competitive = True
    time_to_show = 120

    tournament_id: str
    place: Place

    @property
    def home(self) -> Place:
        return self.place

    @property
    def owner_id(self) -> str:
        return self.tournament_id

    @property
    def board(self) -> None:
        return None

    def admits(self, table: Table, person: Person) -> bool:
        return False


def tournament_of(table: Table | None) -> str | None:
    """The id of the tournament that the table belongs to."""
    return table.mode.tournament_id if table and isinstance(table.mode, TournamentMode) else None
