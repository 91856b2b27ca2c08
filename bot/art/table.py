"""The table: the stock on the left, the bout in the middle, the discard pile on the right.

The players, where it has any, sit above and below all that.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image

from bot.art import sprites
from bot.art.cards import INDEX_WIDTH
from bot.art.colours import DARK_FELT, DARK_GOLD, FELT, TRAY, WOOD, mix
from bot.art.glyphs import LATIN_COURTS
from bot.art.palette import Pixels, indexed, to_png
from bot.art.paths import Point
from bot.art.pen import Canvas
from bot.art.players import Player, lay_players
from bot.engine import Card, TableView

_WIDTH, _HEIGHT = 720, 300
_ROW_OF_PLAYERS = 84
_STOCK_X, _BOUT_X, _DISCARD_X = 72, 364, 652
_COUNTER_Y = 250
_PILE_SCALE = 0.76
_ATTACK_TURN, _COVER_TURN = -4, 8
# How each further card of the discard pile fell: right, down, turn.
_DISCARDS = ((0, 0, -7), (1, -12, 9), (-1, 10, -11), (0, -2, 4))


def table_picture(
    view: TableView, courts: str = LATIN_COURTS, players: Sequence[Player] = ()
) -> bytes:
    bout, discard = view.bout, len(view.discard)
    return bout_picture(bout.attacks, bout.covers, view.trump, view.stock, courts, discard, players)


def bout_picture(
    attacks: Sequence[Card],
    covers: Sequence[Card | None],
    trump: Card,
    stock: int,
    courts: str = LATIN_COURTS,
    discard: int = 0,
    players: Sequence[Player] = (),
) -> bytes:
    """Any position, real or made up. `covers` has one entry for each attack."""
    margin = _ROW_OF_PLAYERS if players else 0
    whole = _cloth(margin).copy()
    table = whole[margin:]
    _lay_stock(table, trump, stock, courts)
    _lay_discard(table, discard)
    if attacks:
        _lay_bout(table, list(zip(attacks, covers, strict=True)), courts)
    else:
        sprites.emblem(trump.suit).lay(table, _BOUT_X, _HEIGHT / 2)
    if players:
        lay_players(whole, players)
    return to_png(whole)


@cache
def blank_picture() -> bytes:
    """As large as a table with players. It needs nothing that is slow to draw the first time."""
    felt = indexed(Image.new("RGB", (1, 1), DARK_FELT))
    return to_png(np.tile(felt, (_HEIGHT + 2 * _ROW_OF_PLAYERS, _WIDTH)))


@cache
def _cloth(margin: int) -> Pixels:
    canvas = Canvas(_WIDTH, _HEIGHT + 2 * margin, WOOD)
    pen = canvas.pen.at(_WIDTH / 2, _HEIGHT / 2 + margin)
    height = _HEIGHT + 1.4 * margin  # The name plates lie across the rim.
    pen.box(_WIDTH - 8, height - 8, 24, DARK_GOLD)
    for step in range(12):
        inset = 12 + step * step * 0.9 + step * 2
        colour = mix(DARK_FELT, FELT, step / 11)
        pen.box(_WIDTH - inset, height - inset, 22 + step * 5, colour)
    # Side trays keep the piles, and above all a lone trump card, apart from the cards in play.
    for x, width in ((_STOCK_X, 120), (_DISCARD_X, 112)):
        pen.at(x - _WIDTH / 2).box(width, _HEIGHT - 24, 17, TRAY)
    return indexed(canvas.finish())


def _lay_stock(table: Pixels, trump: Card, stock: int, courts: str) -> None:
    if stock == 0:
        sprites.trump_mark(trump.suit).lay(table, _STOCK_X, _HEIGHT / 2)
        return
    y = 102 if stock > 1 else _HEIGHT / 2
    sprites.face(trump, courts, 0.92, _ATTACK_TURN).lay(table, _STOCK_X, y)
    if stock > 1:
        layers = min(4, 1 + (stock - 1) // 5)
        for layer in range(layers):
            sprites.back(_PILE_SCALE, 90).lay(table, _STOCK_X, 164 + 4 * (layers - 1 - layer))
        sprites.counter(stock).lay(table, _STOCK_X, _COUNTER_Y)


def _lay_discard(table: Pixels, discard: int) -> None:
    if discard == 0:
        sprites.vacancy(_PILE_SCALE).lay(table, _DISCARD_X, _HEIGHT / 2)
        return
    for x, y, turn in _DISCARDS[: 2 + discard // 8]:
        sprites.back(_PILE_SCALE, turn).lay(table, _DISCARD_X + x, 142 + y)
    sprites.counter(discard).lay(table, _DISCARD_X, _COUNTER_Y)


def _lay_bout(table: Pixels, pairs: Sequence[tuple[Card, Card | None]], courts: str) -> None:
    scale, places = _arrange(len(pairs))
    # The cover is shifted just enough to leave the attack's rank and suit in sight.
    dx, dy = (INDEX_WIDTH + 7) * scale / 2, 6 * scale
    for (attack, cover), (x, y) in zip(pairs, places, strict=True):
        if cover is None:
            sprites.halo(scale, _ATTACK_TURN).lay(table, x, y)
            sprites.face(attack, courts, scale, _ATTACK_TURN).lay(table, x, y)
        else:
            sprites.face(attack, courts, scale, _ATTACK_TURN).lay(table, x - dx, y - dy)
            sprites.face(cover, courts, scale, _COVER_TURN).lay(table, x + dx, y + dy)


def _arrange(pairs: int) -> tuple[float, list[Point]]:
    """The largest card scale that fits, and the centre of each pair."""
    if pairs <= 2:
        return 1.25, _row(pairs, 230, 150)
    if pairs == 3:
        return 0.88, [(_BOUT_X - 151, 124), (_BOUT_X - 2, 176), (_BOUT_X + 147, 124)]
    upper = (pairs + 1) // 2
    return 0.8, _row(upper, 152, 81) + _row(pairs - upper, 152, 216)


def _row(pairs: int, step: float, y: float) -> list[Point]:
    return [(_BOUT_X + (place - (pairs - 1) / 2) * step, y) for place in range(pairs)]
