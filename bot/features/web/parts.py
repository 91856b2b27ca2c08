"""The bot's own screens, as the page shows them: their text, and the buttons that work there."""

from collections.abc import Container, Iterable
from typing import Any

from bot.screens.ids import read_id
from bot.screens.layout import Button, Part, Row

Json = dict[str, Any]


def works(button: Button, verbs: Container[str]) -> bool:
    return button.style != "link" and read_id(button.id)[0] in verbs


def control(button: Button) -> Json:
    return {"label": button.label, "id": button.id, "style": button.style, "off": button.disabled}


def parts(screen: Iterable[Part | None], verbs: Container[str]) -> list[str | list[Json]]:
    """Each is some of Discord's markdown, or a row of buttons."""
    found: list[str | list[Json]] = []
    for part in screen:
        if isinstance(part, str):
            found.append(part)
        elif isinstance(part, Row):
            found.append([control(button) for button in part.buttons if works(button, verbs)])
    return [part for part in found if part]
