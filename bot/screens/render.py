"""Which layout a table's message shows now. Only views of the table get past this file."""

from dataclasses import replace
from functools import lru_cache

from bot.screens import board, buttons, expiry, hand, lobby, names, notices, options, result
from bot.screens.additions import Additions
from bot.screens.hand import Focus
from bot.screens.layout import Layout
from bot.screens.modes import ModeScreens
from bot.screens.translator import Translator
from bot.tables import results, view
from bot.tables.lineup import Lineup
from bot.tables.seat import Invitation, Seat
from bot.tables.table import Mode, Table
from bot.tables.view import Cards, GameView, TableSummary


class Renderer:
    def __init__(self) -> None:
        self.added = Additions()
        self._by_mode: dict[type[Mode], ModeScreens] = {}

    def add_mode(self, mode: type[Mode], screens: type[ModeScreens]) -> None:
        self._by_mode[mode] = screens(self.added)

    def of(self, mode: Mode) -> ModeScreens:
        return self._by_mode[type(mode)]

    def for_board(
        self, say: Translator, table: Table, *, pictures: bool, expiring: bool, skew: float = 0.0
    ) -> Layout:
        """`expiring`: this is the last edit that the message's token will allow.

        `skew` is how far Discord's clock is ahead of the table's.
        """
        if table.play is None:
            return lobby.public(say, named(view.summary(table), None, skew), self.added)
        seen = named_in(view.for_spectator(table), None, skew)
        if seen.finish:
            return result.public(say, seen, pictures)
        drawn = board.board(say, seen, pictures, self.added)
        return expiry.board(say, drawn) if expiring else drawn

    def for_person(
        self,
        say: Translator,
        table: Table,
        user_id: int,
        focus: Focus,
        *,
        expiring: bool,
        pictures: bool = False,
        skew: float = 0.0,
    ) -> Layout:
        screens = self.of(table.mode)
        if table.was_removed(user_id) and user_id not in table.present:
            return notices.removed(say, screens.onward(say, view.summary(table)))
        if table.play is None and user_id not in table.present:
            return self.for_leaver(say, table, user_id)
        if panel := self._panel(say, table, user_id, focus, skew):
            live = expiring and table.phase != "closed"
            return _expiring(say, panel, table) if live else panel
        seat = next((n for n, seat in enumerate(table.seats) if seat.user_id == user_id), None)
        if seat is None:
            return self._unseated(say, table, user_id)
        if table.seats[seat].left and table.phase == "playing":
            return self.for_leaver(say, table, user_id)
        if table.phase == "playing" and not table.seats[seat].touched:
            public = named_in(view.for_spectator(table, seat), user_id, skew)
            drawn = hand.face_down(say, public, screens.caption(say, public.table))
            return _expiring(say, drawn, table) if expiring else drawn
        seen = named_in(view.for_player(table, seat), user_id, skew)
        drawn = (
            screens.result(say, seen, focus.note) if seen.finish else screens.hand(say, seen, focus)
        )
        if not expiring and (calls := self.added.call(say, seen)):
            drawn = hand.called_away(drawn, calls[0])
        if seen.finish:
            waiting = expiring and table.phase == "finished" and user_id in table.people
            return _expiring(say, drawn, table) if waiting else drawn
        if pictures:
            drawn = board.above(say, seen, drawn)
        return _expiring(say, drawn, table) if expiring else drawn

    def _panel(
        self, say: Translator, table: Table, user_id: int, focus: Focus, skew: float
    ) -> Layout | None:
        """The screen of someone who is at the table, and is shown neither cards nor a result."""
        waiting = table.is_waiting(user_id)
        between_games = table.phase in ("lobby", "finished") and user_id in table.people
        choosing = between_games and focus.options == table.game_number
        if table.play and not (waiting or choosing):
            return None
        screens, seen = self.of(table.mode), named(view.summary(table), user_id, skew)
        if table.phase == "closed":
            onward = screens.onward(say, seen)
            return notices.never_dealt_in(say, onward) if waiting else screens.closed(say, seen)
        if waiting:
            return lobby.waiting(say, seen, user_id, focus.note)
        if choosing:
            return options.options(
                say, seen, user_id, focus.note, self.added, moderator=focus.moderator
            )
        return screens.panel(say, seen, user_id, focus.note)

    def _unseated(self, say: Translator, table: Table, user_id: int) -> Layout:
        summary = view.summary(table)
        onward = self.of(table.mode).onward(say, summary)
        if seat := next((seat for seat in table.unseated if seat.user_id == user_id), None):
            return result.left_out(say, summary, seat, onward)
        return notices.unseated(say, onward)

    def behind_result(self, say: Translator, table: Table, seat: int) -> Layout:
        seen = named_in(view.for_player(table, seat), table.seats[seat].user_id, 0)
        return self.of(table.mode).more(say, seen)

    def for_leaver(self, say: Translator, table: Table, user_id: int) -> Layout:
        screens, summary = self.of(table.mode), view.summary(table)
        if table.play is None:
            return screens.left_lobby(say, summary)
        if any(s.user_id == user_id and s.excused == "no_show" for s in table.seats):
            return notices.no_show(say, screens.onward(say, summary))
        forfeit = results.forfeited(table, user_id)
        if forfeit and any(s.user_id == user_id and s.out_of_time for s in table.seats):
            return notices.out_of_time(say, screens.onward(say, summary))
        return notices.left(say, screens.onward(say, summary), forfeit=forfeit)


def _expiring(say: Translator, drawn: Layout, table: Table) -> Layout:
    return expiry.private(say, drawn, buttons.refresh(say, table.id))


def named(table: TableSummary, reader: int | None = None, skew: float = 0.0) -> TableSummary:
    """The table with its people told apart, and the reader as "You" on every line."""
    everyone: tuple[Seat | Invitation, ...] = (*table.seats, *table.waiting, *table.invited)
    shown = names.told_apart(tuple({p.user_id: p.name for p in everyone if p.user_id}.items()))

    def renamed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return seats and tuple([_renamed(seat, shown, reader) for seat in seats])

    deadline = table.deadline and table.deadline + skew
    return table._replace(
        seats=renamed(table.seats),
        waiting=renamed(table.waiting),
        lineup=table.lineup and Lineup(*map(renamed, table.lineup)),
        invited=tuple(
            replace(guest, name=names.READER if guest.user_id == reader else shown[guest.user_id])
            for guest in table.invited
        ),
        deadline=deadline,
    )


def _renamed(seat: Seat, shown: dict[int, str], reader: int | None) -> Seat:
    if seat.user_id is None:
        return seat
    name = names.READER if seat.user_id == reader else shown[seat.user_id]
    return seat if name == seat.name else _with_name(seat, name)


@lru_cache(maxsize=4096)
def _with_name(seat: Seat, name: str) -> Seat:
    return replace(seat, name=name)


def named_in(seen: GameView[Cards], reader: int | None, skew: float) -> GameView[Cards]:
    return seen._replace(table=named(seen.table, reader, skew))
