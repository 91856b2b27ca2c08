"""Random play through the engine's public API."""

import random
import time

from bot.engine import PRESETS, Game, shuffled_deck

GAMES = 2000


async def engine(_):
    for preset, seats in (("throw-in", 2), ("throw-in", 4), ("transfer", 2), ("orderly", 6)):
        rules, rng, moves = PRESETS[preset], random.Random(1), 0
        began = time.process_time()
        for _ in range(GAMES):
            game = Game.deal(rules, seats, shuffled_deck(rules.deck, rng))
            while not game.over:
                seat = rng.choice(game.waiting_for)
                game = game.play(seat, rng.choice(game.legal_moves(seat)))
                moves += 1
        rate = moves / (time.process_time() - began)
        print(f"  {preset}, {seats} seats: {rate:,.0f} moves a second")
