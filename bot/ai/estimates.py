"""The network's estimate of a position, for one seat."""

import math

from bot.ai.features import describe, stack
from bot.ai.knowledge import Knowledge
from bot.ai.network import Network, load
from bot.engine import Card, Game, Outcome

SCORES: dict[Outcome, float] = {"win": 1.0, "draw": 0.5, "durak": 0.0}


def settled_score(game: Game, seat: int) -> float | None:
    """The seat's score, once nothing can change it."""
    if game.result:
        return SCORES[game.result.outcome(seat)]
    return None if game.rules.teams or seat in game.piles.playing else SCORES["win"]


def estimate(
    game: Game, seat: int, held: tuple[Card, ...], network: Network | None = None
) -> float:
    """The expected score of an unsettled seat that has seen only `held` and the cards shown."""
    knowledge = Knowledge(game, seat, held)
    odds = (network or load()).log_odds(describe(knowledge), stack(knowledge))
    return 0.5 + 0.5 * math.tanh(odds / 2)


def log_odds(chance: float) -> float:
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))
