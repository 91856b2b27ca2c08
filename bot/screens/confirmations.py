"""The questions and answers of `/durak stop`, `leave`, `table` and `forget`."""

from collections.abc import Sequence

from bot.screens import lines, notices, opponents, rule_menus
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Menu, Option, dotted, layout, row, small
from bot.screens.translator import Translator
from bot.tables.view import TableSummary

_MOST_OPTIONS = 25


def which_to_close(say: Translator, tables: Sequence[TableSummary]) -> Layout:
    return layout(say("Which table should close?"), _table_menu(say, tables, "stop"))


def which_to_watch(say: Translator, tables: Sequence[TableSummary]) -> Layout:
    return layout(say("Which table's board should be posted?"), _table_menu(say, tables, "watch"))


def which_to_open(say: Translator, tables: Sequence[TableSummary]) -> Layout:
    return layout(say("Which of your tables?"), _table_menu(say, tables, "open"))


def which_to_leave(say: Translator, tables: Sequence[TableSummary]) -> Layout:
    return layout(say("Which table do you want to leave?"), _table_menu(say, tables, "get_up"))


def _table_menu(say: Translator, tables: Sequence[TableSummary], verb: str) -> Menu:
    options = tuple(
        Option(
            dotted([opponents.in_a_menu(say, table), _kind(say, table)]),
            table.id,
            say.labels(table.seats),
        )
        for table in tables[:_MOST_OPTIONS]
    )
    return Menu(tap_id(verb), say("Choose a table"), options)


def _kind(say: Translator, table: TableSummary) -> str | None:
    if table.phase == "finished":
        return say("Game over")
    if table.slow:
        return rule_menus.clock(say, table.speed)
    return None if opponents.title(say, table) else rule_menus.title(say, table.rules)


def ask_leave(say: Translator, table: TableSummary) -> Layout:
    """It names the game, since a command or a refusal may have led here from any of several."""
    numbered = lines.table_name(say, table) if table.mode.board_number else None
    return layout(
        small(dotted([numbered, opponents.named(say, table)])),
        say("**Leave this game?** You have seen your cards, so it counts as a loss."),
        row(
            Button(say("Keep playing"), tap_id("hand", table.id), "primary"),
            Button(say("Leave and lose"), tap_id("forfeit", table.id, table.game_number), "danger"),
        ),
        accent=Accent.DURAK,
    )


def voted(say: Translator) -> Layout:
    return notices.notice(
        say("You asked to stop. Play on until everyone has agreed with `/durak stop`.")
    )


def ask_forget(say: Translator, kept: Sequence[str] = ()) -> Layout:
    return notices.question(
        say,
        "## " + say("Erase your data?"),
        say(
            "Your name, records, ratings, history, career, achievements and streaks go, in every"
            " server, and you leave every table and tournament that you are in. Other players keep"
            " their own results. This cannot be undone."
        ),
        say(
            "A bar stays, as do anyone's choice to avoid you and the last day's missed quick games."
        ),
        *map(say, kept),
        yes=(say("Erase my data"), tap_id("forget", True)),
        no=tap_id("forget", False),
    )


def forgotten(say: Translator, *, erased: bool, scrubbed: bool = True) -> Layout:
    if not erased:
        return notices.notice(say("Nothing was erased."))
    done = (
        say("Your data is erased.")
        if scrubbed
        else say(
            "Your data is deleted. Its last traces leave the disk when the running backup ends."
        )
    )
    kept = say("Earlier backups hold it until they are deleted, and restoring one erases it again.")
    return notices.notice(f"{done} {kept}")
