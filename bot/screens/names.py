"""People's names are their own text: readable, distinct, and never markdown or a mention."""

import re
import unicodedata
from collections import Counter
from functools import cache, lru_cache
from string import punctuation

from bot.i18n import LANGUAGES, N_, catalogue

LONGEST = 16
TAIL = 6
"""A long name keeps its end too, since clan tags make many begin alike."""

READER = "\0"
"""Stands for the reader's own name. No cleaned name can equal it."""
PERSON = "👤"

# Words that the bot itself puts where a name goes.
_RESERVED = (
    *(N_("You"), N_("Former player")),
    *(N_("Fox"), N_("Bear"), N_("Wolf"), N_("Hare"), N_("Owl")),
)
# The signs that screens put beside a name, and letters that draw nothing.
_DROPPED = re.compile(
    "[🤖👤⚔🛡📥✅🏁💤🚪🔴🔷]\ufe0f?|[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]"
)
_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
_JOINER = "\N{ZERO WIDTH JOINER}"
_LOOK_ALIKES = str.maketrans("авекмнорстухіѕјαβεικνορτυχγl10", "abekmhopctyxisjabeikvoptuxyiio")
_UNSEEN = re.compile("[\\s\u0300-\u036f\u200d\ufe00-\ufe0f]")
_MOST_MARKS = 2
"""On one letter. More spill over the neighbouring lines."""


def readable(name: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNPS" for c in _cleaned(name))


@lru_cache(maxsize=8192)
def plain(name: str) -> str:
    """For labels, which show no markdown: one short line that cannot flip the text around it."""
    name = _shortened(name, LONGEST)
    if _skeleton(name).strip(punctuation) in _reserved():
        name = f"{PERSON}\N{NO-BREAK SPACE}{name}"
    if any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


@lru_cache(maxsize=8192)
def escaped(name: str) -> str:
    # Discord takes a backslash before any sign; that disarms markdown, links and <tags> alike.
    return _PUNCTUATION.sub(r"\\\1", plain(name)).replace("@", "@\N{ZERO WIDTH SPACE}")


def masked(name: str) -> str:
    """Its first and last letters: enough for friends to know it, and no word for a filter."""
    first, *rest = [c for c in name if c.isalnum()] or ["?"]
    return plain("".join([first, "…", *rest[-1:]]))


@lru_cache(maxsize=4096)
def told_apart(people: tuple[tuple[int, str], ...]) -> dict[int, str]:
    """A name for each user id, numbered where two would look the same.

    Numbers go by id, so they hold however the seats are shuffled.
    """
    shown = {user_id: _shortened(name, LONGEST) for user_id, name in sorted(people)}
    looks = Counter(map(_skeleton, shown.values()))
    taken = {look for look, count in looks.items() if count == 1}
    for user_id, name in shown.items():
        if looks[_skeleton(name)] > 1:
            shown[user_id] = _numbered(name, taken)
            taken.add(_skeleton(shown[user_id]))
    return shown


def _numbered(name: str, taken: set[str]) -> str:
    stem, number = _shortened(name, LONGEST - len(" #10")), 1
    while _skeleton(numbered := f"{stem} #{number}") in taken:
        number += 1
    return numbered


def _cleaned(name: str) -> str:
    kept, marks = [], 0
    for character in _DROPPED.sub("", " ".join(name.split())):
        category = unicodedata.category(character)
        marks = marks + 1 if category.startswith("M") else 0
        if (character == _JOINER or not category.startswith("C")) and marks <= _MOST_MARKS:
            kept.append(character)
    return " ".join("".join(kept).split())


def _shortened(name: str, longest: int) -> str:
    name = _cleaned(name) if readable(name) else "?"
    return name if len(name) <= longest else f"{name[: longest - TAIL - 1]}…{name[-TAIL:]}"


def _skeleton(name: str) -> str:
    """Equal for names that differ only in case, accents, spaces or the alphabet of a letter."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKES)
    return _UNSEEN.sub("", letters)


@cache
def _reserved() -> set[str]:
    words = (catalogue(language).gettext(word) for language in LANGUAGES for word in _RESERVED)
    return set(map(_skeleton, words))
