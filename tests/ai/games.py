"""Seeded games and set positions for the computer players' tests."""

import itertools
import random
from collections.abc import Iterator

from bot.ai import choose_move
from bot.engine import Card, Game, Move, Rules, full_deck, shuffled_deck
from bot.engine.rules import OPTIONS

ALL_RULES = [Rules(*values) for values in itertools.product(*OPTIONS.values())]  # type: ignore[arg-type]
ALL_TABLES = [(rules, seats) for rules in ALL_RULES for seats in rules.seat_counts]


def random_play(game: Game, rng: random.Random) -> Iterator[Game]:
    """Each position of a game of sensible and random moves, early throw-ins among them."""
    while not game.over:
        yield game
        seat = rng.choice(game.waiting_for)
        if rng.random() < 0.4:
            seats = [seat for seat in game.piles.playing if game.legal_moves(seat)]
            seat = rng.choice(seats)
            move: Move | None = rng.choice(game.legal_moves(seat))
        else:
            move = choose_move(game.view(seat), "normal", rng)
        assert move is not None
        game = game.play(seat, move)


def positions(rules: Rules, seats: int, rng: random.Random) -> list[Game]:
    return list(random_play(Game.deal(rules, seats, shuffled_deck(rules.deck, rng)), rng))


def endgame(rules: Rules, cards: int, rng: random.Random) -> Game:
    """Two hands and no stock, from few ranks so that throw-ins and transfers abound."""
    dealt = rng.sample(full_deck(min(rules.deck, max(12, 2 * cards))), cards)
    cut = rng.randint(cards // 3, cards - cards // 3)
    return Game.arrange(rules, [dealt[:cut], dealt[cut:]], [], Card.parse("AH"), bout=9)


def arrange(*hands: str, stock: str = "", moves: str = "", rules: Rules | None = None) -> Game:
    """Hearts are trump and seat 0 leads. Each of `moves` is made by the first seat waited for."""
    pile = Card.parse_all(stock)
    trump = pile[-1] if pile else Card.parse("6H")
    game = Game.arrange(rules or Rules(), [Card.parse_all(hand) for hand in hands], pile, trump)
    for move in filter(None, moves.split(",")):
        game = game.play(game.waiting_for[0], Move.parse(move))
    return game
