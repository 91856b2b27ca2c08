"""A person's private screens: the usual ones, and what the plain modes change."""

from bot.engine import PlayerView
from bot.screens import between_games, buttons, hand, lobby, notices, result
from bot.screens.additions import Additions
from bot.screens.hand import Focus
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout
from bot.screens.translator import Translator
from bot.tables.view import GameView, TableSummary


class ModeScreens:
    def __init__(self, added: Additions) -> None:
        self.added = added

    def panel(self, say: Translator, table: TableSummary, user_id: int, note: str | None) -> Layout:
        """Before the deal."""
        return lobby.private(say, table, user_id, note, self.heading(say, table))

    def heading(self, say: Translator, table: TableSummary) -> list[str]:
        return ["## " + say("Durak")]

    def lobby_state(self, say: Translator) -> str:
        """For a list of games."""
        return say("not dealt yet")

    def closed(self, say: Translator, table: TableSummary) -> Layout:
        """After a lobby has closed with no deal."""
        return lobby.closed(say, table, self.onward(say, table))

    def left_lobby(self, say: Translator, table: TableSummary) -> Layout:
        return notices.left(say, self.onward(say, table), forfeit=False)

    def stopped(self, say: Translator, table: TableSummary) -> Layout:
        """The answer to whoever closed the table."""
        return notices.notice(say("The table is closed."), self.onward(say, table))

    def onward(self, say: Translator, table: TableSummary) -> Button:
        """The way to another game of this kind."""
        return buttons.new_table(say, table)

    def hand(self, say: Translator, seen: GameView[PlayerView], focus: Focus) -> Layout:
        return hand.hand(say, seen, focus, self.caption(say, seen.table), self.added)

    def caption(self, say: Translator, table: TableSummary) -> str | None:
        """One more line on a hand."""
        return None

    def result(self, say: Translator, seen: GameView[PlayerView], note: str | None) -> Layout:
        # Short, or it wraps to where Take was.
        onward = self.onward(say, seen.table)._replace(label=say("New game"))
        return result.private(say, seen, note, between_games.evening(say, seen), onward, self.added)

    def more(self, say: Translator, seen: GameView[PlayerView]) -> Layout:
        """Behind a result's More."""
        _, *about = self.heading(say, seen.table)
        return result.more(say, seen, about, self.extra(say, seen.table), self.added)

    def extra(self, say: Translator, table: TableSummary) -> Button | None:
        """One more button behind a result's More."""
        return None


class ChannelScreens(ModeScreens):
    def panel(self, say: Translator, table: TableSummary, user_id: int, note: str | None) -> Layout:
        return lobby.beside_board(say, table, user_id, note, self.added)


class SoloScreens(ModeScreens):
    def onward(self, say: Translator, table: TableSummary) -> Button:
        return Button(say("New table"), tap_id("alone"), "primary")

    def heading(self, say: Translator, table: TableSummary) -> list[str]:
        return ["## " + say("A game against computers")]
