"""How kind the cards were."""

import random
from collections.abc import Iterable
from statistics import fmean

from bot.ai.estimates import estimate
from bot.engine import Card, Game

OTHER_DRAWS = 24


def luck_of_draw(game: Game, seat: int, pile: Iterable[Card], rng: random.Random) -> float:
    """How much better the seat's new cards are than others that `pile` might have given it.

    `pile` is what has just been dealt or drawn from. Cards that others held already stay where
    they are: players keep their best, so mixing those in would make everyone look unlucky.
    """
    loose = frozenset(pile) - {game.trump}
    if loose.isdisjoint(game.hands[seat]) or game.over:
        return 0.0
    others = [_reshuffled(game, loose, rng) for _ in range(OTHER_DRAWS)]
    real, *imagined = [estimate(g, seat, g.hands[seat]) for g in (game, *others)]
    return real - fmean(imagined)


def luck_of_deal(start: Game, seat: int, rng: random.Random) -> float:
    deck = [card for place in (*start.hands, start.piles.stock) for card in place]
    return luck_of_draw(start, seat, deck, rng)


def _reshuffled(game: Game, loose: frozenset[Card], rng: random.Random) -> Game:
    cards = rng.sample(sorted(loose), len(loose))
    places = [*game.hands, game.piles.stock]
    *hands, stock = [tuple(cards.pop() if c in loose else c for c in place) for place in places]
    return game._replace(hands=tuple(hands), piles=game.piles._replace(stock=stock))
