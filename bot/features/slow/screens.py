"""The list of a person's games, and the buttons that lead to them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.screens import lines, names, opponents
from bot.screens.home import Offer, Order
from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, dotted, layout, row, rows, small, when
from bot.screens.translator import Translator
from bot.tables.view import TableSummary

MOST_LISTED = 16
"""Every game in play fits. Only results can be left out."""


class Entry(NamedTuple):
    table: TableSummary
    waits: bool
    """For the reader."""
    due: float | None
    lobby_state: str = ""
    invited: bool = False
    """The reader has no seat there yet."""


def games(say: Translator, entries: Sequence[Entry]) -> Layout:
    if not entries:
        return layout(
            say("You have no games going."),
            small(say("`/durak start clock:day` opens one that takes a move a day.")),
            row(Button(say("Play"), tap_id("home"), "primary")),
            accent=Accent.WAITING,
        )
    listed = list(enumerate(entries[:MOST_LISTED], start=1))
    named = Counter(opponents.named(say, entry.table) for _, entry in listed)
    waiting = [_line(say, number, entry, named) for number, entry in listed if entry.waits]
    others = [_line(say, number, entry, named) for number, entry in listed if not entry.waits]
    return layout(
        "### " + (say("Waiting for you") if waiting else say("Nothing waits for you")),
        *waiting,
        "### " + say("Your other games") if waiting and others else None,
        *others,
        *rows([_button(say, number, entry) for number, entry in listed], 2),
        accent=Accent.YOUR_MOVE if waiting else Accent.WAITING,
    )


def next_game(say: Translator, table: TableSummary, *, lit: bool) -> Button:
    return Button(
        say.in_sense("one of several", "Next game"),
        tap_id("next_game", table.id),
        "primary" if lit else "secondary",
    )


def offer(say: Translator, tables: int, waiting: int) -> Offer:
    button = Button(say("Your games ({count})", count=tables), tap_id("games"))
    if not waiting:
        return Offer(Order.TODAY, button)
    pitch = say.plural("{n} game waits for you.", "{n} games wait for you.", waiting)
    return Offer(Order.WAITING, button, pitch)


def _line(say: Translator, number: int, entry: Entry, named: Counter[str]) -> str:
    who = opponents.named(say, entry.table)
    if named[who] > 1 and entry.table.mode.board_number:
        who = dotted([who, lines.table_name(say, entry.table)])
    clock = f"⏱️{lines.GLUE}{when(entry.due)}" if entry.due else None
    line = f"**{number}**{lines.GAP}" + dotted([who, _state(say, entry)])
    return f"{line}\n{small(clock)}" if clock else line


def _state(say: Translator, entry: Entry) -> str | None:
    if entry.invited:
        return say("you are challenged")
    if entry.table.phase == "lobby":
        return say("ready to deal") if entry.waits else entry.lobby_state
    if entry.table.phase == "finished":
        return say("rematch offered") if entry.waits else say("game over")
    playing = any(seat.name == names.READER for seat in entry.table.seats if not seat.left)
    if not playing:
        return say("you are in the next game")
    return None if entry.table.slow or entry.table.practice else say("live game")


def _button(say: Translator, number: int, entry: Entry) -> Button:
    if entry.invited:
        return Button(f"{number} · {say('Join')}", tap_id("take_seat", entry.table.id), "success")
    label, opens = f"{number} · {opponents.label(say, entry.table)}", tap_id("hand", entry.table.id)
    return Button(label, opens, "primary" if entry.waits else "secondary")
