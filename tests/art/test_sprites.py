import numpy as np
import pytest
from PIL import Image

from bot.art.colours import BLACK, EDGE, FELT, GOLD, PAPER, RED, TRAY
from bot.art.palette import indexed, to_image
from bot.art.sprites import Sprite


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
