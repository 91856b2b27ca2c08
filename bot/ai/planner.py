"""Looks for a two-player endgame win against likely replies, where the solver proved none."""

from collections.abc import Callable, Sequence

from bot.ai.position import Position, Step
from bot.ai.rollout_policy import cheapest_step, counting_step

Policy = Callable[[Position], Step]

LIKELY_REPLIES = (counting_step, cheapest_step)
MAX_DEPTH = 150
"""The most moves in a line. It ends repeating lines well short of Python's recursion limit."""


class Planner:
    """A depth-first search of one seat's moves, in which the other follows any of some policies."""

    def __init__(self, seat: int, policies: Sequence[Policy] = LIKELY_REPLIES) -> None:
        self._seat = seat
        self._policies = policies
        self._budget = 0
        self._known: dict[tuple[int, ...], bool] = {}

    def wins(self, start: Position, step: Step, budget: int) -> bool:
        """Whether a winning plan that starts with the step is found within `budget` moves."""
        self._budget = budget
        return self._wins(start, step, MAX_DEPTH)

    def _wins(self, before: Position, step: Step, depth: int) -> bool:
        self._budget -= 1
        if self._budget < 0 or not depth:
            return False
        now = before.copy_with(before.hands, [])
        now.play(*step)
        if now.over:
            return now.score(self._seat) == 1
        if now.table:
            return self._wins_from(now, depth - 1)
        key = (now.lead, *now.hands)
        if key not in self._known:
            # A line that comes back to this position does not count as a win.
            self._known[key] = False
            self._known[key] = self._wins_from(now, depth - 1)
        return self._known[key]

    def _wins_from(self, now: Position, depth: int) -> bool:
        if now.turn == self._seat:
            return any(self._wins(now, step, depth) for step in now.legal_steps())
        replies = dict.fromkeys(policy(now) for policy in self._policies)
        return all(self._wins(now, step, depth) for step in replies)
