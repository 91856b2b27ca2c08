"""A card as an emoji: only rank and suit, as large as a square allows."""

from bot.art.colours import EDGE, PAPER
from bot.art.glyphs import LATIN_COURTS, draw_rank, rank_sign
from bot.art.pen import Canvas, png
from bot.art.suits import draw_suit, suit_colour
from bot.engine import Card


def card_emoji(card: Card, courts: str = LATIN_COURTS) -> bytes:
    """128 pixels square, made to be read at 22."""
    canvas = Canvas(128, 128)
    tile = canvas.pen.at(64, 64)
    tile.box(128, 128, 17, EDGE)  # keeps the card's shape on a white page
    tile.box(122, 122, 14, PAPER)
    sign = rank_sign(card, courts)
    draw_rank(canvas.pen.at(39 if sign == "10" else 34, 40), sign, 65, suit_colour(card.suit))
    # A heart is widest where the rank ends, so it gives way.
    x, y, size = (91, 94, 59) if card.suit == "H" else (89, 88, 65)
    draw_suit(canvas.pen.at(x, y), card.suit, size)
    return png(canvas.finish())
