"""The quick-game opponents whom a person avoids."""

from collections.abc import Sequence

from bot.records.managing import Who
from bot.records.queries import MENU_PAGE
from bot.screens import buttons, notices, people, preferences
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, layout, remark, small
from bot.screens.translator import Translator


def avoiding(say: Translator, other: Who) -> Layout:
    text = say(
        "Quick games will never match you with {name} again. They are not told."
        " `/durak preferences` lists whom you avoid.",
        name=people.bold(say, other),
    )
    return notices.notice(text, Button(say("Undo"), tap_id("unavoid", other.id)))


def button(say: Translator) -> Button:
    return Button(say("People you avoid"), tap_id("avoided", 0))


def avoided(say: Translator, others: Sequence[Who], page: int, *, undone: bool = False) -> Layout:
    return layout(
        "## " + say("People you avoid"),
        small(say("Quick games never match you with them."))
        if others
        else say("Nobody. A quick game's result has a button for it."),
        *(f"- {say.name(who)}" for who in people.told_apart(others[:MENU_PAGE])),
        remark(say("You no longer avoid them.")) if undone else None,
        people.menu(say, others, tap_id("unavoid"), say("Stop avoiding")),
        buttons.pager(say, page, len(others) > MENU_PAGE, lambda to: tap_id("avoided", to)),
        preferences.back(say),
    )
