"""One fixed palette for the table. Indexed pixels are several times faster to lay and encode."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.art import colours as c

Pixels = NDArray[np.uint8]

# Every pair of colours that meet at a smoothed edge or in a shadow, and the steps between them.
_RAMPS = (
    (c.FELT, c.DARK_FELT, 12),
    (c.DARK_FELT, c.TRAY, 3),
    (c.TRAY, c.BLACK, 5),
    (c.FELT, c.PALE_FELT, 5),
    (c.FELT, c.EDGE, 4),
    (c.DARK_FELT, c.EDGE, 4),
    (c.FELT, c.GOLD, 5),
    (c.DARK_FELT, c.GOLD, 5),
    (c.PAPER, c.INK, 12),
    (c.PAPER, c.RED, 7),
    (c.PAPER, c.BLUE, 5),
    (c.PAPER, c.DARK_GOLD, 4),
    (c.BLUE, c.PALE_BLUE, 4),
    (c.BLUE, c.BLACK, 6),
    (c.BLUE, c.GOLD, 4),
    (c.GOLD, c.INK, 4),
    (c.GOLD, c.DARK_GOLD, 3),
    (c.WOOD, c.DARK_GOLD, 3),
    (c.WOOD, c.BLACK, 3),
)
_STEPS = (c.mix(start, end, step / (n - 1)) for start, end, n in _RAMPS for step in range(n))
_PALETTE = np.array(list(dict.fromkeys(_STEPS)), np.uint8)


def indexed(image: Image.Image) -> Pixels:
    # A palette of its own each time, because Pillow writes into it with the GIL released.
    palette = to_image(np.zeros((1, 1), np.uint8))
    return np.array(image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE))


def to_image(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(_PALETTE.tobytes())
    return image


@cache
def blends() -> Pixels:
    """The index that comes of [alpha // 4, the index on top, the index underneath]."""
    alpha = np.linspace(0, 1, 64, dtype=np.float32).reshape(-1, 1, 1, 1)
    mixed = (_PALETTE[:, None] * alpha + _PALETTE * (1 - alpha)).round().astype(np.uint8)
    return indexed(Image.fromarray(mixed.reshape(64, -1, 3))).reshape(mixed.shape[:3])
