"""Looks for a two-player endgame win against likely replies, where the solver proved none."""

import math
import random
from collections.abc import Hashable

from bot.ai import normal
from bot.ai.bitsets import BIT
from bot.engine import Game, Move

MAX_DEPTH = 150
"""The most moves in a line. It ends repeating lines well short of Python's recursion limit."""
_UNUSED = random.Random(0)


class Planner:
    """A depth-first search of one seat's moves, in which the other plays by rules of thumb."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._budget = 0
        self._known: dict[Hashable, bool] = {}

    def wins(self, start: Game, move: Move, budget: int) -> bool:
        """Whether a winning plan that starts with the move is found within `budget` moves."""
        self._budget = budget
        return self._wins(start, move, MAX_DEPTH)

    def _wins(self, before: Game, move: Move, depth: int) -> bool:
        self._budget -= 1
        if self._budget < 0 or not depth:
            return False
        now = before.play(before.waiting_for[0], move)
        if now.result:
            return now.result.outcome(self._seat) == "win"
        if now.bout.attacks:
            return self._wins_from(now, depth - 1)
        key = now.bout.lead, now.hands
        if key not in self._known:
            # A line that comes back to this position does not count as a win.
            self._known[key] = False
            self._known[key] = self._wins_from(now, depth - 1)
        return self._known[key]

    def _wins_from(self, now: Game, depth: int) -> bool:
        seat, trump = now.waiting_for[0], now.trump.suit
        moves = now.legal_moves(seat)
        if seat == self._seat:
            moves.sort(key=lambda move: BIT[trump][move.card] if move.card else math.inf)
        elif len(moves) > 1:
            moves = [normal.choose(now.view(seat), _UNUSED)]
        return any(self._wins(now, move, depth) for move in moves)
