"""How one reader is spoken to: their language, and cards as pictures or as text."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Protocol

from bot.ai import Level
from bot.engine import Card, Suit
from bot.i18n import N_, catalogue
from bot.ui import names

# The selector asks for a glyph in the text's colour; a black emoji vanishes in the dark theme.
SIGNS: dict[Suit, str] = {"C": "♣\ufe0e", "D": "♦", "H": "♥", "S": "♠\ufe0e"}

LEVELS: dict[Level, str] = {"easy": N_("easy"), "normal": N_("normal"), "hard": N_("hard")}
# Never read: it puts the names in seating.COMPUTER_NAMES into the catalogues.
_COMPUTERS = (N_("Fox"), N_("Bear"), N_("Wolf"), N_("Hare"), N_("Owl"))


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def level(self) -> Level | None: ...


def card_text(card: Card) -> str:
    return card.face + SIGNS[card.suit]


class Voice:
    """Called with an English text, gives it in the reader's language. It goes by `say`."""

    def __init__(self, language: str, faces: Mapping[Card, str]) -> None:
        """`faces` holds each card's emoji, or nothing until the whole deck is uploaded."""
        self.language = language
        self.faces = faces
        self._catalogue = catalogue(language)
        self._translate = cache(self._catalogue.gettext)

    def __call__(self, text: str, /, **values: object) -> str:
        return self._translate(text).format_map(values)

    def in_sense(self, sense: str, text: str, /) -> str:
        """For an English word that other languages split in two."""
        return self._catalogue.pgettext(sense, text)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=n, **values)

    def duration(self, seconds: int) -> str:
        """In the largest unit that divides it."""
        if seconds % 3600 == 0:
            return self.plural("{n} hour", "{n} hours", seconds // 3600)
        if seconds % 60 == 0 and seconds > 60:
            return self.plural("{n} minute", "{n} minutes", seconds // 60)
        return self.plural("{n} second", "{n} seconds", seconds)

    def card(self, card: Card) -> str:
        return self.faces.get(card) or card_text(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def name(self, seat: Named) -> str:
        """For a message's text."""
        return names.escaped(seat.name) if seat.name and not seat.level else self.label(seat)

    def label(self, seat: Named) -> str:
        """For a button, a menu or alt text."""
        if seat.level:
            return f"🤖\N{NO-BREAK SPACE}{self(seat.name)}"
        return names.plain(seat.name) if seat.name else self("Former player")

    def names(self, seats: Iterable[Named]) -> str:
        return ", ".join(map(self.name, seats))
