"""The bot's pictures, as PNG bytes. Their only words are the players' names.

`courts` gives the letters of jack, queen, king and ace: "JQKA" or "ВДКТ".
Every function is pure and may be called from any thread.
"""
