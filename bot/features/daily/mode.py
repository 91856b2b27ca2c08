"""A try at the day's deal, and its score."""

from dataclasses import dataclass, field, replace

from bot.engine import Card, Rules, TableView
from bot.i18n import N_
from bot.records.deals import Shuffler
from bot.records.games import Ending
from bot.tables.table import Find, Mode, Play, Table

RULES = Rules(pace="in_turn")
"""Only one seat can move at any time, so a slow reply cannot change the order of the moves."""
PERSON, COMPUTER = 0, 1
UNFINISHED = -99
"""The score of a try that was left, or that the day's end cut short. It is below any other."""


@dataclass(frozen=True)
class Daily(Mode):
    kind = "daily"
    title = N_("Daily deal")
    lane = "daily"
    takes_guests = False
    one_game = True
    allows_help = False
    # Every review, replay, proof, puzzle and export starts from a record, and would show the cards.
    recorded = False

    day: int
    mark: str
    """Stands for its person in that day's tries, even after they are forgotten."""
    streak: int
    """Theirs, if they finish."""

    def rated(self, table: Table) -> bool:
        return False


@dataclass(frozen=True)
class Dealing(Daily):
    """Opens a `Daily` table. It is never stored itself, since screens see a table's mode."""

    deck: tuple[Card, ...] = field(repr=False)

    def set_up(self, table: Table, find: Find, shuffler: Shuffler) -> Table:
        return replace(
            table,
            mode=Daily(self.day, self.mark, self.streak),
            play=Play.replay(RULES, 2, self.deck, ()),
            phase="playing",
            game_number=1,
        )


def score(ending: Ending | None, view: TableView) -> int:
    """The cards that the durak is left with: above zero if that is the computer."""
    sizes = view.hand_sizes
    return sizes[COMPUTER] - sizes[PERSON] if ending == "played" else UNFINISHED
