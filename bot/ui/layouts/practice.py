"""The private screens of the modes that teach."""

from bot.engine import PlayerView
from bot.tables.modes.career import LADDER, Career
from bot.tables.table import Mode
from bot.tables.view import GameView, TableSummary
from bot.ui.layout import Button, Layout, dotted, small
from bot.ui.layouts import buttons, hand, lines, result
from bot.ui.layouts.hand import Focus
from bot.ui.layouts.modes import UsualLayouts
from bot.ui.voice import LEVELS, Voice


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


BY_MODE: dict[type[Mode], UsualLayouts] = {Career: CareerLayouts()}
