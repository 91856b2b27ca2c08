"""The private screens of `Try it`."""

from bot.engine import Outcome, PlayerView
from bot.features.reviews.try_it import TryIt
from bot.i18n import N_
from bot.screens import history, lines, result
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, layout, remark, small
from bot.screens.modes import ModeScreens
from bot.screens.translator import Translator
from bot.tables.view import GameView, TableSummary

_TRIED: dict[Outcome | None, tuple[str, Accent]] = {
    "win": (N_("You win!"), Accent.YOUR_MOVE),
    "durak": (N_("Lost this time"), Accent.DURAK),
    "draw": (N_("A draw: no durak this time"), Accent.WAITING),
    None: (N_("The game was stopped"), Accent.WAITING),
}


class TryItScreens(ModeScreens):
    def onward(self, say: Translator, table: TableSummary) -> Button:
        mode = self._mode(table)
        return Button(say("Try again"), tap_id("try", mode.game_id, mode.turn), "primary")

    def result(self, say: Translator, seen: GameView[PlayerView], note: str | None) -> Layout:
        table, view = seen.table, seen.game
        outcome = view.result.outcome(view.seat) if view.result else None
        heading, accent = _TRIED[outcome]
        review = Button(say("Review"), tap_id("review_of", self._mode(table).game_id))
        return layout(
            f"## {history.OUTCOMES[outcome][0]} {say(heading)}",
            small(lines.last_bout_in_a_line(say, view, table.seats)) if view.result else None,
            say("This was practice, so your record stays as it was."),
            small(self.caption(say, table)),
            remark(note),
            result.only_row([review, result.more_button(say, table)], self.onward(say, table)),
            accent=accent,
        )

    def caption(self, say: Translator, table: TableSummary) -> str:
        return say("Trying again from bout {n}", n=self._mode(table).bout)

    def _mode(self, table: TableSummary) -> TryIt:
        assert isinstance(table.mode, TryIt)
        return table.mode
