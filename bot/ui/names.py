"""People's names are their own text: never markdown, a link or a mention."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 16

_PUNCTUATION = re.compile(r"([!-/:-@\[-`{-~])")
_JOINER = "\N{ZERO WIDTH JOINER}"


def plain(name: str) -> str:
    """For labels, which show no markdown: one short line that cannot flip the text around it."""
    visible = (c for c in name if c == _JOINER or not unicodedata.category(c).startswith("C"))
    name = " ".join("".join(visible).split())
    return (name if len(name) <= LONGEST else name[: LONGEST - 1] + "…") or "?"


@lru_cache(maxsize=8192)
def escaped(name: str) -> str:
    # Discord takes a backslash before any sign; that disarms markdown, links and <tags> alike.
    return _PUNCTUATION.sub(r"\\\1", plain(name)).replace("@", "@\N{ZERO WIDTH SPACE}")
