"""The bot's own cards and fool, drawn as vectors for the page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from bot.art.cards import HEIGHT, WIDTH, draw_back, draw_face
from bot.art.colours import Colour
from bot.art.fool import draw_cap, draw_fool
from bot.art.glyphs import rank_sign
from bot.art.paths import Path
from bot.art.pen import Pen
from bot.art.suits import draw_suit
from bot.engine import SUITS, full_deck

_CARD = (-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
_SEAM = 3
"""Without an outline, the ground shows between the mirrored halves of a shape."""


@dataclass(frozen=True)
class VectorPen:
    shapes: list[str] = field(default_factory=list)
    transform: str = ""

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "VectorPen":
        moved = f"translate({x:g},{y:g})" * bool(x or y) + f"rotate({turn:g})" * bool(turn)
        return VectorPen(self.shapes, self.transform + moved + f"scale({scale:g})" * (scale != 1))

    def mirrored(self) -> "VectorPen":
        return VectorPen(self.shapes, self.transform + "scale(-1,1)")

    def fill(self, shape: str | Path, colour: Colour) -> None:
        ink, outline = _hex(colour), _outline(shape)
        seam = _SEAM if outline.startswith("M0 ") else 0
        self._add("path", d=outline + "Z", fill=ink, stroke=ink, stroke_width=seam)

    def stroke(self, shape: str | Path, width: float, colour: Colour) -> None:
        self._add("path", d=_outline(shape), fill="none", stroke=_hex(colour), stroke_width=width)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._add("circle", cx=x, cy=y, r=radius, fill=_hex(colour))

    def box(self, width: float, height: float, radius: float, colour: Colour) -> None:
        place = {"x": -width / 2, "y": -height / 2, "width": width, "height": height}
        self._add("rect", **place, rx=radius, fill=_hex(colour))

    def _add(self, tag: str, **attributes: object) -> None:
        attributes |= {"transform": self.transform} if self.transform else {}
        self.shapes.append(_element(tag, "", **attributes))


def sprites(courts: str) -> str:
    """One SVG with a symbol for each card, by its notation, and for the rest by name."""
    symbols = [
        _symbol(str(card), _CARD, partial(draw_face, card=card, sign=rank_sign(card, courts)))
        for card in full_deck(52)
    ]
    symbols += [
        _symbol(suit, (-54, -54, 108, 108), partial(draw_suit, suit=suit, size=100))
        for suit in SUITS
    ]
    symbols += [
        _symbol("back", _CARD, draw_back),
        _symbol("cap", (-150, -112, 300, 130), draw_cap),
        _symbol("fool", (-150, -112, 300, 250), draw_fool),
    ]
    return _element("svg", "".join(symbols), xmlns="http://www.w3.org/2000/svg")


def _symbol(name: str, box: tuple[float, ...], draw: Callable[[Pen], None]) -> str:
    draw(pen := VectorPen())
    rounded = {"stroke_linecap": "round", "stroke_linejoin": "round"}
    frame = " ".join(f"{number:g}" for number in box)
    return _element("symbol", "".join(pen.shapes), id=f"art-{name}", viewBox=frame, **rounded)


def _element(tag: str, content: str, /, **attributes: object) -> str:
    written = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def _outline(shape: str | Path) -> str:
    return shape if isinstance(shape, str) else "M" + " ".join(f"{x:g} {y:g}" for x, y in shape)


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
