"""Button ids. They hold all that a tap needs, so a button outlives the process that made it."""

from collections.abc import Iterable

from bot.engine import Card, Rules
from bot.engine.rules import OPTIONS
from bot.tables.errors import Refusal, Refused

FORMAT = "d1"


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


def write_rules(rules: Rules) -> str:
    """A digit for each option: the place of its value in OPTIONS."""
    return "".join(str(values.index(getattr(rules, name))) for name, values in OPTIONS.items())


def read_rules(digits: str) -> Rules:
    chosen = zip(OPTIONS.items(), digits, strict=True)
    try:
        return Rules(**{name: values[int(digit)] for (name, values), digit in chosen})  # type: ignore[arg-type]
    except (IndexError, ValueError):
        raise Refused(Refusal.UNKNOWN_BUTTON) from None


def read_cards(text: str) -> tuple[Card, ...]:
    if not (cards := Card.parse_all(text)):
        raise ValueError("no card is named")
    return cards
