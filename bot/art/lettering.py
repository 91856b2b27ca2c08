"""People's names as pixels, in a font that has the Latin, Cyrillic and Greek alphabets."""

import threading
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

import fontpkg.pil
import numpy as np
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from bot.art.palette import Pixels

HEIGHT = 40
_SIZES = (32, 28)
_BASELINE = 31
_NO_SUCH_LETTER = "\U0010ffff"
_TIDY = str.maketrans(":_`", "  '")
_font_lock = threading.Lock()
"""FreeType's fonts cannot be shared between threads."""


def spelled(names: Sequence[str]) -> list[str]:
    """In letters that the font has. Other scripts are romanised, so that 李明 is LiMing.

    Emoji and ornaments are left out, unless a name is nothing or another's without them:
    then 🔥 is "fire".
    """
    plain = [_spelled(name, ornaments=False) for name in names]
    return [
        short if plain.count(short) == 1 and any(map(str.isalpha, short)) else _spelled(name, True)
        for name, short in zip(names, plain, strict=True)
    ]


@lru_cache(maxsize=1024)
def _spelled(name: str, ornaments: bool) -> str:
    def romanised(sign: str) -> str:
        return anyascii(sign).translate(_TIDY) if ornaments or sign.isalnum() else ""

    kept = "".join(c if _has(c) else romanised(c) for c in unicodedata.normalize("NFC", name))
    return " ".join(kept.split()) or "?"


@lru_cache(maxsize=512)
def lettered(text: str, room: int) -> Pixels:
    """How much ink each pixel has, from 0 to 255. It is at most `room` wide."""
    with _font_lock:
        fitting = (font for font in map(_font, _SIZES) if font.getlength(text) <= room)
        font = next(fitting, _font(_SIZES[-1]))
        # The end stays, since that is where two like names are told apart.
        head, tail = text[:-3].partition("…")[0], text[-3:]
        while font.getlength(text) > room:
            head = head[:-1]
            text = f"{head.rstrip()}…{tail}"
        image = Image.new("L", (max(1, round(font.getlength(text))), HEIGHT))
        ImageDraw.Draw(image).text((0, _BASELINE), text, 255, font, anchor="ls")
    return np.array(image)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every host, whatever libraries it has.
    return fontpkg.pil.truetype(
        "Roboto Condensed", size, weight=600, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=1024)
def _has(letter: str) -> bool:
    with _font_lock:
        drawn, missing = (bytes(_font(_SIZES[0]).getmask(c)) for c in (letter, _NO_SUCH_LETTER))
    return drawn != missing and not unicodedata.category(letter).startswith("C")
