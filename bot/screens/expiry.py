"""The warning on a message whose token is about to expire, after which it cannot be edited."""

from bot.screens import buttons
from bot.screens.layout import Accent, Layout, layout, row
from bot.screens.translator import Translator


def board(say: Translator, drawn: Layout) -> Layout:
    text = say("This board has stopped updating. A player can wake it with **My hand**.")
    return _warned(text, drawn)


def hand(say: Translator, drawn: Layout) -> Layout:
    return _warned(say("This hand has stopped updating. Tap **Refresh** to wake it."), drawn)


def panel(say: Translator, drawn: Layout, table_id: str) -> Layout:
    """A lobby's panel has no Refresh of its own, and will miss the deal without one."""
    return hand(say, layout(*drawn.parts, row(buttons.refresh(say, table_id))))


def _warned(text: str, drawn: Layout) -> Layout:
    return layout(f"💤 {text}", *drawn.parts, accent=Accent.WAITING)
