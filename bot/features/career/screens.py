"""The career's screens."""

from bot.engine import PlayerView
from bot.features.career.mode import LADDER, Career, clears
from bot.screens import result
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, dotted, small
from bot.screens.modes import ModeScreens
from bot.screens.translator import LEVELS, Translator
from bot.tables.view import GameView, TableSummary


class CareerScreens(ModeScreens):
    def onward(self, say: Translator, table: TableSummary) -> Button:
        return play(say)

    def result(self, say: Translator, seen: GameView[PlayerView], note: str | None) -> Layout:
        assert seen.finish is not None
        cleared = clears(seen.table.ending, seen.finish.outcomes[seen.game.seat])
        progress, again = None, None if cleared else say("Retry")
        if seen.table.phase == "closed":
            progress = small(say("Carry on whenever you like with `/durak career`."))
        elif cleared and self._rung(seen.table) < len(LADDER):
            progress, again = say("**Level cleared.**"), say("Next level")
        elif cleared:
            progress = "🏆 " + say("**You have cleared the whole career.**")
        caption = small(self.caption(say, seen.table))
        return result.private(
            say,
            seen,
            note,
            [caption, progress],
            self.onward(say, seen.table),
            self.added,
            again,
        )

    def caption(self, say: Translator, table: TableSummary) -> str:
        level = say(
            "Career: level {level} of {levels}", level=self._rung(table), levels=len(LADDER)
        )
        opponents = ", ".join(say(LEVELS[seat.level]) for seat in table.seats if seat.level)
        return dotted([level, opponents])

    def _rung(self, table: TableSummary) -> int:
        assert isinstance(table.mode, Career)
        return table.mode.rung


def play(say: Translator) -> Button:
    return Button(say("Play computers"), tap_id("career"), "primary")


def progress(say: Translator, cleared: int, *, own: bool) -> list[str | None]:
    """For `/durak stats`."""
    if not cleared:
        return []
    more = own and cleared < len(LADDER)
    return [
        "### " + say("Career"),
        say("{cleared} of {levels} levels cleared", cleared=cleared, levels=len(LADDER)),
        small(say("Climb on with `/durak career`.")) if more else None,
    ]
