"""Looks for a two-player endgame win against sensible replies, where none can be proved."""

from bot.ai.bits import COVERS, each
from bot.ai.habits import DONE, TAKE, counting, thrifty
from bot.ai.position import Position, Step

DEEPEST = 150
"""Moves. Ends lines that go in circles, well short of Python's recursion limit."""


class Planner:
    """Tries all of one seat's moves, but only the habitual ones for the other seat."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._budget = 0
        self._known: dict[tuple[int, ...], bool] = {}

    def wins(self, start: Position, step: Step, budget: int) -> bool:
        """Whether a winning plan that starts with the step is found within `budget` moves."""
        self._budget = budget
        return self._wins(start, step, DEEPEST)

    def _wins(self, before: Position, step: Step, depth: int) -> bool:
        self._budget -= 1
        if self._budget < 0 or not depth:
            return False
        now = before.dealt(before.hands, [])
        now.play(*step)
        if now.over:
            return now.score(self._seat) == 1
        if now.table:
            return self._wins_from(now, depth - 1)
        key = (now.lead, *now.hands)
        if key not in self._known:
            # Meeting this position again on the way down is no progress.
            self._known[key] = False
            self._known[key] = self._wins_from(now, depth - 1)
        return self._known[key]

    def _wins_from(self, now: Position, depth: int) -> bool:
        if now.turn == self._seat:
            return any(self._wins(now, step, depth) for step in _options(now))
        replies = dict.fromkeys([counting(now), thrifty(now)])
        return all(self._wins(now, step, depth) for step in replies)


def _options(now: Position) -> list[Step]:
    hand = now.hands[now.turn]
    if not now.table:
        return [("attack", card) for card in each(hand)]
    if now.turn != now.defender:
        return [*(("attack", card) for card in each(hand & now.matching)), DONE]
    covers = hand & COVERS[(now.unbeaten & -now.unbeaten).bit_length()]
    transfers = [("transfer", card) for card in each(now.transfers())]
    return [*transfers, *(("beat", card) for card in each(covers)), TAKE]
