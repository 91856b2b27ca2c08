"""Button ids. They hold all that a tap needs, so a button outlives the process that made it."""

from collections.abc import Iterable

from bot.engine import Card
from bot.tables.errors import Refusal, Refused

FORMAT = "d1"
BUTTON_MENU = f"{FORMAT}:menu"
"""The id of a menu whose values are buttons' ids."""


def tap_id(verb: str, *arguments: object) -> str:
    return ":".join([FORMAT, verb, *map(str, arguments)])


def tap_arguments(arguments: Iterable[object]) -> str:
    """Several arguments as one, written once for the many ids that share them."""
    return ":".join(map(str, arguments))


def read_id(custom_id: str) -> tuple[str, list[str]]:
    match custom_id.split(":"):
        case [version, verb, *arguments] if version == FORMAT:
            return verb, arguments
    raise Refused(Refusal.UNKNOWN_BUTTON)


def read_cards(text: str) -> tuple[Card, ...]:
    if not (cards := Card.parse_all(text)):
        raise ValueError("no card is named")
    return cards
