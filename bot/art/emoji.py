"""A card as an emoji: only rank and suit, as large as a square allows."""

from bot.art.colours import EDGE, PAPER
from bot.art.glyphs import draw_rank
from bot.art.pen import Canvas, png
from bot.art.suits import draw_suit, suit_colour
from bot.engine import Card


def card_emoji(card: Card) -> bytes:
    """128 pixels square, made to be read at 22."""
    canvas = Canvas(128, 128)
    tile = canvas.pen.at(64, 64)
    tile.box(128, 128, 17, EDGE)  # keeps the card's shape on a white page
    tile.box(122, 122, 14, PAPER)
    if card.face == "10":
        draw_rank(canvas.pen.at(37, 40), card.face, 63, suit_colour(card.suit))
    else:
        draw_rank(canvas.pen.at(35, 43), card.face, 69, suit_colour(card.suit))
    draw_suit(canvas.pen.at(89, 89), card.suit, 64)
    return png(canvas.finish())
