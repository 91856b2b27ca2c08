"""How kind the cards were."""

import random
from statistics import fmean

from bot.ai.estimates import chance, log_odds
from bot.engine import Card, Game

OTHER_DRAWS = 24


def luck_of_draw(game: Game, seat: int, held: tuple[Card, ...], rng: random.Random) -> float:
    """How much better the seat's new cards are than others that it might have drawn instead."""
    fixed = game.piles.seen.union(held)
    if fixed.issuperset(game.hands[seat]) or game.over:
        return 0.0
    others = [_reshuffled(game, fixed, rng) for _ in range(OTHER_DRAWS)]
    real, *imagined = [chance(log_odds(g, seat, g.hands[seat]).own_games) for g in (game, *others)]
    return real - fmean(imagined)


def _reshuffled(game: Game, fixed: frozenset[Card], rng: random.Random) -> Game:
    places = [*game.hands, game.piles.stock]
    hidden = sorted(card for place in places for card in place if card not in fixed)
    rng.shuffle(hidden)
    *hands, stock = [tuple(c if c in fixed else hidden.pop() for c in place) for place in places]
    return game._replace(hands=tuple(hands), piles=game.piles._replace(stock=stock))
