"""Which layout a table's message shows now. Only views of the table get past this file."""

from dataclasses import replace

from bot.tables import results, view
from bot.tables.table import Table
from bot.tables.view import Cards, GameView, TableSummary
from bot.ui import names
from bot.ui.layout import Layout
from bot.ui.layouts import board, by_mode, expiry, lobby, notices, result
from bot.ui.layouts.hand import Focus
from bot.ui.voice import Voice


def for_board(
    say: Voice, table: Table, *, pictures: bool, expiring: bool, skew: float = 0.0
) -> Layout:
    """`expiring`: this is the last edit that the message's token will allow.

    `skew` is how far Discord's clock is ahead of the table's.
    """
    if table.play is None:
        return lobby.public(say, named(view.summary(table), None, skew))
    seen = _named_in(view.for_spectator(table), None, skew)
    if seen.finish:
        return result.public(say, seen, pictures)
    drawn = board.board(say, seen, pictures)
    return expiry.board(say, drawn) if expiring else drawn


def for_person(
    say: Voice, table: Table, user_id: int, focus: Focus, *, expiring: bool, skew: float = 0.0
) -> Layout:
    layouts = by_mode.layouts_for(table.mode)
    if table.play is None:
        if user_id not in table.people:
            return for_leaver(say, table, user_id)
        if table.phase == "closed":
            return layouts.closed(say, named(view.summary(table), user_id, skew))
        drawn = layouts.panel(say, named(view.summary(table), user_id, skew), user_id, focus.note)
        return expiry.panel(say, drawn, table.id) if expiring else drawn
    seat = next((n for n, seat in enumerate(table.seats) if seat.user_id == user_id), None)
    if seat is None:
        return notices.unseated(say, layouts.onward(say, view.summary(table)))
    if table.seats[seat].left and table.phase == "playing":
        return for_leaver(say, table, user_id)
    seen = _named_in(view.for_player(table, seat), user_id, skew)
    if seen.finish:
        drawn = layouts.result(say, seen, focus.note)
        waiting = expiring and table.phase == "finished" and user_id in table.people
        return expiry.panel(say, drawn, table.id) if waiting else drawn
    drawn = layouts.hand(say, seen, focus)
    return expiry.hand(say, drawn) if expiring else drawn


def for_leaver(say: Voice, table: Table, user_id: int) -> Layout:
    layouts, summary = by_mode.layouts_for(table.mode), view.summary(table)
    if table.play is None:
        return layouts.left_lobby(say, summary)
    forfeit = results.forfeited(table, user_id)
    return notices.left(say, layouts.onward(say, summary), forfeit=forfeit)


def named(table: TableSummary, reader: int | None = None, skew: float = 0.0) -> TableSummary:
    """The table with its people told apart, and the reader as "You" on every line."""
    shown = names.told_apart(tuple((s.user_id, s.name) for s in table.seats if s.user_id))
    seats = []
    for seat in table.seats:
        name = seat.name if seat.user_id is None else shown[seat.user_id]
        name = names.READER if reader and seat.user_id == reader else name
        seats.append(seat if name == seat.name else replace(seat, name=name))
    deadline = table.deadline and table.deadline + skew
    return table._replace(seats=tuple(seats), deadline=deadline, opened_at=table.opened_at + skew)


def _named_in(seen: GameView[Cards], reader: int | None, skew: float) -> GameView[Cards]:
    return seen._replace(table=named(seen.table, reader, skew))
