"""`Options`: all that can be changed about the next game, in a lobby or after a result."""

from bot.screens import buttons, customs, lines, next_game, rule_menus
from bot.screens.additions import Additions
from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, Menu, Option, Row, layout, remark, row, small
from bot.screens.translator import LEVELS, Translator
from bot.tables import limits
from bot.tables.seat import Seat
from bot.tables.view import TableSummary


def options(
    say: Translator,
    table: TableSummary,
    user_id: int,
    note: str | None,
    added: Additions,
    *,
    moderator: bool,
) -> Layout:
    """Anyone may look. A guest can pick a side, and a moderator can remove people."""
    hosting, seated = table.host == user_id, user_id in table.people
    choices = buttons.sides(say, table) if seated else []
    if hosting and choices:
        choices.append(Button(say("Balance"), tap_id("balance", table.id)))
    # The sides have taken their places on the board.
    displaced = added.lobby(say, table) if choices and table.phase == "lobby" else []
    return layout(
        "## " + (say("Options") if table.phase == "lobby" else say("The next game")),
        *next_game.in_full(say, table),
        None if hosting else small(say("Only the host can change the rules.")),
        lines.seal(say, table),
        remark(note),
        row(*choices),
        row(*displaced),
        _host_buttons(say, table) if hosting else None,
        *(_host_menus(say, table) if hosting else ()),
        _removal(say, table, user_id) if hosting or moderator else None,
        _onward(say, table, user_id) if seated else None,
    )


def _host_buttons(say: Translator, table: TableSummary) -> Row | None:
    teams = table.terms.rules.teams
    label = say("No teams") if teams else say("Play in teams")
    return row(
        Button(label, tap_id("teams", table.id, not teams)), buttons.add_computer(say, table)
    )


def _host_menus(say: Translator, table: TableSummary) -> list[Menu]:
    terms, guests = table.terms, table.mode.takes_guests
    menus = list(rule_menus.menus(say, terms.rules, tap_id("rule", table.id)))
    menus.append(customs.menu(say, terms, tap_id("custom", table.id), ratable=guests))
    if guests:
        menus.append(rule_menus.speed_menu(say, terms.speed, tap_id("speed", table.id), slow=True))
    computers = [seat for seat in _everyone(table) if seat.level and not seat.filler]
    if changes := tuple(option for seat in computers for option in _changes(say, seat)):
        menus.append(Menu(tap_id("computer", table.id), say("Change a computer"), changes))
    return menus


def _changes(say: Translator, computer: Seat) -> list[Option]:
    name = say.label(computer)
    levels = [
        Option(f"{name}: {say(word)}", f"{computer.name} {level}")
        for level, word in LEVELS.items()
        if level != computer.level
    ]
    return [*levels, Option(say("{name}: remove", name=name), f"{computer.name} remove")]


def _removal(say: Translator, table: TableSummary, user_id: int) -> Menu | None:
    line = say("Cannot come back for {time}.", time=say.duration(limits.REMOVED_SECONDS))
    people = tuple(
        Option(say.label(seat), str(seat.user_id), line)
        for seat in _everyone(table)
        if seat.user_id not in (None, user_id)
    )
    people += tuple(
        Option(say.label(Seat(guest.name)), str(guest.user_id), say("Free the seat that is kept."))
        for guest in table.invited
        if not guest.declined
    )
    return Menu(tap_id("remove", table.id), say("Remove a person"), people) if people else None


def _everyone(table: TableSummary) -> list[Seat]:
    return [seat for seat in (*table.seats, *table.waiting) if not seat.left]


def _onward(say: Translator, table: TableSummary, user_id: int) -> Row | None:
    back = Button(say("Back"), tap_id("options", table.id, False))
    if table.host != user_id:
        return row(Button(say("Take over as host"), tap_id("host", table.id)), back)
    if table.phase == "lobby":
        return row(buttons.deal(say, table), back)
    asked = table.seats[table.people[user_id]].wants_rematch
    again = buttons.rematch(say, table)._replace(disabled=asked or not table.can_rematch)
    return row(again, back)
