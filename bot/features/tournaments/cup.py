"""The end of a tournament: the cup, before a fan of aces."""

from bot.art.cards import CORNER, HEIGHT, WIDTH, draw_face
from bot.art.colours import BLACK, DARK_FELT, DARK_GOLD, GOLD, PAPER, WOOD, mix
from bot.art.ending import stage
from bot.art.glyphs import LATIN_COURTS, draw_text, rank_sign
from bot.art.pen import Pen, compact_png
from bot.engine import Card

# Each ace and its turn, in the order in which they are laid.
_FAN = (("AC", -58), ("AD", -36), ("AH", 58), ("AS", 36))
_SHADED_GOLD = mix(GOLD, DARK_GOLD, 0.4)


def champion_picture(courts: str = LATIN_COURTS) -> bytes:
    canvas = stage(440, DARK_FELT)
    pen = canvas.pen.at(360)
    for name, turn in _FAN:
        ace, spot = Card.parse(name), pen.at(0, 440, turn=turn).at(0, -235)
        spot.at(-1, 1).box(WIDTH + 3, HEIGHT + 4, CORNER + 2, (*BLACK, 50))
        draw_face(spot, ace, rank_sign(ace, courts))
    _draw_cup(pen.at(0, 44))
    return compact_png(canvas.finish())


def _draw_cup(pen: Pen) -> None:
    """Hangs from the middle of its rim."""
    for side, colour in ((pen, _SHADED_GOLD), (pen.mirrored(), GOLD)):
        side.stroke("M84 34 C170 10 156 118 62 138", 17, DARK_GOLD)
        side.stroke("M84 34 C170 10 156 118 62 138", 10, GOLD)
        side.fill("M0 0 L94 0 C98 110 62 176 16 196 C10 250 20 282 62 300 L0 300", colour)
    pen.stroke("M-66 32 C-64 80 -56 114 -40 142", 9, mix(GOLD, PAPER, 0.6))
    pen.box(208, 20, 10, DARK_GOLD)
    pen.at(0, 206).box(56, 16, 8, DARK_GOLD)
    pen.disc(0, 88, 43, DARK_GOLD)
    pen.disc(0, 88, 37, PAPER)
    draw_text(pen.at(-2, 88), "1", 44, DARK_GOLD)
    pen.at(0, 326).box(150, 56, 6, WOOD)
    pen.at(0, 358).box(186, 20, 6, mix(WOOD, BLACK, 0.3))
    pen.at(0, 324).box(84, 22, 4, GOLD)
