"""A card's face and back, centred on the pen's origin."""

from bot.art.colours import BLUE, DARK_GOLD, EDGE, GOLD, PALE_BLUE, PAPER
from bot.art.glyphs import draw_rank
from bot.art.pen import Pen
from bot.art.suits import draw_suit, suit_colour
from bot.engine import Card

WIDTH, HEIGHT, CORNER = 100, 140, 10
INDEX_WIDTH = 47
"""The strip along the left edge that names the card, and so must stay uncovered."""

# A helmet, a tiara and a crown: the outline and the jewels of each.
_HATS = {
    "J": ("M-15 12 C-17 -6 -5 -7 0 -19 C5 -7 17 -6 15 12", ((0, -18), (-7, 4), (0, 4), (7, 4))),
    "Q": (
        "M-13 12 L-20 -4 Q-9 6 -7 -8 L0 -15 7 -8 Q9 6 20 -4 L13 12",
        ((-19, -6), (0, -16), (19, -6)),
    ),
    "K": ("M-17 12 L-20 -15 -9 -2 0 -20 9 -2 20 -15 17 12", ()),
}


def _draw_blank(pen: Pen) -> None:
    pen.box(WIDTH, HEIGHT, CORNER, EDGE)
    pen.box(WIDTH - 2, HEIGHT - 2, CORNER - 1, PAPER)


def draw_face(pen: Pen, card: Card, sign: str) -> None:
    _draw_blank(pen)
    draw_rank(pen.at(-25, -40), sign, 43, suit_colour(card.suit))
    draw_suit(pen.at(-25, 4), card.suit, 34)
    draw_suit(pen.at(21, 40), card.suit, 45)
    if card.face in _HATS:
        _draw_hat(pen.at(25, -40, 0.85), card)


def _draw_hat(pen: Pen, card: Card) -> None:
    outline, jewels = _HATS[card.face]
    pen.stroke(outline, 3, DARK_GOLD)
    pen.fill(outline, GOLD)
    for x, y in jewels:
        pen.disc(x, y, 3.2, suit_colour(card.suit))
    pen.at(0, 13).box(36, 7, 3, suit_colour(card.suit))


def draw_back(pen: Pen) -> None:
    _draw_blank(pen)
    pen.box(WIDTH - 12, HEIGHT - 12, 6, BLUE)
    pen.box(WIDTH - 20, HEIGHT - 20, 4, PALE_BLUE)
    pen.box(WIDTH - 23, HEIGHT - 23, 3, BLUE)
    for x in (-24, 0, 24):
        for y in (-44, -22, 0, 22, 44):
            draw_suit(pen.at(x, y), "D", 13, PALE_BLUE)
    for size, colour in ((78, BLUE), (60, GOLD), (46, BLUE), (24, GOLD)):
        draw_suit(pen, "D", size, colour)
