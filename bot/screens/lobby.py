"""A table before its deal: the public lobby, and each person's private panel.

They hold what a first game needs. The rest is one tap away, in `options.py`.
"""

from bot.i18n import N_
from bot.records.games import Ending
from bot.screens import buttons, lines, next_game, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Menu, layout, remark, row, small
from bot.screens.translator import Translator
from bot.tables import limits
from bot.tables.view import TableSummary

_CLOSED: dict[Ending | None, str] = {
    "idle": N_("This table closed because nobody dealt."),
    "abandoned": N_("This table closed because everyone left."),
    "turned_off": N_("The search ended because this server turned quick games off."),
    "unreachable": N_("This table closed because the bot lost its channel."),
}


def public(say: Translator, table: TableSummary, added: Additions) -> Layout:
    if table.phase == "closed":
        return closed(say, table)
    full = len(table.seats) >= table.rules.max_players
    return layout(
        "## " + say("Durak: take a seat"),
        small(lines.table_name(say, table)),
        *next_game.in_full(say, table),
        small(say("Computers take any free seats.")) if _short_handed(table) else None,
        lines.seal(say, table),
        row(
            buttons.join(say, table.id)._replace(disabled=full),
            buttons.leave(say, table),
            buttons.options(say, table),
        ),
        row(*buttons.sides(say, table), *added.lobby(say, table)),
        small(say("For the host:")),
        _presets(say, table),
        row(buttons.add_computer(say, table), buttons.deal(say, table)),
    )


def beside_board(say: Translator, table: TableSummary, user_id: int, note: str | None) -> Layout:
    """The panel at a table whose public lobby has all the rest."""
    return layout(
        say("**You have a seat.** Your cards will appear here."),
        _next_step(say, table, user_id),
        remark(note),
        row(buttons.deal(say, table), buttons.leave(say, table)),
        accent=Accent.WAITING,
    )


def private(
    say: Translator, table: TableSummary, user_id: int, note: str | None, heading: list[str]
) -> Layout:
    hosting, add = table.host == user_id, buttons.add_computer(say, table)
    return layout(
        *heading,
        *next_game.in_full(say, table),
        lines.seal(say, table),
        _next_step(say, table, user_id),
        remark(note),
        _presets(say, table) if hosting else None,
        row(*buttons.sides(say, table)),
        # A guest has the host's buttons too, so that none moves if they become the host.
        row(add if hosting else add._replace(disabled=True), buttons.options(say, table)),
        row(buttons.deal(say, table), buttons.leave(say, table)),
    )


def waiting(say: Translator, table: TableSummary, user_id: int, note: str | None) -> Layout:
    """The panel of someone who came after the deal."""
    assert table.lineup is not None
    if any(seat.user_id == user_id for seat in table.lineup.queue):
        text = say("**The table is full.** You get a seat when someone gets up.")
    elif table.phase != "finished":
        text = say("**You are in the next game.** Your cards will appear here.")
    else:
        text = say("**You are in the next game.** It starts when the others tap **Rematch**.")
    return layout(
        text,
        *next_game.in_short(say, table),
        lines.seal(say, table),
        remark(note),
        row(*buttons.sides(say, table)),
        row(buttons.leave(say, table)),
        accent=Accent.WAITING,
    )


def _short_handed(table: TableSummary) -> bool:
    return table.lineup is not None and any(seat.filler for seat in table.lineup.seats)


def _next_step(say: Translator, table: TableSummary, user_id: int) -> str:
    if not table.seats[table.people[user_id]].touched:
        return say("You seemed to be away, so someone else is the host now.")
    if table.host != user_id:
        return say(
            "The host deals when everyone is here. If they are away for {time}, you can.",
            time=say.duration(limits.HOST_ABSENT_SECONDS),
        )
    if _short_handed(table):
        return say("Wait for friends, or tap **Deal** and computers take the free seats.")
    if len(table.seats) < 2:
        if not table.mode.takes_guests:
            return say("Add a computer to play against.")
        return say("Wait for a friend to join, or add a computer.")
    return say("Tap **Deal** when everyone is here.")


def closed(say: Translator, table: TableSummary, onward: Button | None = None) -> Layout:
    why = say(_CLOSED.get(table.ending) or N_("This table was closed."))
    return layout(why, row(onward or buttons.new_table(say)), accent=Accent.WAITING)


def _presets(say: Translator, table: TableSummary) -> Menu:
    return rule_menus.menus(say, table.rules, tap_id("rule", table.id))[0]
