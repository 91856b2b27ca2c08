"""A table before its deal: the public lobby, and each person's private panel."""

from bot.i18n import N_
from bot.tables import codes, timing
from bot.tables.table import Ending, Seat, Table
from bot.ui.ids import tap_id
from bot.ui.layout import Accent, Button, Layout, Menu, Option, dotted, layout, row, small, when
from bot.ui.layouts import notices, rule_menus
from bot.ui.voice import LEVELS, Voice

_CLOSED: dict[Ending | None, str] = {
    "idle": N_("This table closed because nobody dealt."),
    "abandoned": N_("This table closed because everyone left."),
    "unreachable": N_("This table closed because the bot lost its channel."),
}


def public(say: Voice, table: Table) -> Layout:
    if table.phase == "closed":
        return _closed(say, table)
    join = Button(say("Join"), tap_id("join", table.id), "success", _full(table))
    return layout(
        "## " + say("Durak: take a seat"),
        *_terms(say, table),
        row(join, _leave(say, table)),
        small(say("For the host:")),
        *_host_menus(say, table),
        row(_add(say, table), _deal(say, table)),
    )


def private(say: Voice, table: Table, user_id: int, note: str | None) -> Layout:
    if user_id not in table.people:
        return notices.left(say, forfeit=False)
    if table.phase == "closed":
        return _closed(say, table)
    if table.kind == "quick":
        return _waiting(say, table, note)
    hosting = table.host == user_id
    if table.kind == "channel":
        return layout(
            say("**You have a seat.** Your cards will appear here."),
            _next_step(say, table, hosting),
            notices.remark(note),
            row(_deal(say, table) if hosting else None, _leave(say, table)),
            accent=Accent.WAITING,
        )
    controls = [_deal(say, table), _add(say, table)] if hosting else []
    return layout(
        *_invitation(say, table),
        *_terms(say, table),
        None if hosting else small(say(rule_menus.SPEED_WORDS[table.speed])),
        _next_step(say, table, hosting),
        notices.remark(note),
        row(*controls, _leave(say, table)),
        *(_host_menus(say, table) if hosting else ()),
    )


def _invitation(say: Voice, table: Table) -> list[str]:
    if table.code is None:
        return ["## " + say("A game against computers")]
    code = codes.spell_code(table.code)
    return [
        "## " + say("Room {code}", code=code),
        say("Friends join from any server or DM with `/durak join {code}`", code=code),
    ]


def _terms(say: Voice, table: Table) -> list[str | None]:
    seats = say("Seats: {taken} of {all}", taken=len(table.seats), all=table.rules.max_players)
    return [
        rule_menus.in_a_line(say, table.rules),
        small(seats),
        *(f"- {_seat(say, table, seat)}" for seat in table.seats),
    ]


def _seat(say: Voice, table: Table, seat: Seat) -> str:
    if seat.level:
        return dotted([say.name(seat), say(LEVELS[seat.level])])
    return dotted([say.name(seat), say("host") if seat.user_id == table.host else None])


def _next_step(say: Voice, table: Table, hosting: bool) -> str:
    if not hosting:
        return say("The host deals when everyone is here.")
    if len(table.seats) < 2:
        return say("Wait for a friend to join, or add a computer.")
    return say("Tap **Deal** when everyone is here.")


def _waiting(say: Voice, table: Table, note: str | None) -> Layout:
    # A second early, or rounding would say that it began "in 1 second".
    times = {"began": when(table.opened_at - 1), "ends": when(timing.lobby_deadline(table))}
    return layout(
        "## " + say("Looking for an opponent"),
        rule_menus.in_a_line(say, table.rules),
        say("The search began {began} and ends {ends}. Your cards will appear here.", **times),
        notices.remark(note),
        row(
            Button(say("Play a computer instead"), tap_id("solo", table.id), "primary"),
            Button(say("Cancel"), tap_id("leave", table.id, table.number)),
        ),
        accent=Accent.WAITING,
    )


def _closed(say: Voice, table: Table) -> Layout:
    if table.kind == "quick" and table.ending == "idle":
        text = say("No opponent turned up. Try `/durak quick` again, or play `/durak career`.")
        return notices.notice(text)
    why = say(_CLOSED.get(table.ending) or N_("This table was closed."))
    return notices.notice(why + " " + say("`/durak start` opens a new one."))


def _host_menus(say: Voice, table: Table) -> list[Menu]:
    menus = list(rule_menus.menus(say, table.rules, tap_id("rule", table.id)))
    if table.kind != "solo":
        menus.append(rule_menus.speed_menu(say, table.speed, tap_id("speed", table.id)))
    options = tuple(option for seat in table.seats if seat.level for option in _changes(say, seat))
    if options:
        menus.append(Menu(tap_id("computer", table.id), say("Change a computer"), options))
    return menus


def _changes(say: Voice, computer: Seat) -> list[Option]:
    name = say.label(computer)
    levels = [
        Option(f"{name}: {say(word)}", f"{computer.name} {level}")
        for level, word in LEVELS.items()
        if level != computer.level
    ]
    return [*levels, Option(say("{name}: remove", name=name), f"{computer.name} remove")]


def _full(table: Table) -> bool:
    return len(table.seats) >= table.rules.max_players


def _leave(say: Voice, table: Table) -> Button:
    return Button(say("Leave"), tap_id("leave", table.id, table.number))


def _add(say: Voice, table: Table) -> Button:
    computers = sum(bool(seat.level) for seat in table.seats)
    return Button(say("Add computer"), tap_id("add", table.id, computers), disabled=_full(table))


def _deal(say: Voice, table: Table) -> Button:
    return Button(say("Deal"), tap_id("deal", table.id), "primary")
