"""The four suit signs, exaggerated so that their shapes differ at a dozen pixels."""

from bot.art.colours import INK, RED, Colour
from bot.art.pen import Pen
from bot.engine import Suit

# The right half of each, in a square from -50 to 50.
_HALVES: dict[Suit, str] = {
    "C": "M0 -20 L5 -20 5 2 20 6 20 16 4 16 Q4 38 18 50 L0 50",
    "D": "M0 -52 Q17 -22 41 0 Q17 22 0 52",
    "H": "M0 -22 C6 -52 49 -54 49 -17 C49 8 18 26 0 48",
    "S": "M0 -52 C14 -28 45 -12 45 13 C45 36 14 40 4 22 Q6 40 19 50 L0 50",
}


def suit_colour(suit: Suit) -> Colour:
    return RED if suit in ("D", "H") else INK


def draw_suit(pen: Pen, suit: Suit, size: float, colour: Colour | None = None) -> None:
    """Centred on the pen's origin."""
    colour = colour or suit_colour(suit)
    pen = pen.at(scale=size / 100)
    for side in (pen, pen.mirrored()):
        side.fill(_HALVES[suit], colour)
    if suit == "C":
        for x, y in ((0, -29), (-29, 12), (29, 12)):
            pen.disc(x, y, 21, colour)
