"""One fixed palette for the table. Indexed pixels are several times faster to lay and encode."""

import struct
from functools import cache

import numpy as np
from isal import isal_zlib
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
_COLOURS: list[c.Colour] = list(dict.fromkeys(_STEPS))
_PALETTE = np.array(_COLOURS, np.uint8)


def indexed(image: Image.Image) -> Pixels:
    # A palette of its own each time, because Pillow writes into it with the GIL released.
    palette = to_image(np.zeros((1, 1), np.uint8))
    return np.array(image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE))


def to_image(pixels: Pixels) -> Image.Image:
    image = Image.fromarray(pixels)
    image.putpalette(_PALETTE.tobytes())
    return image


def to_png(pixels: Pixels) -> bytes:
    """Pillow takes five times as long over a file of the same size, and cannot use ISA-L."""
    height, width = pixels.shape
    rows = np.pad(pixels, ((0, 0), (1, 0)))  # Each starts with its filter, and 0 is none.
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", width, height, 8, 3),  # 8 bits, from a palette
        b"PLTE" + _PALETTE.tobytes(),
        b"IDAT" + isal_zlib.compress(rows.data, 1),
        b"IEND",
    )
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, isal_zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@cache
def blends() -> Pixels:
    """The index that comes of [alpha // 4, the index on top, the index underneath]."""
    alpha = np.linspace(0, 1, 64, dtype=np.float32).reshape(-1, 1, 1, 1)
    mixed = (_PALETTE[:, None] * alpha + _PALETTE * (1 - alpha)).round().astype(np.uint8)
    return indexed(Image.fromarray(mixed.reshape(64, -1, 3))).reshape(mixed.shape[:3])


def write(table: Pixels, ink: Pixels, x: float, y: float, colour: c.Colour) -> None:
    """Lay `ink`, which is each pixel's share of the colour from 0 to 255, centred on (x, y)."""
    height, width = ink.shape
    patch = table[round(y) - height // 2 :, round(x) - width // 2 :][:height, :width]
    patch[:] = blends()[ink // 4, _COLOURS.index(colour), patch]
