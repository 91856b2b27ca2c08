"""How one reader is spoken to: their language, and cards as pictures or as text."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Protocol

from bot.ai import Level
from bot.engine import Card, Suit, full_deck
from bot.i18n import COURTS, LATIN_COURTS, N_, catalogue
from bot.screens import names

# The selector asks for a glyph in the text's colour; a black emoji vanishes in the dark theme.
_AS_TEXT = "\ufe0e"
SIGNS: dict[Suit, str] = {"C": "♣" + _AS_TEXT, "D": "♦", "H": "♥", "S": "♠" + _AS_TEXT}

LONGEST_DESCRIPTION = 100
LEVELS: dict[Level, str] = {
    "easy": N_("easy"),
    "normal": N_("normal"),
    "hard": N_("hard"),
    "expert": N_("expert"),
}


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def level(self) -> Level | None: ...


@dataclass
class CardEmoji:
    """The emoji uploaded so far. Until a deck is whole, its cards are written as text."""

    decks: dict[str, dict[Card, str]] = field(default_factory=dict)
    """By the letters of their court cards."""


class Translator:
    """Called with an English text, gives it in the reader's language. It goes by `say`."""

    def __init__(self, language: str, emoji: CardEmoji | None = None) -> None:
        self.language = language
        self.courts = COURTS.get(language, LATIN_COURTS)
        self._emoji = emoji or CardEmoji()
        letters = str.maketrans(LATIN_COURTS, self.courts)
        self._texts = {c: c.face.translate(letters) + SIGNS[c.suit] for c in full_deck(52)}
        self._catalogue = catalogue(language)
        self._translate = cache(self._catalogue.gettext)
        self.escaped: Callable[[str], str] = names.escaped
        self.plain: Callable[[str], str] = names.plain

    @cached_property
    def masked(self) -> "Translator":
        """The same, but it spells out nobody's name."""
        twin = copy(self)
        twin.escaped = twin.plain = names.masked
        return twin

    def __call__(self, text: str, /, **values: object) -> str:
        return self._translate(text).format_map(values) if values else self._translate(text)

    def in_sense(self, sense: str, text: str, /) -> str:
        """For an English word that other languages split in two."""
        return self._catalogue.pgettext(sense, text)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        return self._catalogue.ngettext(one, many, n).format(n=n, **values)

    def duration(self, seconds: int) -> str:
        """In the largest unit that divides it."""
        if seconds % 86400 == 0:
            return self.plural("{n} day", "{n} days", seconds // 86400)
        if seconds % 3600 == 0:
            return self.plural("{n} hour", "{n} hours", seconds // 3600)
        if seconds % 60 == 0 and seconds > 60:
            return self.plural("{n} minute", "{n} minutes", seconds // 60)
        return self.plural("{n} second", "{n} seconds", seconds)

    @property
    def faces(self) -> Mapping[Card, str]:
        """Each card's emoji, or nothing."""
        return self._emoji.decks.get(self.courts, {})

    def card_text(self, card: Card) -> str:
        return self._texts[card]

    def card(self, card: Card) -> str:
        return self.faces.get(card) or self.card_text(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def name(self, seat: Named) -> str:
        """For a message's text."""
        own_words = seat.level or seat.name in ("", names.READER)
        return self.label(seat) if own_words else self.escaped(seat.name)

    def label(self, seat: Named) -> str:
        """For a button, a menu or alt text."""
        if seat.name == names.READER:
            return self("You")
        if seat.level:
            return f"🤖\N{NO-BREAK SPACE}{self(seat.name)}"
        return self.plain(seat.name) if seat.name else self("Former player")

    def names(self, seats: Iterable[Named]) -> str:
        return ", ".join(map(self.name, seats))

    def labels(self, seats: Iterable[Named]) -> str:
        """For the description of a menu's option."""
        return ", ".join(map(self.label, seats))[:LONGEST_DESCRIPTION]
