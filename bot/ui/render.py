"""Which layout a table's message shows now. Only views of the table get past this file."""

from dataclasses import replace

from bot.tables import results, view
from bot.tables.lineup import Lineup
from bot.tables.seat import Invitation, Seat
from bot.tables.table import Table
from bot.tables.view import Cards, GameView, TableSummary
from bot.ui import names
from bot.ui.layout import Layout
from bot.ui.layouts import board, by_mode, expiry, lobby, notices, options, result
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
    if table.was_removed(user_id) and user_id not in table.present:
        return notices.removed(say, layouts.onward(say, view.summary(table)))
    if table.play is None and user_id not in table.present:
        return for_leaver(say, table, user_id)
    if panel := _panel(say, table, user_id, focus, skew):
        live = expiring and table.phase != "closed"
        return expiry.panel(say, panel, table.id) if live else panel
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


def _panel(say: Voice, table: Table, user_id: int, focus: Focus, skew: float) -> Layout | None:
    """The screen of someone who is at the table, and is shown neither cards nor a result."""
    waiting = table.is_waiting(user_id)
    between_games = table.phase in ("lobby", "finished") and user_id in table.people
    choosing = between_games and focus.options == table.game_number
    if table.play and not (waiting or choosing):
        return None
    layouts, seen = by_mode.layouts_for(table.mode), named(view.summary(table), user_id, skew)
    if table.phase == "closed":
        onward = layouts.onward(say, seen)
        return notices.never_dealt_in(say, onward) if waiting else layouts.closed(say, seen)
    if waiting:
        return lobby.waiting(say, seen, user_id, focus.note)
    if choosing:
        return options.options(say, seen, user_id, focus.note, moderator=focus.moderator)
    return layouts.panel(say, seen, user_id, focus.note)


def for_leaver(say: Voice, table: Table, user_id: int) -> Layout:
    layouts, summary = by_mode.layouts_for(table.mode), view.summary(table)
    if table.play is None:
        return layouts.left_lobby(say, summary)
    forfeit = results.forfeited(table, user_id)
    return notices.left(say, layouts.onward(say, summary), forfeit=forfeit)


def named(table: TableSummary, reader: int | None = None, skew: float = 0.0) -> TableSummary:
    """The table with its people told apart, and the reader as "You" on every line."""
    everyone: tuple[Seat | Invitation, ...] = (*table.seats, *table.waiting, *table.invited)
    shown = names.told_apart(tuple({p.user_id: p.name for p in everyone if p.user_id}.items()))

    def renamed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(_renamed(seat, shown, reader) for seat in seats)

    deadline = table.deadline and table.deadline + skew
    return table._replace(
        seats=renamed(table.seats),
        waiting=renamed(table.waiting),
        lineup=table.lineup and Lineup(*map(renamed, table.lineup)),
        invited=tuple(replace(i, name=shown[i.user_id]) for i in table.invited),
        deadline=deadline,
        opened_at=table.opened_at + skew,
    )


def _renamed(seat: Seat, shown: dict[int, str], reader: int | None) -> Seat:
    if seat.user_id is None:
        return seat
    name = names.READER if seat.user_id == reader else shown[seat.user_id]
    return seat if name == seat.name else replace(seat, name=name)


def _named_in(seen: GameView[Cards], reader: int | None, skew: float) -> GameView[Cards]:
    return seen._replace(table=named(seen.table, reader, skew))
