"""The bot's languages: gettext catalogues, keyed by the English text in the source."""

import gettext
import io
from functools import cache
from importlib.resources import files

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ru": "Русский", "uk": "Українська"}

LATIN_COURTS, CYRILLIC_COURTS = "JQKA", "ВДКТ"
COURTS = {"ru": CYRILLIC_COURTS, "uk": CYRILLIC_COURTS}
"""The letters of jack, queen, king and ace, for the languages that do not use the Latin ones."""


def N_(text: str) -> str:
    """Marks a text for the catalogues where it is written; it is translated where it is said."""
    return text


def language_of(locale: str | None) -> str:
    """The language for a Discord locale such as `en-GB` or `uk`."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else ENGLISH


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """The core's texts, and behind them those in each feature's folder."""
    found = gettext.NullTranslations()
    for folder in (files(__name__), *(files("bot") / "features").iterdir()):
        if (path := folder / f"{language}.po").is_file():
            # Compiled in memory, so that there is no built file to fall behind its source.
            compiled = io.BytesIO()
            with path.open("rb") as source:
                write_mo(compiled, read_po(source))
            compiled.seek(0)
            found.add_fallback(gettext.GNUTranslations(compiled))
    return found
