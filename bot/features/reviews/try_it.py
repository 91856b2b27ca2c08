"""`Try it`: one person plays on against computers from a move of one of their finished games."""

from dataclasses import dataclass, replace

from bot.i18n import N_
from bot.records.deals import Shuffler
from bot.records.games import PastGame, Turn
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import COMPUTER_NAMES, Seat
from bot.tables.table import Find, Mode, Play, Table


@dataclass(frozen=True)
class TryIt(Mode):
    kind = lane = "try_it"
    title = N_("Try it")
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


@dataclass(frozen=True)
class FromPastGame(Mode):
    """Opens a `TryIt` table. It is never stored itself, since it holds the others' names."""

    kind = lane = TryIt.kind
    takes_guests = False
    recorded = False

    past: PastGame
    turn: int

    def rated(self, table: Table) -> bool:
        return False

    def set_up(self, table: Table, find: Find, shuffler: Shuffler) -> Table:
        """Computers keep their names and levels, and experts take the other people's seats."""
        past, (person,) = self.past, table.seats
        taken = {seat.name for seat in past.seats if seat.level}
        names = (name for name in COMPUTER_NAMES if name not in taken)
        seats = tuple(
            person
            if seat.user_id == person.user_id
            else Seat(seat.name if seat.level else next(names), level=seat.level or "expert")
            for seat in past.seats
        )
        turns = (Turn(turn.seat, turn.move) for turn in past.turns[: self.turn])
        play = Play.replay(past.rules, len(seats), past.deck, turns, past.lead)
        return replace(
            table,
            mode=TryIt(past.id, self.turn, play.game.bout.number),
            rules=past.rules,
            seats=seats,
            play=play,
            lead=past.lead,
            phase="playing",
            game_number=1,
        )
