"""A person's private screens at a tournament's table."""

from bot.engine import PlayerView
from bot.tables.modes.tournament import Tournament
from bot.tables.view import GameView, TableSummary
from bot.ui.layout import Button, Layout
from bot.ui.layouts import result, tournament_lines
from bot.ui.layouts.modes import UsualLayouts
from bot.ui.voice import Voice


class TournamentLayouts(UsualLayouts):
    def onward(self, say: Voice, table: TableSummary) -> Button:
        assert isinstance(table.mode, Tournament)
        return tournament_lines.my_hand(say, table.mode.event_id)

    def result(self, say: Voice, seen: GameView[PlayerView], note: str | None) -> Layout:
        # As if closed, so that it has no Leave: that would give up only the table.
        seen = seen._replace(table=seen.table._replace(phase="closed"))
        return result.private(say, seen, note, (), self.onward(say, seen.table))
