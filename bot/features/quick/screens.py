"""A quick game's private screens."""

from enum import StrEnum

from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import SLOW_SPEED, Quick
from bot.screens import buttons, notices, rule_menus
from bot.screens.additions import Additions, Call
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, dotted, layout, remark, row, small, when
from bot.screens.modes import ModeScreens
from bot.screens.refusals import way_on
from bot.screens.settings import switch
from bot.screens.translator import Translator
from bot.tables.servers import ServerSettings
from bot.tables.view import TableSummary


class QuickScreens(ModeScreens):
    def panel(self, say: Translator, table: TableSummary, user_id: int, note: str | None) -> Layout:
        ends = when(table.deadline or 0)
        cancel = buttons.leave(say, table)._replace(label=say("Cancel"))
        if table.slow:
            return layout(
                "## " + say("Looking for a slow game"),
                rule_menus.in_a_line(say, table.rules),
                say("A move a day. The search ends {ends}, and you need not wait here.", ends=ends),
                small(say("`/durak play` has it, and then the game.")),
                remark(note),
                row(_post_button(say, table), cancel),
                accent=Accent.WAITING,
            )
        return layout(
            "## " + say("Looking for an opponent"),
            rule_menus.in_a_line(say, table.rules),
            say("The search ends {ends}. Your cards will appear here.", ends=ends),
            small(say("It goes on while you play a computer. A slow game is a move a day.")),
            remark(note),
            row(
                _post_button(say, table), Button(say("Slow game"), tap_id("slow_search", table.id))
            ),
            row(Button(say("Play a computer"), tap_id("solo", table.id), "primary"), cancel),
            accent=Accent.WAITING,
        )

    def lobby_state(self, say: Translator) -> str:
        return say("looking for an opponent")

    def closed(self, say: Translator, table: TableSummary) -> Layout:
        if table.ending == "stopped":
            return self.left_lobby(say, table)
        if table.ending != "idle":
            return super().closed(say, table)
        text = search_failed(say, missed=False)
        if table.speed == SLOW_SPEED:
            return self._ended(say, table, text)
        slow = Button(say("Slow game"), tap_id("quick", table.rules.preset_name, True))
        return layout(*self._ended(say, table, text).parts, row(slow), accent=Accent.WAITING)

    def left_lobby(self, say: Translator, table: TableSummary) -> Layout:
        return self._ended(say, table, say("The search was cancelled."))

    def stopped(self, say: Translator, table: TableSummary) -> Layout:
        if table.game_number:
            return super().stopped(say, table)
        return self.left_lobby(say, table)

    def onward(self, say: Translator, table: TableSummary) -> Button:
        if table.ending == "turned_off":
            return buttons.new_table(say)
        return _find(say, table.rules.preset_name, slow=table.speed == SLOW_SPEED)

    def extra(self, say: Translator, table: TableSummary) -> Button:
        return Button(say("Avoid this player"), tap_id("avoid", table.id, table.game_number))

    def _ended(self, say: Translator, table: TableSummary, text: str) -> Layout:
        instead = (button._replace(style="secondary") for button in self.added.meanwhile(say))
        return notices.notice(text, self.onward(say, table), *instead)


def _find(say: Translator, preset: str | None, *, slow: bool) -> Button:
    return Button(say("Find an opponent"), tap_id("quick", preset, slow), "primary")


def _post_button(say: Translator, table: TableSummary) -> Button | None:
    assert isinstance(table.mode, Quick)
    if table.seats[0].guild_id is None:
        return None
    again = table.mode.posted_in is not None
    label = say("Post again") if again else say("Post here")
    return Button(label, tap_id("post_search", table.id, again))


def post(say: Translator, table: TableSummary) -> Layout:
    text = say("**{name}** is looking for a Durak opponent.", name=say.name(table.seats[0]))
    return layout(
        text,
        small(dotted([rule_menus.title(say, table.rules), rule_menus.clock(say, table.speed)])),
        small(say("Joining deals the cards.")),
        row(Button(say("Join"), tap_id("meet", table.id), "success")),
    )


def post_over(say: Translator, table: TableSummary) -> Layout:
    again = _find(say, table.rules.preset_name, slow=table.speed == SLOW_SPEED)
    text = say("Somebody was looking for a Durak opponent.")
    return notices.notice(text, again._replace(style="secondary"))


def slow_search_stands(say: Translator) -> str:
    return say("Somebody is waiting for a slow game: **Slow game** deals it now.")


def still_looking(say: Translator) -> str:
    return "🔎 " + say("Looking for an opponent")


def stop_looking(say: Translator, table_id: str) -> Button:
    return Button(say("Stop the search"), tap_id("get_up", table_id))


def opponent_found(say: Translator, table_id: str) -> Call:
    label = say.in_sense("to another game", "Go")
    text = say("Tap **{go}**. This game waits.", go=label)
    go = Button(label, tap_id("open", table_id), "success")
    return Call(f"## 🔔 {say('Opponent found')}\n{text}", go)


def search_failed(say: Translator, *, missed: bool) -> str:
    return say("You missed your opponent.") if missed else say("No opponent turned up.")


def stood_up(say: Translator) -> str:
    return say("Your last opponent dropped out, so the search went on.")


def after_refusal(
    added: Additions, say: Translator, refusal: StrEnum, own_table: str | None
) -> Button | None:
    if refusal is QuickRefusal.MUST_WAIT:
        return next(iter(added.meanwhile(say)), None)
    if refusal is QuickRefusal.NOT_OPEN:
        return _find(say, "throw-in", slow=False)
    return way_on(say, own_table) if refusal is QuickRefusal.QUICK_OFF else None


def setting(say: Translator, chosen: ServerSettings) -> Button:
    label = say("Quick games: on") if chosen.quick else say("Quick games: off")
    return switch(label, "quick", chosen.quick)
