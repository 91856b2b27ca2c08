"""The durak in costume. The origin is the middle of the cap's band."""

from bot.art.colours import BLUE, DARK_GOLD, GOLD, INK, PAPER, RED, mix
from bot.art.glyphs import draw_rank
from bot.art.pen import Pen
from bot.art.suits import draw_suit, suit_colour
from bot.engine import Card

_SKIN = (252, 212, 172)
_BLUSH = (244, 156, 136)
_TEAL = (28, 156, 148)


def draw_cap(pen: Pen) -> None:
    for side, colour in ((pen, _TEAL), (pen.mirrored(), RED)):
        side.fill("M0 0 C4 -70 100 -108 132 -22 C100 -56 62 -42 54 4", colour)
        side.fill("M36 0 C48 -56 102 -66 132 -22 C100 -56 62 -42 54 4", mix(colour, INK, 0.25))
        _draw_bell(side.at(133, -12))
    pen.fill("M-30 0 C-40 -60 -10 -116 48 -98 C14 -88 22 -40 30 0", GOLD)
    pen.fill("M14 0 C2 -50 4 -96 48 -98 C14 -88 22 -40 30 0", mix(GOLD, DARK_GOLD, 0.5))
    _draw_bell(pen.at(56, -94))
    pen.stroke("M-52 4 Q0 -10 52 4", 21, PAPER)
    for x, y, turn in ((-40, 1, -11), (-20, -2, -6), (0, -3, 0), (20, -2, 6), (40, 1, 11)):
        draw_suit(pen.at(x, y, turn=turn), "D", 13, BLUE if x % 40 else RED)


def _draw_bell(pen: Pen) -> None:
    pen.disc(0, 0, 13, DARK_GOLD)
    pen.disc(-0.5, -1, 11.5, GOLD)
    pen.disc(-4, -5, 3, PAPER)
    pen.stroke("M0 5 L0 11", 2.5, INK)
    pen.disc(0, 4, 2.6, INK)


def draw_fool(pen: Pen) -> None:
    for side, colour in ((pen, RED), (pen.mirrored(), _TEAL)):
        side.fill("M100 94 L136 100 Q176 110 184 170 L224 700 100 700", mix(colour, INK, 0.45))
        side.fill("M0 78 L40 78 136 100 Q112 190 130 700 L0 700", mix(colour, INK, 0.25))
    for side in (pen, pen.mirrored()):
        side.fill("M0 66 L40 66 76 100 42 100 40 124 16 110 0 130", PAPER)
        side.disc(48, 38, 10, _BLUSH)
    pen.at(0, 40).box(96, 104, 46, _SKIN)
    for side in (pen, pen.mirrored()):
        side.disc(30, 56, 9, mix(_SKIN, _BLUSH, 0.6))
        side.stroke("M11 21 Q18 27 30 28", 3.5, INK)
        side.disc(19, 39, 5, INK)
    pen.disc(0, 52, 9, RED)
    pen.stroke("M-14 76 Q0 64 14 76", 4, INK)
    draw_cap(pen)


def draw_epaulette(pen: Pen, six: Card, side: int) -> None:
    """A shoulder board, centred on the origin; `side` is 1 on the right and -1 on the left."""
    board = pen if side > 0 else pen.mirrored()
    for thread in range(8):
        x = 6 + thread * 9
        cord = [(x, 0), (x + 5 + thread, 52 - abs(thread - 3) * 1.5)]
        board.stroke(cord, 9, DARK_GOLD)
        board.stroke(cord, 5.5, GOLD)
    for inset, colour in ((0, DARK_GOLD), (2, GOLD), (7, PAPER)):
        board.box(150 - 2 * inset, 62 - 2 * inset, 26 - inset, colour)
    board.disc(-52, 0, 8, DARK_GOLD)
    board.disc(-52, 0, 6, GOLD)
    draw_rank(pen.at(side * 9 - 21), six.face, 38, suit_colour(six.suit))
    draw_suit(pen.at(side * 9 + 18), six.suit, 36)
