"""A quick game's private screens."""

from enum import StrEnum

from bot.features.quick.errors import QuickRefusal
from bot.screens import buttons, notices, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, layout, remark, row, when
from bot.screens.modes import ModeScreens
from bot.screens.refusals import way_on
from bot.screens.settings import switch
from bot.screens.translator import Translator
from bot.tables.servers import ServerSettings
from bot.tables.view import TableSummary


class QuickScreens(ModeScreens):
    def panel(self, say: Translator, table: TableSummary, user_id: int, note: str | None) -> Layout:
        # A second early, or rounding would say that it began "in 1 second".
        times = {"began": when(table.opened_at - 1), "ends": when(table.deadline or 0)}
        return layout(
            "## " + say("Looking for an opponent"),
            rule_menus.in_a_line(say, table.rules),
            say("The search began {began} and ends {ends}. Your cards will appear here.", **times),
            remark(note),
            row(
                Button(say("Play a computer instead"), tap_id("solo", table.id), "primary"),
                buttons.leave(say, table)._replace(label=say("Cancel")),
            ),
            accent=Accent.WAITING,
        )

    def closed(self, say: Translator, table: TableSummary) -> Layout:
        if table.ending == "stopped":
            return self.left_lobby(say, table)
        if table.ending != "idle":
            return super().closed(say, table)
        return self._ended(say, table, say("No opponent turned up."))

    def left_lobby(self, say: Translator, table: TableSummary) -> Layout:
        return self._ended(say, table, say("The search was cancelled."))

    def stopped(self, say: Translator, table: TableSummary) -> Layout:
        if table.game_number:
            return super().stopped(say, table)
        return self.left_lobby(say, table)

    def onward(self, say: Translator, table: TableSummary) -> Button:
        if table.ending == "turned_off":
            return buttons.new_table(say)
        return Button(say("Find an opponent"), tap_id("quick", table.rules.preset_name), "primary")

    def extra(self, say: Translator, table: TableSummary) -> Button:
        return Button(say("Avoid this player"), tap_id("avoid", table.id, table.game_number))

    def _ended(self, say: Translator, table: TableSummary, text: str) -> Layout:
        instead = (button._replace(style="secondary") for button in self.added.meanwhile(say))
        return notices.notice(text, self.onward(say, table), *instead)


def stood_up(say: Translator) -> str:
    return say("Your last opponent dropped out, so the search went on.")


def after_refusal(
    added: Additions, say: Translator, refusal: StrEnum, own_table: str | None
) -> Button | None:
    if refusal is QuickRefusal.MUST_WAIT:
        return next(iter(added.meanwhile(say)), None)
    return way_on(say, own_table) if refusal is QuickRefusal.QUICK_OFF else None


def setting(say: Translator, chosen: ServerSettings) -> Button:
    label = say("Quick games: on") if chosen.quick else say("Quick games: off")
    return switch(label, "quick", chosen.quick)
