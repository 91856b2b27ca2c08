"""The bot's pictures, as PNG bytes. They hold no words, so they serve every language.

`courts` gives the letters of jack, queen, king and ace: "JQKA" or "ВДКТ".
Every function is pure and may be called from any thread.
"""

from bot.art.chart import rating_chart
from bot.art.emoji import card_emoji, empty_slot_emoji
from bot.art.ending import ending_picture
from bot.art.table import bout_picture, table_picture

__all__ = [
    "bout_picture",
    "card_emoji",
    "empty_slot_emoji",
    "ending_picture",
    "rating_chart",
    "table_picture",
]
