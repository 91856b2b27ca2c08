"""A table before its deal: the public lobby, and each person's private panel."""

from bot.i18n import N_
from bot.records.games import Ending
from bot.tables.seat import Seat
from bot.tables.view import TableSummary
from bot.ui.ids import tap_id
from bot.ui.layout import (
    Accent,
    Button,
    Layout,
    Menu,
    Option,
    dotted,
    layout,
    remark,
    row,
    small,
)
from bot.ui.layouts import buttons, lines, rule_menus
from bot.ui.voice import LEVELS, Voice

RATED, UNRATED = "rated", "unrated"

_CLOSED: dict[Ending | None, str] = {
    "idle": N_("This table closed because nobody dealt."),
    "abandoned": N_("This table closed because everyone left."),
    "turned_off": N_("The search ended because this server turned quick games off."),
    "unreachable": N_("This table closed because the bot lost its channel."),
}


def public(say: Voice, table: TableSummary) -> Layout:
    if table.phase == "closed":
        return closed(say, table)
    join = Button(say("Join"), tap_id("join", table.id), "success", _full(table))
    return layout(
        "## " + say("Durak: take a seat"),
        small(lines.table_name(say, table)),
        *_terms(say, table),
        row(join, buttons.leave(say, table)),
        small(say("For the host:")),
        *_host_menus(say, table),
        row(_add(say, table), _deal(say, table)),
    )


def beside_board(say: Voice, table: TableSummary, user_id: int, note: str | None) -> Layout:
    """The panel at a table whose public lobby has all the rest."""
    hosting = table.host == user_id
    return layout(
        say("**You have a seat.** Your cards will appear here."),
        _next_step(say, table, hosting),
        remark(note),
        row(_deal(say, table, allowed=hosting), buttons.leave(say, table)),
        accent=Accent.WAITING,
    )


def private(
    say: Voice, table: TableSummary, user_id: int, note: str | None, heading: list[str]
) -> Layout:
    hosting = table.host == user_id
    return layout(
        *heading,
        *_terms(say, table),
        None if hosting else small(rule_menus.clock(say, table.speed)),
        _next_step(say, table, hosting),
        remark(note),
        *(_host_menus(say, table) if hosting else ()),
        # A guest has the host's buttons too, greyed, so that none moves if they become the host.
        row(
            _deal(say, table, allowed=hosting),
            _add(say, table, allowed=hosting),
            buttons.leave(say, table),
        ),
    )


def _terms(say: Voice, table: TableSummary) -> list[str | None]:
    seats = say("Seats: {taken} of {all}", taken=len(table.seats), all=table.rules.max_players)
    return [
        rule_menus.in_a_line(say, table.rules),
        small(dotted([seats, None if table.rated else say("Unrated")])),
        *(f"- {_seat(say, table, seat)}" for seat in table.seats),
        lines.seal(say, table),
    ]


def _seat(say: Voice, table: TableSummary, seat: Seat) -> str:
    if seat.level:
        return dotted([say.name(seat), say(LEVELS[seat.level])])
    return dotted([say.name(seat), say("host") if seat.user_id == table.host else None])


def _next_step(say: Voice, table: TableSummary, hosting: bool) -> str:
    if not hosting:
        return say("The host deals when everyone is here.")
    if len(table.seats) < 2:
        if not table.mode.takes_guests:
            return say("Add a computer to play against.")
        return say("Wait for a friend to join, or add a computer.")
    return say("Tap **Deal** when everyone is here.")


def closed(say: Voice, table: TableSummary, onward: Button | None = None) -> Layout:
    why = say(_CLOSED.get(table.ending) or N_("This table was closed."))
    return layout(why, row(onward or buttons.new_table(say)), accent=Accent.WAITING)


def _host_menus(say: Voice, table: TableSummary) -> list[Menu]:
    menus = list(rule_menus.menus(say, table.rules, tap_id("rule", table.id)))
    if table.mode.takes_guests:
        menus[1] = menus[1]._replace(options=(_rating_switch(say, table), *menus[1].options))
        menus.append(rule_menus.speed_menu(say, table.speed, tap_id("speed", table.id)))
    options = tuple(option for seat in table.seats if seat.level for option in _changes(say, seat))
    if options:
        menus.append(Menu(tap_id("computer", table.id), say("Change a computer"), options))
    return menus


def _rating_switch(say: Voice, table: TableSummary) -> Option:
    if table.rated:
        return Option(say("Unrated"), UNRATED, say("Play for fun: no rating changes."))
    return Option(say("Rated"), RATED, say("The game counts for ratings."))


def _changes(say: Voice, computer: Seat) -> list[Option]:
    name = say.label(computer)
    levels = [
        Option(f"{name}: {say(word)}", f"{computer.name} {level}")
        for level, word in LEVELS.items()
        if level != computer.level
    ]
    return [*levels, Option(say("{name}: remove", name=name), f"{computer.name} remove")]


def _full(table: TableSummary) -> bool:
    return len(table.seats) >= table.rules.max_players


def _add(say: Voice, table: TableSummary, *, allowed: bool = True) -> Button:
    computers = sum(bool(seat.level) for seat in table.seats)
    return Button(
        say("Add computer"),
        tap_id("add", table.id, computers),
        disabled=_full(table) or not allowed,
    )


def _deal(say: Voice, table: TableSummary, *, allowed: bool = True) -> Button:
    return Button(say("Deal"), tap_id("deal", table.id), "primary", not allowed)
