"""The network's estimate of a position, for one seat."""

import math

from bot.ai import network
from bot.ai.features import describe
from bot.ai.knowledge import Knowledge
from bot.ai.network import LogOdds, Networks
from bot.engine import Card, Game, Outcome

SCORES: dict[Outcome, float] = {"win": 1.0, "draw": 0.5, "durak": 0.0}


def settled_score(game: Game, seat: int) -> float | None:
    """The seat's score, once nothing can change it."""
    if game.result:
        return SCORES[game.result.outcome(seat)]
    return None if game.rules.teams or seat in game.piles.playing else SCORES["win"]


def log_odds(
    game: Game, seat: int, held: tuple[Card, ...], networks: Networks | None = None
) -> LogOdds:
    """For an unsettled seat that has seen only the cards `held` and those shown to all."""
    knowledge, (crowd, duel) = Knowledge(game, seat, held), networks or network.load()
    return (duel if knowledge.duel else crowd).value(describe(knowledge))


def chance(odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(odds / 2)
