"""`hard`'s evaluation: scores a position between bouts, while there is still a stock."""

import math
from functools import cache
from typing import NamedTuple

from bot.ai.bitsets import PLAIN, PLAIN_SUITS, RANK, TRUMPS, each
from bot.ai.position import Position
from bot.engine import HAND_SIZE, PlayerView, team_of


class Weights(NamedTuple):
    """What each feature adds to a hand's strength. Height runs from -1 (lowest rank) to 1 (ace)."""

    plain: float
    plain_height: float
    plain_height_squared: float
    trump: float
    trump_height: float
    pair: float
    """For each plain card beyond the first of its rank."""
    plain_suit: float
    log_size: float
    lead: float
    defender: float
    """Only with three or more players."""
    any_trump: float


Anchors = tuple[Weights, Weights, Weights]
"""For an empty, a half and a full stock."""

# Fitted by evolutionary search on the score of whole games; tools/tune_hard.py refits them.
TWO_SEATS = (
    Weights(-0.81, 0.98, -0.08, 1.22, -0.13, 0.46, 0.44, 0.68, 1.65, 0.0, 0.68),
    Weights(-0.13, 0.38, 0.12, 1.26, 0.09, 0.13, 0.14, 1.01, -0.78, 0.0, 0.12),
    Weights(0.67, 0.29, 0.01, 1.25, -0.13, 0.02, 0.04, 2.31, -1.61, 0.0, 0.92),
)
MORE_SEATS = (
    Weights(-0.49, 0.49, -0.17, 1.47, -0.25, 0.39, 0.11, 0.12, 1.09, -0.53, 0.63),
    Weights(-0.32, 0.47, -0.02, 1.34, 0.12, 0.05, -0.19, 1.24, 0.44, -0.21, 0.09),
    Weights(0.30, 0.35, 0.09, 1.02, 0.25, -0.22, 0.03, 0.67, -0.82, 0.89, 0.67),
)


class Evaluator:
    """Estimates one seat's chance of not being the durak, from a weighted score of each hand."""

    def __init__(self, view: PlayerView, anchors: Anchors | None = None) -> None:
        self._seat = view.seat
        self._anchors = anchors or (TWO_SEATS if len(view.playing) == 2 else MORE_SEATS)
        self._full_stock = view.rules.deck - 2 * HAND_SIZE
        half = (view.rules.deck / 4 - 1) / 2
        self._heights = [(rank - 14) / half + 1 for rank in RANK]
        self._weights_for = cache(self._interpolated)

    def evaluate(self, now: Position) -> float:
        """The seat's chance, from 0 to 1."""
        weights = self._weights_for(len(now.stock))
        risks = {}
        for seat in now.playing:
            strength = self._strength(now.hands[seat], weights)
            if seat == now.lead:
                strength += weights.lead
            elif seat == now.defender:
                strength += weights.defender
            risks[seat] = math.exp(-strength)
        team = team_of(self._seat, len(now.hands)) if now.rules.teams else (self._seat,)
        return 1 - sum(risks[seat] for seat in team) / sum(risks.values())

    def _interpolated(self, stock: int) -> Weights:
        """Between the weights for an empty, a half and a full stock."""
        empty, half, full = self._anchors
        share = 2 * stock / self._full_stock - 1
        end = full if share > 0 else empty
        return Weights(*(a + (b - a) * abs(share) for a, b in zip(half, end, strict=True)))

    def _strength(self, hand: int, weights: Weights) -> float:
        strength = weights.log_size * math.log(hand.bit_count())
        ranks = set()
        for card in each(hand & PLAIN):
            place = card.bit_length()
            height = self._heights[place]
            strength += weights.plain
            strength += height * (weights.plain_height + height * weights.plain_height_squared)
            if RANK[place] in ranks:
                strength += weights.pair
            ranks.add(RANK[place])
        for card in each(hand & TRUMPS):
            strength += weights.trump + weights.trump_height * self._heights[card.bit_length()]
        for suit in PLAIN_SUITS:
            if hand & suit:
                strength += weights.plain_suit
        return strength + weights.any_trump * bool(hand & TRUMPS)
