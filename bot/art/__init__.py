"""The bot's pictures, as PNG bytes. They hold no words, so they serve every language.

`courts` gives the letters of jack, queen, king and ace: "JQKA" or "ВДКТ".
Every function is pure and may be called from any thread.
"""
