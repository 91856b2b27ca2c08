"""Which layout a screen shows now. This is where a table's hidden cards are left behind."""

from collections.abc import Mapping

from bot.tables import scene
from bot.tables.table import Table
from bot.ui.layout import Layout
from bot.ui.layouts import board, hand, lobby, notices, result
from bot.ui.live.load import Load
from bot.ui.live.screen import BOARD, Screen
from bot.ui.voice import Voice


class Painter:
    def __init__(self, voices: Mapping[str, Voice], load: Load) -> None:
        self._voices, self._load = voices, load

    def paint(self, table: Table, screen: Screen, *, dozing: bool) -> Layout:
        """`dozing`: this is the last edit that the message's token will allow."""
        say = self._voices[screen.language]
        if screen.owner == BOARD:
            painted = _board(say, table, screen.pictures and self._load.pictures)
            asleep = dozing and table.phase == "playing"
            return notices.dozing(say, painted, board=True) if asleep else painted
        painted = _hand(say, table, screen)
        if not (dozing and table.in_use and screen.owner in table.people):
            return painted
        if table.phase == "lobby":
            return notices.dozing_panel(say, painted, table.id)
        return notices.dozing(say, painted, board=False)


def _board(say: Voice, table: Table, pictures: bool) -> Layout:
    if table.play is None:
        return lobby.public(say, table)
    seen = scene.for_spectator(table)
    return result.public(say, seen, pictures) if seen.finish else board.board(say, seen, pictures)


def _hand(say: Voice, table: Table, screen: Screen) -> Layout:
    if table.play is None:
        return lobby.private(say, table, screen.owner, screen.focus.note)
    seat = next((n for n, seat in enumerate(table.seats) if seat.user_id == screen.owner), None)
    if seat is None or (table.seats[seat].left and table.phase == "playing"):
        return notices.left(say, forfeit=table.forfeited(screen.owner))
    seen = scene.for_player(table, seat)
    if seen.finish:
        return result.private(say, seen, screen.focus.note)
    return hand.hand(say, seen, screen.focus)
