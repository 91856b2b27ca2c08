"""Smooth vector drawing. Pillow does not antialias shapes, so we draw large and shrink."""

import cmath
import math
from dataclasses import dataclass
from io import BytesIO
from typing import Protocol

from PIL import Image, ImageDraw

from bot.art.colours import Colour
from bot.art.paths import Path, Point, rounded_box, trace

_OVERSAMPLE = 3


class Pen(Protocol):
    """Draws in its own coordinates, which `at` moves, scales and turns."""

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Pen":
        """A pen with its origin at (x, y), turned clockwise by `turn` degrees."""

    def mirrored(self) -> "Pen": ...

    def fill(self, shape: str | Path, colour: Colour) -> None: ...

    def stroke(self, shape: str | Path, width: float, colour: Colour) -> None:
        """A line with round ends and joints."""

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None: ...

    def box(self, width: float, height: float, radius: float, colour: Colour) -> None:
        """A rounded rectangle, centred on the origin."""


@dataclass(frozen=True, slots=True)
class PixelPen:
    image: Image.Image
    origin: complex
    unit: complex
    flip: int = 1

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Pen":
        unit = self.unit * cmath.rect(scale, math.radians(turn * self.flip))
        return PixelPen(self.image, complex(*self._place(x, y)), unit, self.flip)

    def mirrored(self) -> "Pen":
        return PixelPen(self.image, self.origin, self.unit, -self.flip)

    def fill(self, shape: str | Path, colour: Colour) -> None:
        for points in self._paths(shape):
            self._draw(colour).polygon(points, colour)

    def stroke(self, shape: str | Path, width: float, colour: Colour) -> None:
        draw, pixels = self._draw(colour), max(1, round(width * abs(self.unit)))
        for points in self._paths(shape):
            draw.line(points, colour, pixels)
            for point in points:
                draw.circle(point, (pixels - 1) / 2, colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw(colour).circle(self._place(x, y), radius * abs(self.unit), colour)

    def box(self, width: float, height: float, radius: float, colour: Colour) -> None:
        self.fill(rounded_box(width, height, radius), colour)

    def _draw(self, colour: Colour) -> ImageDraw.ImageDraw:
        # Blending is slow, even for a colour that hides what is under it.
        return ImageDraw.Draw(self.image, "RGBA" if len(colour) == 4 else None)

    def _place(self, x: float, y: float) -> Point:
        point = self.origin + complex(x * self.flip, y) * self.unit
        return round(point.real), round(point.imag)

    def _paths(self, shape: str | Path) -> list[Path]:
        paths = trace(shape) if isinstance(shape, str) else [shape]
        return [[self._place(x, y) for x, y in path] for path in paths]


class Canvas:
    """Transparent without a `ground`. On a ground, translucent colours blend."""

    def __init__(self, width: int, height: int, ground: Colour | Image.Image | None = None) -> None:
        size = (width * _OVERSAMPLE, height * _OVERSAMPLE)
        if isinstance(ground, Image.Image):
            self._image = ground.resize(size, Image.Resampling.NEAREST)
        else:
            self._image = Image.new("RGB", size, ground) if ground else Image.new("RGBA", size)
        self.pen: Pen = PixelPen(self._image, -0.5 - 0.5j, _OVERSAMPLE)

    def finish(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLE)


def png(image: Image.Image, effort: int = 6) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=effort)
    return file.getvalue()


def compact_png(image: Image.Image) -> bytes:
    """In 256 colours, which flat shapes do not outgrow."""
    return png(image.quantize(method=Image.Quantize.FASTOCTREE), effort=4)
