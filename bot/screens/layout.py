"""A message as a plain value, so that an unchanged one is recognised and not sent."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

PHONE_ROW = 3
"""Discord allows five buttons a row, but a phone wraps the fourth word onto a new line."""


class Accent(IntEnum):
    YOUR_MOVE = 0x2ECC71
    MAY_MOVE = 0xF1C40F
    WAITING = 0x6D7680
    TABLE = 0x1F7A4D
    DURAK = 0xE74C3C


class Button(NamedTuple):
    label: str
    id: str
    """For a link, its address."""
    style: Literal["secondary", "primary", "success", "danger", "link"] = "secondary"
    disabled: bool = False
    emoji: str | None = None


class Row(NamedTuple):
    buttons: tuple[Button, ...]


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


class Menu(NamedTuple):
    id: str
    placeholder: str
    options: tuple[Option, ...]


class ChannelMenu(NamedTuple):
    id: str
    placeholder: str
    chosen: tuple[int, ...] = ()
    to_post_in: bool = False
    """Picks one channel that takes messages, rather than any number that take tables."""


class RoleMenu(NamedTuple):
    """Picks one role, or none."""

    id: str
    placeholder: str
    chosen: int | None


class Picture(NamedTuple):
    """Drawn only when it is sent."""

    draw: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    alt: str
    instead: str | None = None
    """The text that takes its place wherever it cannot be shown."""
    meanwhile: Callable[[], bytes] | None = None
    """Quickly draws a blank of its size, for a message that must not wait for it."""


class Download(NamedTuple):
    filename: str
    content: bytes


Part = str | Row | Menu | ChannelMenu | RoleMenu | Picture | Download


class Layout(NamedTuple):
    parts: tuple[Part, ...]
    accent: Accent

    @property
    def has_picture(self) -> bool:
        return Picture in map(type, self.parts)

    @property
    def has_file(self) -> bool:
        return not {Picture, Download}.isdisjoint(map(type, self.parts))

    def without_pictures(self) -> "Layout":
        parts = (part.instead if isinstance(part, Picture) else part for part in self.parts)
        return layout(*parts, accent=self.accent)


def layout(*parts: Part | None, accent: Accent = Accent.TABLE) -> Layout:
    """Empty parts are left out, and neighbouring lines become one text: components are scarce."""
    merged: list[Part] = []
    text = None
    for part in filter(None, parts):
        if not isinstance(part, str):
            merged.append(part)
            text = None
        elif text is None:
            merged.append(text := part)
        else:
            # Markdown would fold a line that follows a list into the list's last item.
            ends_list = text.rpartition("\n")[2].startswith("- ")
            gap = "\n\n" if ends_list and not part.startswith(("- ", "#")) else "\n"
            merged[-1] = text = text + gap + part
    return Layout(tuple(merged), accent)


def row(*buttons: Button | None) -> Row | None:
    present = tuple(filter(None, buttons))
    return Row(present) if present else None


def rows(buttons: Sequence[Button], width: int = PHONE_ROW) -> list[Row]:
    return [Row(tuple(buttons[first : first + width])) for first in range(0, len(buttons), width)]


def small(text: str | None) -> str | None:
    return f"-# {text}" if text else None


def dotted(texts: Iterable[str | None]) -> str:
    return " · ".join(filter(None, texts))


def when(timestamp: float) -> str:
    """Discord counts this down, or up, in each reader's language."""
    # Never up to the next second: a game that has just ended would end "in 1 second".
    return f"<t:{int(round(timestamp, 3))}:R>"


def remark(text: str | None) -> str | None:
    """A line about the last tap."""
    return f"> {text}" if text else None
