"""The players round the table: each has a name plate, a fan of cards, and a sign for their part."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from bot.art.cards import draw_back
from bot.art.colours import BLUE, EDGE, GOLD, INK, PALE_BLUE, PAPER, RED, TRAY, Colour
from bot.art.glyphs import draw_text
from bot.art.lettering import lettered, spelled
from bot.art.palette import Pixels, write
from bot.art.pen import Pen
from bot.art.sprites import Sprite, sprite

Role = Literal["attacks", "defends", "takes", "done", "out"]
Mark = Literal["red", "blue", "computer", "away"]


class Player(NamedTuple):
    name: str
    cards: int
    role: Role | None = None
    awaited: bool = False
    marks: tuple[Mark, ...] = ()
    """Small signs before the name."""


# Where each player sits, clockwise from the bottom: the column from -1 to 1, and the row, which is
# 1 at the bottom. Partners in a game of four face each other.
_PLACES = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-0.75, -1), (0.75, -1)),
    4: ((0, 1), (-1, -1), (0, -1), (1, -1)),
    5: ((0, 1), (-1, 1), (-0.75, -1), (0.75, -1), (1, 1)),
    6: ((0, 1), (-1, 1), (-1, -1), (0, -1), (1, -1), (1, 1)),
}
_PLATE_WIDTH, _PLATE_HEIGHT = 228, 46
_COLUMN, _PADDING, _MARK = 236, 12, 30
_PLATE_FROM_EDGE, _FAN_FROM_EDGE = 31, 68
_MOST_IN_FAN = 9

# Each sign is a disc's colour, what is filled on it, and what is stroked.
_SIGNS: dict[Role, tuple[Colour, str, str]] = {
    "attacks": (RED, "M13 -13 L12 -4 -1 8 -8 1 4 -12", "M-11 -1 L1 11 M-4 4 L-11 11"),
    "defends": (
        BLUE,
        "M0 -15 Q6 -10 13 -10 C13 4 9 11 0 16 C-9 11 -13 4 -13 -10 Q-6 -10 0 -15",
        "",
    ),
    "takes": (BLUE, "M-9 -4 L9 -4 0 7", "M0 -13 L0 -3 M-12 5 L-12 11 12 11 12 5"),
    "done": (TRAY, "", "M-10 1 L-3 8 10 -8"),
    "out": (TRAY, "M-8 -13 L14 -5 -8 3", "M-8 -12 L-8 13"),
}


def lay_players(table: Pixels, players: Sequence[Player]) -> None:
    """The first is at the bottom."""
    height, width = table.shape
    widest = 340 if len(players) < 4 else _PLATE_WIDTH
    names = spelled([player.name for player in players])
    for player, name, (column, row) in zip(players, names, _PLACES[len(players)], strict=True):
        x = width / 2 + column * _COLUMN
        y = height / 2 + row * (height / 2 - _FAN_FROM_EDGE)
        if player.cards:
            _fan(min(player.cards, _MOST_IN_FAN), row).lay(table, x, y + 4 * row)
        plate_y = y + row * (_FAN_FROM_EDGE - _PLATE_FROM_EDGE)
        _lay_plate(table, player._replace(name=name), x, plate_y, widest)
        if player.role != "out":
            _count(player.cards).lay(table, x + 72, y - 4 * row)
        if player.role:
            _sign(player.role).lay(table, x - 72, y - 4 * row)


def _lay_plate(table: Pixels, player: Player, x: float, y: float, widest: int) -> None:
    marks = _MARK * len(player.marks)
    name = lettered(player.name, widest - 2 * _PADDING - marks)
    filled = marks + name.shape[1]
    _plate(widest if filled > _PLATE_WIDTH - 2 * _PADDING else _PLATE_WIDTH, player.awaited).lay(
        table, x, y
    )
    for place, mark in enumerate(player.marks):
        _mark(mark).lay(table, x - filled / 2 + _MARK * place + 11, y)
    write(table, name, x + marks / 2, y, INK if player.awaited else PAPER)


@cache
def _plate(width: int, lit: bool) -> Sprite:
    def draw(pen: Pen) -> None:
        pen.box(width, _PLATE_HEIGHT, 16, PAPER if lit else EDGE)
        pen.box(width - 3, _PLATE_HEIGHT - 3, 14.5, GOLD if lit else INK)

    return sprite(width, _PLATE_HEIGHT, draw)


@cache
def _fan(cards: int, row: int) -> Sprite:
    """It opens towards the middle of the table."""

    def draw(pen: Pen) -> None:
        pivot = pen.at(turn=0 if row > 0 else 180).at(0, 96)
        for card in range(cards):
            draw_back(pivot.at(turn=(card - (cards - 1) / 2) * min(8, 44 / cards)).at(0, -94, 0.38))

    return sprite(120, 70, draw)


@cache
def _count(cards: int) -> Sprite:
    def draw(pen: Pen) -> None:
        pen.box(52, 42, 12, EDGE)
        pen.box(50, 40, 11, PAPER)
        draw_text(pen, str(cards), 27, INK)

    return sprite(52, 42, draw)


@cache
def _sign(role: Role) -> Sprite:
    colour, filled, stroked = _SIGNS[role]

    def draw(pen: Pen) -> None:
        pen.disc(0, 0, 25, PAPER)
        pen.disc(0, 0, 22.5, colour)
        pen.at(scale=1.1).fill(filled, PAPER)
        pen.at(scale=1.1).stroke(stroked, 4, PAPER)

    return sprite(50, 50, draw)


@cache
def _mark(mark: Mark) -> Sprite:
    def draw(pen: Pen) -> None:
        if mark == "red":
            pen.disc(0, 0, 13, PAPER)
            pen.disc(0, 0, 11.5, RED)
        elif mark == "blue":
            pen.at(turn=45).box(22, 22, 2, BLUE)
            pen.at(turn=45).box(18, 18, 1, PALE_BLUE)
        elif mark == "computer":
            pen.stroke("M0 -12 L0 -4", 3, EDGE)
            pen.at(0, 3).box(26, 21, 6, EDGE)
            pen.at(0, 3).box(22, 17, 4, PAPER)
            for x in (-5, 5):
                pen.disc(x, 2, 3, INK)
        else:
            pen.stroke("M-9 -3 L2 -3 -9 10 2 10 M5 -12 L12 -12 5 -4 12 -4", 3.5, EDGE)

    return sprite(30, 30, draw, shadow=0)
