"""Looking at a PNG the way a player's screen does."""

from io import BytesIO

from PIL import Image, ImageChops

Box = tuple[int, int, int, int]


def opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png), formats=["PNG"])


def grey(png: bytes, width: int) -> Image.Image:
    image = opened(png).convert("RGBA").convert("L")
    return image.resize((width, image.height * width // image.width), Image.Resampling.LANCZOS)


def differing(one: Image.Image, other: Image.Image) -> int:
    """How many pixels of two grey pictures differ plainly."""
    return sum(ImageChops.difference(one, other).histogram()[64:])


def paper(png: bytes) -> Box:
    """The box round everything that is as white as a card."""
    box = opened(png).convert("L").point([0] * 240 + [255] * 16).getbbox()
    assert box is not None
    return box


def margin(png: bytes) -> int:
    """The least distance from a card to the picture's edge."""
    left, top, right, bottom = paper(png)
    width, height = opened(png).size
    return min(left, top, width - right, height - bottom)
