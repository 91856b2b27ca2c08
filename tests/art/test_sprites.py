import numpy as np
import pytest
from PIL import Image

from bot.art.colours import BLACK, EDGE, FELT, GOLD, PAPER, RED, TRAY
from bot.art.palette import indexed, to_image, to_png
from bot.art.sprites import Sprite
from tests.art.pictures import opened


@pytest.mark.parametrize(
    ("ink", "ground"), [(BLACK, TRAY), (EDGE, PAPER), (GOLD, FELT), (RED, PAPER), (FELT, GOLD)]
)
def test_a_sprite_blends_as_it_would_in_full_colour(ink, ground):
    fading = Image.new("RGBA", (256, 256), ink)
    fading.putalpha(Image.linear_gradient("L"))
    expected = Image.new("RGB", (300, 280), ground)
    table = indexed(expected)
    expected.paste(fading, (30, 10), fading)
    Sprite(fading).lay(table, 158, 138)
    error = np.array(to_image(table).convert("RGB"), int) - np.array(expected)
    assert abs(error).max() < 32  # half a step of the palette


def test_a_png_holds_the_pixels_that_it_was_given():
    pixels = indexed(Image.radial_gradient("L").crop((0, 0, 201, 90)))
    opened(to_png(pixels)).verify()
    assert opened(to_png(pixels)).convert("RGB") == to_image(pixels).convert("RGB")
