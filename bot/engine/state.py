"""The data of a game. `referee` reads it, and `Game` adds the methods that play on it."""

from typing import NamedTuple

from bot.engine.bout import Bout
from bot.engine.cards import Card
from bot.engine.result import Result
from bot.engine.rules import Rules


class Piles(NamedTuple):
    """The stock, the discard pile, and the rest of what carries over from bout to bout."""

    stock: tuple[Card, ...]
    discard: tuple[Card, ...]
    playing: tuple[int, ...]
    """The seats still in."""
    seen: frozenset[Card]
    """Cards that everyone saw go into a hand, and the trump card."""
    quiet_bouts: int = 0
    """Bouts in a row that count toward the stall rule."""
    last_bout: Bout | None = None
    went_out: tuple[tuple[int, ...], ...] = ()
    """The seats that are out, first out first. Those who went out in one bout are grouped."""


class GameState(NamedTuple):
    """Every field of a game, hidden cards included."""

    rules: Rules
    trump: Card
    hands: tuple[tuple[Card, ...], ...]
    bout: Bout
    piles: Piles
    result: Result | None = None
