"""The buttons that several screens share."""

from collections.abc import Callable, Iterable

from bot.engine import Card, Suit
from bot.screens import lines
from bot.screens.ids import BUTTON_MENU, tap_id
from bot.screens.layout import Button, Menu, Option, Row, row
from bot.screens.translator import Translator
from bot.tables.terms import SLOW_SPEEDS
from bot.tables.view import TableSummary


def card(
    say: Translator,
    card: Card,
    button_id: str,
    *,
    trump: Suit | None = None,
    playable: bool = True,
) -> Button:
    label = card_label(say, card, trump)
    return Button(label, button_id, "primary" if playable else "secondary", not playable)


def card_label(say: Translator, card: Card, trump: Suit | None) -> str:
    return say.card_text(card) + ("★" if card.suit == trump else "")


def refresh(say: Translator, table_id: str) -> Button:
    return Button(say("Refresh"), tap_id("hand", table_id))


def my_hand(say: Translator, table_id: str) -> Button:
    return Button(say("My hand"), tap_id("hand", table_id), "primary")


def leave(say: Translator, table: TableSummary) -> Button:
    return Button(say("Leave"), tap_id("leave", table.id, table.game_number))


def join(say: Translator, table_id: str) -> Button:
    return Button(say("Join"), tap_id("join", table_id), "success")


def deal(say: Translator, table: TableSummary) -> Button:
    return Button(say("Deal"), tap_id("deal", table.id), "primary")


def rematch(say: Translator, table: TableSummary) -> Button:
    seats = sum(not seat.left for seat in table.seats)
    asked = tap_id("rematch", table.id, table.game_number, seats, table.revision)
    return Button(say("Rematch"), asked, "success")


def add_computer(say: Translator, table: TableSummary) -> Button:
    computers = sum(bool(seat.level) for seat in (*table.seats, *table.waiting))
    asked = tap_id("add", table.id, computers)
    return Button(say("Add computer"), asked, disabled=table.free_seats <= 0)


def options(say: Translator, table: TableSummary) -> Button:
    return Button(say("Options"), tap_id("options", table.id, True))


def sides(say: Translator, table: TableSummary) -> list[Button]:
    numbers = (0, 1) if table.terms.rules.teams else ()
    return [Button(lines.side(say, n), tap_id("side", table.id, n)) for n in numbers]


def new_table(say: Translator, after: TableSummary | None = None) -> Button:
    """Friends who played a slow game would not all come to a live lobby in time."""
    slow = after and after.speed in SLOW_SPEEDS
    opens = tap_id("start_slow", after.speed) if after and slow else tap_id("start")
    return Button(say("New table"), opens, "primary")


def check_deal(say: Translator, *game: object) -> Button:
    """The game is named by its id in the records, or by its table and its number there."""
    return Button(say("Check the deal"), tap_id("proof" if len(game) == 1 else "proof_at", *game))


def as_menu(title: str, choices: Iterable[Button]) -> Menu:
    """Buttons that are seldom wanted, as one menu. A choice is routed as a tap on its button."""
    options = (Option(button.label, button.id) for button in choices if not button.disabled)
    return Menu(BUTTON_MENU, title, tuple(options))


def pager(
    say: Translator, page: int, more: bool, page_id: Callable[[int], str], pages: int = 0
) -> Row | None:
    """Given the number of `pages`, it also shows which this is."""
    if not page and not more:
        return None
    return row(
        Button(say("Previous"), page_id(page - 1), disabled=page == 0),
        Button(f"{page + 1} / {pages}", page_id(page), disabled=True) if pages else None,
        Button(say("Next"), page_id(page + 1), disabled=not more),
    )
