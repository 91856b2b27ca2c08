"""Messages of one line."""

from bot.ui.layout import Accent, Layout, layout, row
from bot.ui.layouts import buttons
from bot.ui.voice import Voice


def notice(text: str) -> Layout:
    return layout(text, accent=Accent.WAITING)


def mishap(say: Voice) -> Layout:
    return notice(say("Something went wrong on our side. Games are saved: try `/durak hand`."))


def left(say: Voice, *, forfeit: bool) -> Layout:
    if forfeit:
        return notice(say("You left the game, which counts as a loss."))
    return notice(say("You left the table."))


def retired(say: Voice) -> Layout:
    return notice(
        say("This table has closed. `/durak history` has any result; `/durak start` opens another.")
    )


def reminder(say: Voice, table_id: str, user_id: int) -> Layout:
    text = say("{mention}, your move in Durak.", mention=f"<@{user_id}>")
    return layout(text, row(buttons.my_hand(say, table_id)), accent=Accent.YOUR_MOVE)
