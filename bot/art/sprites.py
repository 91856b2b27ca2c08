"""The things that lie on the table, each drawn once. Callers share them and only read them."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np
from PIL import Image, ImageFilter

from bot.art.cards import CORNER, HEIGHT, WIDTH, draw_back, draw_face
from bot.art.colours import DARK_GOLD, GOLD, INK, PALE_FELT, PAPER
from bot.art.glyphs import draw_text, rank_sign
from bot.art.palette import Pixels, blends, indexed
from bot.art.paths import polar, rounded_box
from bot.art.pen import Canvas, Pen
from bot.art.suits import draw_suit
from bot.engine import SUITS, Card, Suit

_Drawing = Callable[[Pen], None]
_MARGIN = 8


class Sprite:
    """Solid pixels are copied. Only the rim, which is smoothed edge and shadow, is blended."""

    def __init__(self, image: Image.Image) -> None:
        pixels, alpha = indexed(image), np.array(image.getchannel("A")) // 4
        self._solid = pixels * (alpha == 63)  # 0 wherever the table shows
        self._rim = np.flatnonzero((alpha > 0) & (self._solid == 0))
        self._blends = np.ravel_multi_index((alpha, pixels, 0), blends().shape).take(self._rim)

    def lay(self, table: Pixels, x: float, y: float) -> None:
        """Centred on (x, y)."""
        height, width = self._solid.shape
        patch = table[round(y) - height // 2 :, round(x) - width // 2 :][:height, :width]
        laid = patch * (self._solid == 0).view(np.uint8) + self._solid
        laid.ravel()[self._rim] = blends().take(self._blends + laid.take(self._rim))
        patch[:] = laid


def sprite(width: float, height: float, draw: _Drawing, shadow: float = 0.4) -> Sprite:
    x, y = math.ceil(width / 2) + _MARGIN, math.ceil(height / 2) + _MARGIN
    canvas = Canvas(2 * x, 2 * y)
    draw(canvas.pen.at(x, y))
    image = canvas.finish()
    shade = image.getchannel("A").point(lambda a: int(a * shadow)).filter(ImageFilter.BoxBlur(2))
    shaded = Image.new("RGBA", image.size)
    shaded.putalpha(shade.crop((1, -2, image.width + 1, image.height - 2)))
    return Sprite(Image.alpha_composite(shaded, image))


def _card_sized(scale: float, turn: float, draw: _Drawing, shadow: float = 0.4) -> Sprite:
    sin, cos = map(abs, polar(scale, turn))
    width, height = WIDTH * cos + HEIGHT * sin, WIDTH * sin + HEIGHT * cos
    return sprite(width, height, lambda pen: draw(pen.at(scale=scale, turn=turn)), shadow)


def face(card: Card, courts: str, scale: float, turn: float) -> Sprite:
    # Cached by the sign, so that the alphabets share their number cards.
    return _face(card, rank_sign(card, courts), scale, turn)


@cache
def _face(card: Card, sign: str, scale: float, turn: float) -> Sprite:
    return _card_sized(scale, turn, lambda pen: draw_face(pen, card, sign))


@cache
def back(scale: float, turn: float) -> Sprite:
    return _card_sized(scale, turn, draw_back)


@cache
def halo(scale: float, turn: float) -> Sprite:
    """Goes under a card that waits for an answer."""
    return _card_sized(scale, turn, lambda pen: pen.box(WIDTH + 10, HEIGHT + 10, CORNER + 5, GOLD))


@cache
def vacancy(scale: float) -> Sprite:
    """The place of a pile that has no cards yet."""
    outline = rounded_box(WIDTH, HEIGHT, CORNER)
    return _card_sized(scale, 0, lambda pen: pen.stroke(outline, 3, (*PALE_FELT, 130)), shadow=0)


@cache
def counter(count: int) -> Sprite:
    def draw(pen: Pen) -> None:
        pen.box(78, 50, 25, GOLD)
        pen.box(73, 45, 22.5, INK)
        draw_text(pen, str(count), 31, PAPER)

    return sprite(78, 50, draw)


@cache
def trump_mark(suit: Suit) -> Sprite:
    def draw(pen: Pen) -> None:
        for radius, colour in ((48, GOLD), (43, DARK_GOLD), (41, PAPER)):
            pen.disc(0, 0, radius, colour)
        draw_suit(pen.at(0, 3 if suit == "H" else -1), suit, 54)

    return sprite(96, 96, draw)


@cache
def emblem(trump: Suit) -> Sprite:
    """The four suits with the trump in gold; flat, so that nobody takes it for a card in play."""

    def draw(pen: Pen) -> None:
        for radius, width in ((104, 3), (95, 1.5)):
            pen.stroke([polar(radius, angle) for angle in range(0, 361, 4)], width, PALE_FELT)
        for suit, angle in zip(SUITS, (180, 270, 90, 0), strict=True):
            draw_suit(pen.at(*polar(54, angle)), suit, 50, GOLD if suit == trump else PALE_FELT)
        for side in (pen, pen.mirrored()):
            side.stroke("M118 0 L168 0", 2.5, PALE_FELT)
            side.disc(179, 0, 4.5, PALE_FELT)

    return sprite(380, 212, draw, shadow=0)
