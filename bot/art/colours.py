"""The colours that the pictures share."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

BLACK = (0, 0, 0)
PAPER = (252, 252, 248)
EDGE = (124, 128, 132)
INK = (24, 28, 36)
RED = (204, 24, 40)
GOLD = (244, 196, 76)
DARK_GOLD = (176, 120, 28)
BLUE = (36, 72, 148)
PALE_BLUE = (124, 160, 220)
FELT = (32, 128, 88)
DARK_FELT = (16, 84, 60)
TRAY = (12, 60, 44)
PALE_FELT = (92, 172, 132)
WOOD = (84, 48, 28)


def mix(start: Colour, end: Colour, share: float) -> tuple[int, int, int]:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start[:3], end[:3], strict=True))
    return red, green, blue
