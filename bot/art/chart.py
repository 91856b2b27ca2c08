"""Charts. Each brings its own dark ground, so it reads the same in either theme."""

import itertools
from collections.abc import Sequence

from bot.art.colours import GOLD, INK, PAPER, RED, mix
from bot.art.glyphs import draw_text, text_width
from bot.art.pen import Canvas, compact_png

_WIDTH, _HEIGHT = 720, 340
_TOP, _BOTTOM, _MARGIN = 40, 300, 20
_LEVEL_TEXT, _LAST_TEXT = 24, 32
_GROUND = (28, 36, 44)
_LINE = (84, 216, 152)
_MOST_DOTS = 24
_BADGE = 21


def levels(ratings: Sequence[int]) -> range:
    """Three to five round values that enclose the ratings."""
    low, high = min(ratings), max(ratings)
    if high - low < 10:  # else a flat line would have no scale, and a small change would look huge
        low, high = low - 5, high + 5
    steps = (digit * 10**power for power in itertools.count() for digit in (5, 10, 20))
    step = next(step for step in steps if -(-high // step) - low // step <= 4)
    return range(low // step * step, high + step, step)


def rating_chart(ratings: Sequence[int]) -> bytes:
    """`ratings` holds two values or more, oldest first."""
    if len(ratings) < 2:
        raise ValueError("a chart needs at least two ratings")
    marks, last = levels(ratings), str(ratings[-1])
    label_width = max(text_width(str(mark), _LEVEL_TEXT) for mark in marks)
    tag_width = text_width(last, _LAST_TEXT) + 28
    left, right = _MARGIN + label_width + 18, _WIDTH - _MARGIN - tag_width - 24

    def y_of(rating: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (rating - marks[0]) / (marks[-1] - marks[0])

    step = (right - left) / (len(ratings) - 1)
    points = [(left + game * step, y_of(rating)) for game, rating in enumerate(ratings)]

    canvas = Canvas(_WIDTH, _HEIGHT, _GROUND)
    pen = canvas.pen
    pen.fill([(left, _BOTTOM), *points, (right, _BOTTOM)], mix(_GROUND, _LINE, 0.16))
    for mark in marks:
        pen.at((left + right) / 2, y_of(mark)).box(right - left, 2, 0, (*PAPER, 44))
        x = _MARGIN + label_width - text_width(str(mark), _LEVEL_TEXT) / 2
        draw_text(pen.at(x, y_of(mark)), str(mark), _LEVEL_TEXT, mix(_GROUND, PAPER, 0.72))
    pen.stroke(points, 5, _LINE)
    if len(points) <= _MOST_DOTS:
        for x, y in points:
            pen.disc(x, y, 6.5, _LINE)

    end = pen.at(*points[-1])
    end.disc(0, 0, 13, _GROUND)
    end.disc(0, 0, 10, GOLD)
    end.fill("M14 0 L26 -10 26 10", GOLD)
    tag = end.at(24 + tag_width / 2)
    tag.box(tag_width, _LAST_TEXT + 22, 12, GOLD)
    draw_text(tag, last, _LAST_TEXT, INK)
    return compact_png(canvas.finish())


def chances_chart(
    chances: Sequence[tuple[int, float]], marked: Sequence[int], biggest: int | None = None
) -> bytes:
    """`chances` are (move, chance from 0 to 1), in order, over two moves or more.

    Each of `marked` is the place of a point from which the line falls, and gets its number.
    The fall from `biggest` is gold, unless it is one of those.
    """
    first, last = chances[0][0], chances[-1][0]
    label_width = text_width("100", _LEVEL_TEXT)
    left, right = _MARGIN + label_width + 30, _WIDTH - _MARGIN - 16

    def y_of(chance: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * chance

    points = [(left + (right - left) * (x - first) / (last - first), y_of(y)) for x, y in chances]
    canvas = Canvas(_WIDTH, _HEIGHT, _GROUND)
    pen = canvas.pen
    pen.fill([(left, _BOTTOM), *points, (right, _BOTTOM)], mix(_GROUND, _LINE, 0.16))
    for mark in (0, 50, 100):
        y, x = y_of(mark / 100), _MARGIN + label_width - text_width(str(mark), _LEVEL_TEXT) / 2
        pen.at((left + right) / 2, y).box(right - left, 2, 0, (*PAPER, 44))
        draw_text(pen.at(x, y), str(mark), _LEVEL_TEXT, mix(_GROUND, PAPER, 0.72))
    pen.stroke(points, 5, _LINE)
    if biggest is not None:
        pen.stroke(points[biggest : biggest + 2], 7, GOLD)
    for place in marked:
        pen.stroke(points[place : place + 2], 7, mix(RED, PAPER, 0.2))
    free_from = 0.0
    for number, place in enumerate(marked, start=1):
        # Mistakes often come in a row, and their badges must not cover each other.
        x, y = points[place]
        x = min(max(x, free_from), _WIDTH - _BADGE * (2 * (len(marked) - number) + 1) - 4)
        badge, free_from = pen.at(x, max(y - _BADGE - 6, _BADGE + 2)), x + 2 * _BADGE
        badge.disc(0, 0, _BADGE, RED)
        draw_text(badge, str(number), _LEVEL_TEXT, PAPER)
    return compact_png(canvas.finish())
