"""`durak demo`: the real bot on a simulated Discord, played in the browser."""

from bot.demo.launch import play

__all__ = ["play"]
