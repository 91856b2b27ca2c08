"""`/durak play`."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from bot.screens.ids import tap_id
from bot.screens.layout import Button, Layout, layout, row, rows
from bot.screens.translator import Translator


class Visitor(NamedTuple):
    newcomer: bool
    """They have no result of any kind."""


class Order(IntEnum):
    WAITING = 0
    FIRST_STEPS = 1
    COMPUTER = 2
    PEOPLE = 3
    TODAY = 4
    LADDER = 5


class Offer(NamedTuple):
    """One tap starts it."""

    order: Order
    button: Button
    pitch: str | None = None
    """Said if it comes first."""


def home(say: Translator, offers: Iterable[Offer]) -> Layout:
    first, *others = sorted(offers, key=lambda offer: offer.order)
    return layout(
        "## " + say("Durak"),
        first.pitch or say("Attack, defend, and don't be the last one holding cards."),
        row(first.button._replace(style="primary")),
        *rows([offer.button._replace(style="secondary") for offer in others], 2),
    )


def own_table(say: Translator, *, waits: bool = True) -> Offer:
    button = Button(say("Back to your table"), tap_id("home", True))
    return Offer(
        Order.WAITING if waits else Order.TODAY, button, say("Pick up where you left off.")
    )


def computer(say: Translator, visitor: Visitor) -> Offer:
    level = "easy" if visitor.newcomer else "normal"
    return Offer(Order.COMPUTER, Button(say("Play a computer"), tap_id("play_computer", level)))


def friends(say: Translator) -> Offer:
    return Offer(Order.PEOPLE, Button(say("Open a table here"), tap_id("start")))
