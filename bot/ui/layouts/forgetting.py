"""The confirmation of `/durak forget`."""

from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, layout, row
from bot.ui.layouts import notices
from bot.ui.voice import Voice


def ask(say: Voice) -> Layout:
    return layout(
        "## " + say("Erase your data?"),
        say(
            "Your name, records, ratings, history and career go, in every server, and you leave"
            " any table that you are at. Other players keep their own results. This cannot be"
            " undone."
        ),
        row(
            Button(say("Erase my data"), tap_id("forget", True), "danger"),
            Button(say("Cancel"), tap_id("forget", False)),
        ),
        accent=Accent.DURAK,
    )


def answer(say: Voice, *, erased: bool) -> Layout:
    return notices.notice(say("Your data is erased.") if erased else say("Nothing was erased."))
