"""Which moves a person would think of, and in what order."""

import math
import random

from bot.ai import normal
from bot.ai.analysis import Choice
from bot.ai.heuristics import TRUMP_PREMIUM, cost
from bot.engine import DONE, TAKE, PlayerView

TRANSFER_BONUS = 5
"""How many ranks higher a person will go to pass the attack on."""


def likeliest_first(view: PlayerView) -> list[Choice]:
    """What the lesson teaches, which is how `normal` plays; then the rest, cheapest first."""
    choices: list[Choice] = [*view.legal_moves]
    taught: Choice = normal.choose(view, random.Random(0))
    if view.seat not in view.waiting_for:
        choices.append(None)
        taught = None if taught == DONE else taught
    return sorted(choices, key=lambda choice: (choice != taught, _price(view, choice)))


def likeliest_other(move: Choice, likely: list[Choice]) -> Choice:
    """What a person would do instead. `likely` is as `likeliest_first` gives it."""

    def remoteness(other: Choice) -> int:
        if not (move and move.card and other and other.card and move.kind == other.kind):
            return 0
        if move.target is not other.target:
            return 2  # Both covers have to be made, in either order.
        # The other card of a pair is hardly another move, unless it is the one taught.
        return move.kind != "beat" and move.card.rank == other.card.rank and other != likely[0]

    return min((other for other in likely if other != move), key=remoteness)


def _price(view: PlayerView, choice: Choice) -> float:
    if choice == TAKE:
        # Early on, people take rather than spend a high trump.
        return TRUMP_PREMIUM + normal.TEN - 0.5 if view.stock > normal.LONG_STOCK else math.inf
    if choice is None or choice.card is None or choice.kind == "show":
        return 0
    return cost(view, choice.card) - TRANSFER_BONUS * (choice.kind == "transfer")
