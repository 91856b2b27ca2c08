"""Which layout a table's message shows now. Only views of the table get past this file."""

from bot.tables import view
from bot.tables.table import Table
from bot.ui.layout import Layout
from bot.ui.layouts import board, expiry, lobby, modes, notices, result
from bot.ui.layouts.hand import Focus
from bot.ui.voice import Voice


def for_board(say: Voice, table: Table, *, pictures: bool, expiring: bool) -> Layout:
    """`expiring`: this is the last edit that the message's token will allow."""
    if table.play is None:
        return lobby.public(say, view.summary(table))
    seen = view.for_spectator(table)
    if seen.finish:
        return result.public(say, seen, pictures)
    drawn = board.board(say, seen, pictures)
    return expiry.board(say, drawn) if expiring else drawn


def for_person(say: Voice, table: Table, user_id: int, focus: Focus, *, expiring: bool) -> Layout:
    layouts = modes.layouts_for(table.mode)
    if table.play is None:
        if user_id not in table.people:
            return notices.left(say, forfeit=False)
        if table.phase == "closed":
            return layouts.closed(say, view.summary(table))
        drawn = layouts.panel(say, view.summary(table), user_id, focus.note)
        return expiry.panel(say, drawn, table.id) if expiring else drawn
    seat = next((n for n, seat in enumerate(table.seats) if seat.user_id == user_id), None)
    if seat is None or (table.seats[seat].left and table.phase == "playing"):
        return notices.left(say, forfeit=table.forfeited(user_id))
    seen = view.for_player(table, seat)
    if seen.finish:
        return layouts.result(say, seen, focus.note)
    drawn = layouts.hand(say, seen, focus)
    return expiry.hand(say, drawn) if expiring else drawn
