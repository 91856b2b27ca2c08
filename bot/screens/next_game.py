"""The lines that say who will play the next game, and on what terms."""

from collections.abc import Iterator, Sequence

from bot.screens import customs, lines, rule_menus
from bot.screens.layout import dotted, small
from bot.screens.translator import LEVELS, Translator
from bot.tables.seat import Seat
from bot.tables.view import TableSummary


def terms(say: Translator, table: TableSummary, *more: str) -> list[str | None]:
    chosen = table.terms
    clock = rule_menus.clock(say, chosen.speed) if _timed(table) else None
    unrated = None if chosen.rated else say("Unrated")
    details = [*more, clock, unrated, *customs.unusual(say, chosen.customs)]
    return [rule_menus.in_a_line(say, chosen.rules), small(dotted(details))]


def _timed(table: TableSummary) -> bool:
    """One person has no clock, though whoever may join an empty table is told of an unusual one."""
    assert table.lineup is not None
    seats = table.lineup.seats
    if sum(not seat.level for seat in seats) + len(table.invited) > 1:
        return True
    return table.mode.takes_guests and len(seats) == 1 and table.terms.speed != "normal"


def in_full(say: Translator, table: TableSummary) -> list[str | None]:
    """With a line for each player."""
    assert table.lineup is not None
    seats, rules = table.lineup.seats, table.terms.rules
    taken = sum(not seat.filler for seat in seats)
    text = terms(say, table, say("Seats: {taken} of {all}", taken=taken, all=rules.max_players))
    if rules.teams:
        for side in (0, 1):
            text += [f"**{lines.side(say, side)}**", *_listed(say, table, seats[side::2])]
    else:
        text += _listed(say, table, seats)
    return [*text, *_invited(say, table), _queue(say, table)]


def in_short(say: Translator, table: TableSummary) -> list[str | None]:
    assert table.lineup is not None
    seats = table.lineup.seats
    players = lines.sides(say, seats) if table.terms.rules.teams else [say.names(seats)]
    return [*terms(say, table), *players, *_invited(say, table), _queue(say, table)]


def _invited(say: Translator, table: TableSummary) -> Iterator[str | None]:
    for guest in table.invited:
        state = say("declined the challenge") if guest.declined else say("challenged; seat kept")
        yield small(dotted([say.name(Seat(guest.name)), state]))


def _queue(say: Translator, table: TableSummary) -> str | None:
    queue = table.lineup.queue if table.lineup else ()
    return small(say("Waiting for a seat: {names}", names=say.names(queue))) if queue else None


def _listed(say: Translator, table: TableSummary, seats: Sequence[Seat]) -> list[str]:
    return [f"- {_seat(say, table, seat)}" for seat in seats]


def _seat(say: Translator, table: TableSummary, seat: Seat) -> str:
    if seat.filler:
        return "*" + say("Free seat") + "*"
    if seat.level:
        return dotted([say.name(seat), say(LEVELS[seat.level])])
    absent = table.phase == "lobby" and not seat.touched
    host = say("host") if seat.user_id == table.host else None
    return dotted([say.name(seat), host, "💤" if absent else None])
