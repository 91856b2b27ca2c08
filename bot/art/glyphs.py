"""Digits and court letters as bold strokes, so that no font is needed."""

from bot.art.colours import Colour
from bot.art.pen import Pen
from bot.engine import Card

LATIN_COURTS = "JQKA"

# Each is its width and its centre line, which runs from y = 0 to y = 100.
_GLYPHS = {
    "0": (60, "M30 0 C8 0 0 20 0 50 C0 80 8 100 30 100 C52 100 60 80 60 50 C60 20 52 0 30 0"),
    "1": (26, "M0 17 L26 0 26 100"),
    "2": (60, "M1 22 C4 -7 58 -8 58 27 C58 50 26 68 1 100 L60 100"),
    "3": (60, "M3 14 C14 -7 56 -6 56 24 C56 40 42 48 26 48 C46 48 60 56 60 73 C60 106 10 108 0 84"),
    "4": (68, "M52 100 L52 0 46 0 0 72 68 72"),
    "5": (60, "M54 0 L9 0 4 47 C26 30 60 38 60 68 C60 106 12 108 0 85"),
    "6": (
        62,
        "M48 0 C16 2 0 32 0 68 C0 88 13 100 31 100 C49 100 62 88 62 69"
        " C62 50 49 39 32 39 C16 39 2 50 0 68",
    ),
    "7": (60, "M0 0 L60 0 Q30 46 20 100"),
    "8": (
        62,
        "M31 47 C-4 45 -4 0 31 0 C66 0 66 45 31 47 C-10 49 -10 100 31 100 C72 100 72 49 31 47",
    ),
    "9": (
        62,
        "M14 100 C46 98 62 68 62 32 C62 12 49 0 31 0 C13 0 0 12 0 31"
        " C0 50 13 61 30 61 C46 61 60 50 62 32",
    ),
    "J": (52, "M24 0 L52 0 52 70 C52 108 2 108 0 76"),
    "Q": (
        74,
        "M36 0 C12 0 0 20 0 48 C0 76 12 96 36 96 C60 96 72 76 72 48 C72 20 60 0 36 0"
        " M42 68 L72 102",
    ),
    "K": (64, "M0 0 L0 100 M60 0 L0 62 M23 41 L64 100"),
    "A": (70, "M0 100 L32 0 38 0 70 100 M11 72 L59 72"),
    "В": (62, "M0 47 L28 47 C66 47 66 0 28 0 L0 0 0 100 30 100 C73 100 73 47 30 47"),
    # The bar is raised so that the feet, which tell it from an A, show at 22 pixels.
    "Д": (80, "M0 104 L0 78 80 78 80 104 M66 78 L66 0 24 0 C24 36 22 60 8 78"),
    "Т": (70, "M0 0 L70 0 M35 0 L35 100"),
    "-": (36, "M0 54 L36 54"),
}
_GLYPHS["К"] = _GLYPHS["K"]  # one picture, so both alphabets share the kings' emoji
_WEIGHT = 23
_HEIGHT = 100 + _WEIGHT
_GAP = 11
# Two figures must fit where one does, so a card's ten is a narrow glyph of its own.
_TEN = (
    84,
    "M0 0 L0 100 M59 0 C40 0 34 18 34 50 C34 82 40 100 59 100 C78 100 84 82 84 50 C84 18 78 0 59 0",
)


def text_width(text: str, height: float) -> float:
    return (sum(_GLYPHS[sign][0] + _WEIGHT + _GAP for sign in text) - _GAP) * height / _HEIGHT


def draw_text(pen: Pen, text: str, height: float, colour: Colour) -> None:
    """Centred on the pen's origin."""
    pen = pen.at(-text_width(text, height) / 2, scale=height / _HEIGHT).at(_WEIGHT / 2, -50)
    for sign in text:
        width, line = _GLYPHS[sign]
        pen.stroke(line, _WEIGHT, colour)
        pen = pen.at(width + _WEIGHT + _GAP)


def rank_sign(card: Card, courts: str) -> str:
    """What is printed on the card: its number, or its letter among `courts`."""
    return dict(zip(LATIN_COURTS, courts, strict=True)).get(card.face, card.face)


def draw_rank(pen: Pen, face: str, height: float, colour: Colour) -> None:
    """Centred on the pen's origin, and never as wide as it is high."""
    width, line = _TEN if face == "10" else _GLYPHS[face]
    pen.at(scale=height / _HEIGHT).at(-width / 2, -50).stroke(line, _WEIGHT, colour)
