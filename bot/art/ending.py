"""The end of a game: the durak with their last cards, or level scales for a draw."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.art.cards import CORNER, HEIGHT, INDEX_WIDTH, WIDTH, draw_back, draw_face
from bot.art.colours import BLACK, DARK_GOLD, GOLD, PALE_BLUE, PAPER, Colour, mix
from bot.art.fool import draw_cap, draw_epaulette, draw_fool
from bot.art.glyphs import LATIN_COURTS, rank_sign
from bot.art.paths import polar
from bot.art.pen import Canvas, Pen, compact_png
from bot.art.suits import draw_suit
from bot.engine import SUITS, Card

_WIDTH, _TALLEST = 720, 800
_PLUM, _NIGHT = (56, 28, 76), (24, 48, 84)
_FAN_TOP, _ROW_CARDS, _ROW_STEP = 280, 17, 104
# Right of the middle, down, size and turn; each falls on both sides.
_CONFETTI = ((205, 40, 20, 20), (308, 52, 28, -15), (252, 96, 24, 30), (322, 150, 18, -25))


def ending_picture(
    last_cards: Sequence[Card], epaulettes: Sequence[Card], courts: str = LATIN_COURTS
) -> bytes:
    """The `epaulettes` are worn, and the other `last_cards` fanned in the order given.

    A hand too large for one fan makes the picture taller. No cards at all means a draw.
    """
    if not last_cards:
        return _draw()
    held = [card for card in last_cards if card not in epaulettes]
    rows = max(1, math.ceil(len(held) / _ROW_CARDS))
    widest = math.ceil(len(held) / rows)
    scale = min(1.08, 650 / (WIDTH + INDEX_WIDTH * (widest - 1)))
    # A wider fan is flatter, so that its ends stay in the picture.
    radius = max(460, (INDEX_WIDTH * widest) ** 2 / 260)
    height = _FAN_TOP + round((_ROW_STEP * (rows - 1) + HEIGHT) * scale) + 56

    picture = _fool(tuple(epaulettes)).crop((0, 0, _WIDTH, height))
    top = _FAN_TOP - 8  # no card reaches higher
    canvas = Canvas(_WIDTH, height - top, picture.crop((0, top, _WIDTH, height)))
    pen = canvas.pen.at(_WIDTH / 2, _FAN_TOP - top, scale)
    for row in range(rows):
        fan = held[len(held) * row // rows : len(held) * (row + 1) // rows]
        _draw_fan(pen.at(0, row * _ROW_STEP), fan, radius, courts)
    picture.paste(canvas.finish(), (0, top))
    return compact_png(picture)


def stage(height: int, ground: Colour) -> Canvas:
    canvas = Canvas(_WIDTH, height, ground)
    pen = canvas.pen.at(_WIDTH / 2)
    for angle in range(-5, 355, 20):
        ray = [(0, 0), polar(_WIDTH, angle), polar(_WIDTH, angle + 10)]
        pen.at(0, 170).fill(ray, mix(ground, PAPER, 0.1))
    for place, (x, y, size, turn) in enumerate(_CONFETTI):
        for side, suit in ((1, place), (-1, place - 1)):
            colour = GOLD if suit % 2 else PALE_BLUE
            draw_suit(pen.at(side * x, y, turn=side * turn), SUITS[suit], size, colour)
    return canvas


@lru_cache(maxsize=2)  # the bare fool, who is the usual one, and the last with epaulettes
def _fool(epaulettes: tuple[Card, ...]) -> Image.Image:
    canvas = stage(_TALLEST, _PLUM)
    pen = canvas.pen.at(_WIDTH / 2)
    draw_fool(pen.at(0, 124))
    # A second pair goes behind the first, where its fringe hides nothing.
    for place, six in reversed(list(enumerate(epaulettes))):
        side = 1 if place % 2 else -1
        x, y = (136, 224) if place < 2 else (196, 172)
        draw_epaulette(pen.at(side * x, y, turn=side * 10), six, side)
    return canvas.finish()


def _draw_fan(pen: Pen, cards: Sequence[Card], radius: float, courts: str) -> None:
    """Hangs from the origin."""
    pivot = pen.at(0, radius + HEIGHT / 2)
    for place, card in enumerate(cards):
        turn = math.degrees((place - (len(cards) - 1) / 2) * INDEX_WIDTH / radius)
        spot = pivot.at(turn=turn).at(0, -radius)
        spot.at(-1, 1).box(WIDTH + 3, HEIGHT + 4, CORNER + 2, (*BLACK, 50))
        draw_face(spot, card, rank_sign(card, courts))


def _draw() -> bytes:
    canvas = stage(480, _NIGHT)
    pen = canvas.pen.at(_WIDTH / 2, 10, 1.06)
    pen.stroke("M0 130 L0 390", 16, DARK_GOLD)
    for side in (pen, pen.mirrored()):
        side.fill("M0 356 Q16 392 76 396 L76 404 0 404", GOLD)
        side.stroke("M108 346 L190 160 272 346", 3.5, DARK_GOLD)
        draw_back(side.at(190, 290, 0.85))
        side.fill("M96 342 L284 342 C264 388 116 388 96 342", GOLD)
        side.stroke("M96 342 L284 342", 7, DARK_GOLD)
        side.stroke("M0 164 C70 136 120 176 190 158", 12, GOLD)
        side.disc(190, 158, 12, GOLD)
    pen.at(0, 406).box(184, 16, 8, DARK_GOLD)
    pen.disc(0, 164, 21, DARK_GOLD)
    pen.disc(0, 164, 15, GOLD)
    draw_cap(pen.at(0, 116, 0.82, -6))  # nobody has to wear it
    return compact_png(canvas.finish())
