"""A person's private screens: the usual ones, and what the everyday modes change."""

from bot.engine import PlayerView
from bot.tables.modes.room import Room
from bot.tables.view import GameView, TableSummary
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, layout, remark, row, small, when
from bot.ui.layouts import buttons, confirmations, hand, lines, lobby, notices, result, rule_menus
from bot.ui.layouts.hand import Focus
from bot.ui.voice import Voice


class UsualLayouts:
    def panel(self, say: Voice, table: TableSummary, user_id: int, note: str | None) -> Layout:
        """Before the deal."""
        return lobby.private(say, table, user_id, note, self.heading(say, table))

    def heading(self, say: Voice, table: TableSummary) -> list[str]:
        return ["## " + say("Durak")]

    def closed(self, say: Voice, table: TableSummary) -> Layout:
        """After a lobby has closed with no deal."""
        return lobby.closed(say, table, self.onward(say, table))

    def left_lobby(self, say: Voice, table: TableSummary) -> Layout:
        return notices.left(say, self.onward(say, table), forfeit=False)

    def stopped(self, say: Voice, table: TableSummary, *, forfeit: bool) -> Layout:
        """The answer to whoever closed the table."""
        return confirmations.stopped(say, self.onward(say, table), forfeit=forfeit)

    def onward(self, say: Voice, table: TableSummary) -> Button:
        """The way to another game of this kind."""
        return buttons.new_table(say)

    def hand(self, say: Voice, seen: GameView[PlayerView], focus: Focus) -> Layout:
        return hand.hand(say, seen, focus)

    def result(self, say: Voice, seen: GameView[PlayerView], note: str | None) -> Layout:
        afterwards, onward = self.afterwards(say, seen), self.onward(say, seen.table)
        return result.private(
            say, seen, note, afterwards, onward, extra=self.extra(say, seen.table)
        )

    def afterwards(self, say: Voice, seen: GameView[PlayerView]) -> list[str | None]:
        """The lines under a result."""
        return result.evening(say, seen)

    def extra(self, say: Voice, table: TableSummary) -> Button | None:
        """One more button on a result."""
        return None


class ChannelLayouts(UsualLayouts):
    def panel(self, say: Voice, table: TableSummary, user_id: int, note: str | None) -> Layout:
        return lobby.beside_board(say, table, user_id, note)


class RoomLayouts(UsualLayouts):
    def onward(self, say: Voice, table: TableSummary) -> Button:
        return buttons.new_room(say)

    def afterwards(self, say: Voice, seen: GameView[PlayerView]) -> list[str | None]:
        _, how_to_join = self.heading(say, seen.table)
        inviting = seen.table.phase == "finished"
        return [
            *result.evening(say, seen),
            *map(small, how_to_join.split("\n") if inviting else ()),
        ]

    def heading(self, say: Voice, table: TableSummary) -> list[str]:
        assert isinstance(table.mode, Room)
        code = table.mode.spelled_code
        return [
            "## " + say("Room {code}", code=code),
            # On a line of its own, so that the code does not break at its dash.
            say("Friends join from any server or DM with\n`/durak join {code}`", code=code),
        ]


class SoloLayouts(UsualLayouts):
    def onward(self, say: Voice, table: TableSummary) -> Button:
        return Button(say("New table"), tap_id("alone"), "primary")

    def heading(self, say: Voice, table: TableSummary) -> list[str]:
        return ["## " + say("A game against computers")]


class QuickLayouts(UsualLayouts):
    def panel(self, say: Voice, table: TableSummary, user_id: int, note: str | None) -> Layout:
        # A second early, or rounding would say that it began "in 1 second".
        times = {"began": when(table.opened_at - 1), "ends": when(table.deadline or 0)}
        return layout(
            "## " + say("Looking for an opponent"),
            rule_menus.in_a_line(say, table.rules),
            say("The search began {began} and ends {ends}. Your cards will appear here.", **times),
            lines.seal(say, table),
            remark(note),
            row(
                Button(say("Play a computer instead"), tap_id("solo", table.id), "primary"),
                buttons.leave(say, table)._replace(label=say("Cancel")),
            ),
            accent=Accent.WAITING,
        )

    def closed(self, say: Voice, table: TableSummary) -> Layout:
        if table.ending == "stopped":
            return self.left_lobby(say, table)
        if table.ending != "idle":
            return super().closed(say, table)
        return self._ended(say, table, say("No opponent turned up."))

    def left_lobby(self, say: Voice, table: TableSummary) -> Layout:
        return self._ended(say, table, say("The search was cancelled."))

    def stopped(self, say: Voice, table: TableSummary, *, forfeit: bool) -> Layout:
        if table.game_number:
            return super().stopped(say, table, forfeit=forfeit)
        return self.left_lobby(say, table)

    def onward(self, say: Voice, table: TableSummary) -> Button:
        if table.ending == "turned_off":
            return buttons.new_table(say)
        return Button(say("Find an opponent"), tap_id("quick", table.rules.preset_name), "primary")

    def extra(self, say: Voice, table: TableSummary) -> Button:
        return Button(say("Avoid this player"), tap_id("avoid", table.id, table.game_number))

    def _ended(self, say: Voice, table: TableSummary, text: str) -> Layout:
        career = buttons.career(say)._replace(style="secondary")
        return notices.notice(text, self.onward(say, table), career)
