"""A person's private screens at a tournament's table."""

from bot.engine import PlayerView
from bot.features.tournaments.mode import TournamentMode
from bot.features.tournaments.screens import lines
from bot.records.deals import Proof
from bot.screens import result
from bot.screens.layout import Button, Layout
from bot.screens.modes import ModeScreens
from bot.screens.translator import Translator
from bot.tables.view import GameView, TableSummary


class TournamentScreens(ModeScreens):
    def onward(self, say: Translator, table: TableSummary) -> Button:
        assert isinstance(table.mode, TournamentMode)
        return lines.my_hand(say, table.mode.tournament_id)

    def result(self, say: Translator, seen: GameView[PlayerView], note: str | None) -> Layout:
        return result.private(say, seen, note, (), self.onward(say, seen.table), self.added)


def how_to_check(say: Translator, proof: Proof) -> str | None:
    if "-" not in proof.salt:  # No other salt has parts.
        return None
    return say(
        "A tournament has one seal for all its deals, and its message shows the secret at the end."
        " Run this in a terminal where the bot's code is installed. Add `--tournament` and that"
        " secret to get the seal as well:"
    )
