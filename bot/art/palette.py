"""One fixed palette for the table. Indexed pixels encode several times faster and smaller."""

import threading

from PIL import Image

from bot.art import colours as c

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
_COLOURS = dict.fromkeys(
    c.mix(start, end, step / (steps - 1)) for start, end, steps in _RAMPS for step in range(steps)
)


class _Palette(threading.local):
    """Pillow fills a look-up table inside the palette with the GIL released: one per thread."""

    def __init__(self) -> None:
        self.image = Image.new("P", (1, 1))
        self.image.putpalette([level for colour in _COLOURS for level in colour])


_palette = _Palette()


def indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_palette.image, dither=Image.Dither.NONE)
