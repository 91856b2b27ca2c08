"""The warning on a message whose token is about to expire, after which it cannot be edited."""

from bot.screens.ids import tap_id
from bot.screens.layout import Accent, Button, Layout, Row, layout, row
from bot.screens.translator import Translator

_GIVE_WAY = tap_id("page", ""), tap_id("hand", "")


def board(say: Translator, drawn: Layout) -> Layout:
    text = say("This board has stopped updating. A player can wake it with **My hand**.")
    return _warned(text, drawn)


def private(say: Translator, drawn: Layout, refresh: Button) -> Layout:
    """Refresh takes the place of a hand's More, and on other screens goes first: nothing moves."""
    text = say("This hand has stopped updating. Tap **Refresh** to wake it.")
    *above, last = drawn.parts
    if isinstance(last, Row) and last.buttons[-1].id.startswith(_GIVE_WAY):
        return _warned(text, layout(*above, row(*last.buttons[:-1], refresh)))
    has_one = any(isinstance(part, Row) and refresh in part.buttons for part in drawn.parts)
    return _warned(text, layout(None if has_one else row(refresh), *drawn.parts))


def _warned(text: str, drawn: Layout) -> Layout:
    return layout(f"💤 {text}", *drawn.parts, accent=Accent.WAITING)
