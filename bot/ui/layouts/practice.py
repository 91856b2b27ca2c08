"""The private screens of the modes that teach."""

from bot.engine import Outcome, PlayerView
from bot.i18n import N_
from bot.tables.modes.career import LADDER, Career
from bot.tables.modes.try_it import TryIt
from bot.tables.view import GameView, TableSummary
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, dotted, layout, remark, row, small
from bot.ui.layouts import buttons, hand, history, lines, result
from bot.ui.layouts.hand import Focus
from bot.ui.layouts.modes import UsualLayouts
from bot.ui.voice import LEVELS, Voice

_TRIED: dict[Outcome | None, tuple[str, Accent]] = {
    "win": (N_("You win!"), Accent.YOUR_MOVE),
    "durak": (N_("Lost this time"), Accent.DURAK),
    "draw": (N_("A draw: no durak this time"), Accent.WAITING),
    None: (N_("The game was stopped"), Accent.WAITING),
}


class CareerLayouts(UsualLayouts):
    def onward(self, say: Voice, table: TableSummary) -> Button:
        return buttons.career(say)

    def hand(self, say: Voice, seen: GameView[PlayerView], focus: Focus) -> Layout:
        return hand.hand(say, seen, focus, self._caption(say, seen.table))

    def result(self, say: Voice, seen: GameView[PlayerView], note: str | None) -> Layout:
        assert seen.finish is not None
        progress, again = None, None if seen.finish.level_cleared else say("Retry")
        if seen.table.phase == "closed":
            progress = small(say("Carry on whenever you like with `/durak career`."))
        elif seen.finish.moves_on:
            following = self._rung(seen.table) + 1
            progress = say("**Level cleared.** Dealing level {level}…", level=following)
        elif seen.finish.level_cleared:
            progress = "🏆 " + say("**You have cleared the whole career.**")
        seal = lines.seal(say, seen.table) if seen.table.phase == "finished" else None
        caption = small(self._caption(say, seen.table))
        return result.private(
            say, seen, note, [caption, progress, seal], self.onward(say, seen.table), again
        )

    def _caption(self, say: Voice, table: TableSummary) -> str:
        level = say(
            "Career: level {level} of {levels}", level=self._rung(table), levels=len(LADDER)
        )
        opponents = ", ".join(say(LEVELS[seat.level]) for seat in table.seats if seat.level)
        return dotted([level, opponents])

    def _rung(self, table: TableSummary) -> int:
        assert isinstance(table.mode, Career)
        return table.mode.rung


class TryItLayouts(UsualLayouts):
    def onward(self, say: Voice, table: TableSummary) -> Button:
        mode = self._mode(table)
        return Button(say("Try again"), tap_id("try", mode.game_id, mode.turn), "primary")

    def hand(self, say: Voice, seen: GameView[PlayerView], focus: Focus) -> Layout:
        return hand.hand(say, seen, focus, self._caption(say, seen.table))

    def result(self, say: Voice, seen: GameView[PlayerView], note: str | None) -> Layout:
        table, view = seen.table, seen.game
        outcome = view.result.outcome(view.seat) if view.result else None
        heading, accent = _TRIED[outcome]
        return layout(
            f"## {history.OUTCOMES[outcome][0]} {say(heading)}",
            small(lines.last_bout_in_a_line(say, view, table.seats)) if view.result else None,
            say("This was practice, so your record stays as it was."),
            small(self._caption(say, table)),
            remark(note),
            row(
                self.onward(say, table),
                Button(say("Review"), tap_id("review_of", self._mode(table).game_id)),
            ),
            accent=accent,
        )

    def _caption(self, say: Voice, table: TableSummary) -> str:
        return say("Trying again from bout {n}", n=self._mode(table).bout)

    def _mode(self, table: TableSummary) -> TryIt:
        assert isinstance(table.mode, TryIt)
        return table.mode
