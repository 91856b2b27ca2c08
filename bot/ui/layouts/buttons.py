"""The buttons that several screens share."""

from bot.engine import Card
from bot.tables.view import TableSummary
from bot.ui.ids import tap_id
from bot.ui.layout import Button
from bot.ui.layouts import lines
from bot.ui.voice import Voice


def card(say: Voice, card: Card, button_id: str, *, playable: bool = True) -> Button:
    """The label repeats the emoji's suit, for screen readers."""
    label, face = say.card_label(card), say.faces.get(card)
    return Button(label, button_id, "primary" if playable else "secondary", not playable, face)


def refresh(say: Voice, table_id: str) -> Button:
    return Button(say("Refresh"), tap_id("hand", table_id))


def my_hand(say: Voice, table_id: str) -> Button:
    return Button(say("My hand"), tap_id("hand", table_id), "primary")


def leave(say: Voice, table: TableSummary) -> Button:
    return Button(say("Leave"), tap_id("leave", table.id, table.game_number))


def join(say: Voice, table_id: str) -> Button:
    return Button(say("Join"), tap_id("join", table_id), "success")


def deal(say: Voice, table: TableSummary) -> Button:
    return Button(say("Deal"), tap_id("deal", table.id), "primary")


def rematch(say: Voice, table: TableSummary) -> Button:
    seats = sum(not seat.left for seat in table.seats)
    asked = tap_id("rematch", table.id, table.game_number, seats, table.revision)
    return Button(say("Rematch"), asked, "success")


def add_computer(say: Voice, table: TableSummary) -> Button:
    computers = sum(bool(seat.level) for seat in (*table.seats, *table.waiting))
    asked = tap_id("add", table.id, computers)
    return Button(say("Add computer"), asked, disabled=table.free_seats <= 0)


def options(say: Voice, table: TableSummary) -> Button:
    return Button(say("Options"), tap_id("options", table.id, True))


def sides(say: Voice, table: TableSummary) -> list[Button]:
    numbers = (0, 1) if table.terms.rules.teams else ()
    return [Button(lines.side(say, n), tap_id("side", table.id, n)) for n in numbers]


def new_table(say: Voice) -> Button:
    return Button(say("New table"), tap_id("start"), "primary")


def new_room(say: Voice) -> Button:
    return Button(say("New room"), tap_id("room"), "primary")


def career(say: Voice) -> Button:
    return Button(say("Play computers"), tap_id("career"), "primary")


def check_deal(say: Voice, *game: object) -> Button:
    """The game is named by its id in the records, or by its table and its number there."""
    return Button(say("Check the deal"), tap_id("proof" if len(game) == 1 else "proof_at", *game))
