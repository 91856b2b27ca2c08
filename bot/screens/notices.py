"""Messages of one line."""

from collections.abc import Sequence

from bot.i18n import N_
from bot.screens import buttons
from bot.screens.additions import Additions
from bot.screens.layout import Accent, Button, Layout, layout, row, small
from bot.screens.translator import Translator
from bot.tables.view import TableSummary

YOUR_MOVE = N_("{mention}, your move in Durak.")
DEALT = N_("{mention}, your game of Durak has been dealt.")
BOARD_LOST = N_("{mention}, your Durak table has lost its channel. The game goes on in your hand.")


def notice(text: str, *onward: Button | None) -> Layout:
    return layout(text, row(*onward), accent=Accent.WAITING)


def question(say: Translator, *text: str | None, yes: tuple[str, str], no: str) -> Layout:
    """Before what cannot be undone. `yes` is a label and its id, and `no` the id of Cancel."""
    choices = row(Button(*yes, "danger"), Button(say("Cancel"), no))
    return layout(*text, choices, accent=Accent.DURAK)


def mishap(say: Translator) -> Layout:
    return notice(say("Something went wrong on our side. Games are saved: try `/durak hand`."))


def left(say: Translator, onward: Button | None = None, *, forfeit: bool) -> Layout:
    if forfeit:
        return notice(say("You left the game, which counts as a loss."), onward)
    return notice(say("You left the table."), onward)


def no_show(say: Translator, onward: Button) -> Layout:
    return notice(say("You did not pick up your cards in time, so you have no result."), onward)


def out_of_time(say: Translator, onward: Button) -> Layout:
    return notice(say("You ran out of time twice, which counts as a loss."), onward)


def unseated(say: Translator, onward: Button) -> Layout:
    """For someone who left before this deal."""
    return notice(say("You are no longer at this table."), onward)


def removed(say: Translator, onward: Button) -> Layout:
    return notice(say("You were removed from this table."), onward)


def never_dealt_in(say: Translator, onward: Button) -> Layout:
    return notice(say("The table closed before its next game."), onward)


def side_is_full(say: Translator) -> str:
    return say(
        "That side is full, so the bot will place you. To swap, ask one of its players to pick the"
        " other side."
    )


def retired(say: Translator, added: Additions) -> Layout:
    """Nothing is known of the table any more, not even its mode."""
    text = say("This table has closed. `/durak history` has any result.")
    return notice(text, buttons.new_table(say), *added.retired(say))


def moved_on(say: Translator, table_id: str, game_number: int) -> Layout:
    """In place of a result's More, once only the records know of that game."""
    text = say("The table has moved on. `/durak history` has any result.")
    return notice(text, buttons.check_deal(say, table_id, game_number))


def reminder(say: Translator, text: str, user_id: int, table_id: str | None) -> Layout:
    """With a table's id it has a button for the hand."""
    return layout(
        say(text, mention=f"<@{user_id}>"),
        row(buttons.my_hand(say, table_id)) if table_id else small(say("No cards? `/durak hand`")),
        accent=Accent.YOUR_MOVE,
    )


def opened(say: Translator, table: TableSummary, thread_id: int | None) -> Layout:
    """The line that a table in a thread leaves in its channel."""
    text = say("{name} opened a Durak table.", name=say.name(table.seats[0]))
    return layout(f"{text} <#{thread_id}>" if thread_id else text)


def in_threads(say: Translator, tables: Sequence[TableSummary]) -> Layout:
    links = [f"- <#{table.mode.home.channel_id}>" for table in tables[:25] if table.mode.home]
    return layout(say("The tables here are in threads:"), *links)
