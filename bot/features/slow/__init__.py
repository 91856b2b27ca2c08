"""Keeping up with several games at once: `/durak games`, and `Next game` on a hand."""
