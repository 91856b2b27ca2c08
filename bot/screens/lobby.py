"""A table before its deal: the public lobby, and each person's private panel.

They hold what a first game needs. The rest is one tap away, in `options.py`.
"""

from bot.i18n import N_
from bot.records.games import Ending
from bot.screens import buttons, lines, next_game, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Menu, Row, layout, remark, row, small
from bot.screens.translator import Translator
from bot.tables import limits, timing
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
        row(buttons.join(say, table.id)._replace(disabled=full), buttons.options(say, table)),
        row(*_extras(say, table, added)),
        row(buttons.deal(say, table)) if _in_thread(table) else None,
    )


def beside_board(
    say: Translator, table: TableSummary, user_id: int, note: str | None, added: Additions
) -> Layout:
    """The panel at a table whose public lobby has all the rest."""
    hosting = table.host == user_id
    # Both are in Options too, and give up their places to the board's extra buttons.
    shortcuts = [_presets(say, table), row(buttons.add_computer(say, table))]
    return layout(
        say("**You have a seat.** Your cards will appear here."),
        _next_step(say, table, user_id),
        remark(note),
        *(shortcuts[len(_extras(say, table, added)) :] if hosting else ()),
        _last_row(say, table, deals=(hosting or _anyone_deals(table)) and not _in_thread(table)),
        accent=Accent.WAITING,
    )


def private(
    say: Translator, table: TableSummary, user_id: int, note: str | None, heading: list[str]
) -> Layout:
    hosting, teams = table.host == user_id, table.rules.teams
    add = buttons.add_computer(say, table) if hosting and not teams else None
    return layout(
        *heading,
        *next_game.in_full(say, table),
        _next_step(say, table, user_id),
        remark(note),
        _presets(say, table) if hosting else None,
        row(*buttons.sides(say, table)),
        row(buttons.options(say, table), add),
        _last_row(say, table, deals=hosting or _anyone_deals(table)),
    )


def _extras(say: Translator, table: TableSummary, added: Additions) -> list[Button]:
    return buttons.sides(say, table) or added.lobby(say, table)


def _in_thread(table: TableSummary) -> bool:
    """The host's panel cannot follow them into a new thread, so Deal is on the board."""
    return table.mode.parent_id is not None


def _anyone_deals(table: TableSummary) -> bool:
    return table.slow and all(guest.declined for guest in table.invited)


def _last_row(say: Translator, table: TableSummary, *, deals: bool) -> Row | None:
    # Leave stays put when a guest becomes the host, and a second tap on Deal meets no card.
    return row(buttons.leave(say, table), buttons.deal(say, table) if deals else None)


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
    if table.host != user_id and _anyone_deals(table):
        return say(
            "You can **Deal** too, once the host has been away for {time}.",
            time=say.duration(limits.HOST_ABSENT_SECONDS),
        )
    if table.host != user_id:
        return say(
            "The host deals. If they are away for {time}, you can take over in **Options**.",
            time=say.duration(timing.host_patience(table.terms.speed)),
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
    return layout(why, row(onward or buttons.new_table(say, table)), accent=Accent.WAITING)


def _presets(say: Translator, table: TableSummary) -> Menu:
    return rule_menus.menus(say, table.rules, tap_id("rule", table.id))[0]
