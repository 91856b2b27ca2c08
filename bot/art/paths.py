"""Outlines as lists of points."""

import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

Point = tuple[float, float]
Path = Sequence[Point]

_CURVE_STEPS = [step / 14 for step in range(1, 15)]


@cache
def trace(outline: str) -> tuple[Path, ...]:
    """The paths of an outline written with SVG's absolute M, L, Q and C commands."""
    paths: list[list[Point]] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]*)", outline):
        numbers = [float(number) for number in arguments.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            paths.append(points)
        elif command == "L":
            paths[-1] += points
        else:
            paths[-1] += [_along([paths[-1][-1], *points], t) for t in _CURVE_STEPS]
    return tuple(map(tuple, paths))


def _along(controls: Path, t: float) -> Point:
    while len(controls) > 1:
        controls = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(controls)]
    return controls[0]


def polar(radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def rounded_box(width: float, height: float, radius: float) -> Path:
    """A closed path round the origin."""
    x, y = width / 2 - radius, height / 2 - radius
    points = [
        (corner_x + dx, corner_y + dy)
        for quarter, (corner_x, corner_y) in enumerate([(x, -y), (x, y), (-x, y), (-x, -y)])
        for dx, dy in (polar(radius, quarter * 90 + step) for step in range(0, 91, 10))
    ]
    return [*points, points[0]]
