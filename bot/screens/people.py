"""Lists of people with a menu to pick one, as the managers' pages and the preferences have."""

from collections.abc import Sequence

from bot.records.managing import Who
from bot.records.queries import MENU_PAGE
from bot.screens import names
from bot.screens.layout import Menu, Option
from bot.screens.translator import Translator


def told_apart(people: Sequence[Who]) -> list[Who]:
    shown = names.told_apart(tuple((who.id, who.name) for who in people if who.name))
    return [who._replace(name=shown.get(who.id, "")) for who in people]


def bold(say: Translator, who: Who) -> str:
    return f"**{say.name(who)}**"


def menu(say: Translator, people: Sequence[Who], menu_id: str, placeholder: str) -> Menu | None:
    options = (
        Option(say.label(who), str(who.id), None if who.name else str(who.id))
        for who in told_apart(people[:MENU_PAGE])
    )
    return Menu(menu_id, placeholder, tuple(options)) if people else None
