"""Whole games that can be replayed, for the tests that need more than their outcomes."""

import random
from functools import cache
from itertools import count

from bot.ai import choose_move
from bot.engine import Game, Rules, shuffled_deck
from bot.records.games import FinishedGame, Finisher, Turn
from bot.records.managing import Act, Who
from db import results
from tests.tables.builders import MONDAY, SERVER

ACT = Act(SERVER, MONDAY, Who(1, "Boss"))
COMPUTER = None
_numbers = count(1)


@cache
def _played(seats, teams, seed):
    rng, rules = random.Random(seed), Rules(deck=36 if seats > 4 else 24, teams=teams)
    deck = shuffled_deck(rules.deck, rng)
    game, turns = Game.deal(rules, seats, deck), []
    while not game.over:
        seat = game.waiting_for[0]
        turns.append(Turn(seat, choose_move(game.view(seat), "easy", rng)))
        game = game.play(seat, turns[-1].move)
    return tuple(deck), tuple(turns), game


def game(*users, teams=False, seed=0, outcomes=None, category="people", guild_id=SERVER):
    """`users` are ids, or COMPUTER. `outcomes` overrule the cards, as leaving does."""
    deck, turns, position = _played(len(users), teams, seed)
    outcomes = outcomes or [position.result.outcome(seat) for seat in range(len(users))]
    players = tuple(
        Finisher(user, f"P{user}" if user else "Fox", None if user else "easy", outcome)
        for user, outcome in zip(users, outcomes, strict=True)
    )
    return FinishedGame(
        "t", next(_numbers), guild_id, "played", players, deck, turns, position, category
    )


def beats(winner, loser, **options):
    return game(winner, loser, outcomes=("win", "durak"), **options)


async def store(database, *games, now=MONDAY, extra_scope=None):
    for each in games:
        recorded = await results.recording(database, each, now, extra_scope)
        await database.write(*recorded.statements)
