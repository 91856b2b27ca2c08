"""The difficulty levels, and `choose_move`, which plays at any of them."""

import random
from collections.abc import Callable
from typing import Literal

from bot.ai import easy, expert, hard, normal
from bot.engine import Move, PlayerView

Level = Literal["easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")

_PLAYERS: dict[Level, Callable[[PlayerView, random.Random], Move]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
    "expert": expert.choose,
}


def has_choice(view: PlayerView) -> bool:
    """The table waits for this seat, and it has more than one move."""
    return view.seat in view.waiting_for and len(view.legal_moves) > 1


def choose_move(view: PlayerView, level: Level, rng: random.Random) -> Move | None:
    """The level's move, or None to wait. A seat that the table waits for always gets a move."""
    if level not in LEVELS:
        raise ValueError(f"no level {level!r}; choose from {', '.join(LEVELS)}")
    if has_choice(view):
        return _PLAYERS[level](view, rng)
    # A throw-in can wait until the defender has answered, when more is known.
    return view.legal_moves[0] if view.seat in view.waiting_for else None
