"""The history and its replays at their fullest."""

import random
from functools import cache
from itertools import product

from bot.engine import TAKE, Game, shuffled_deck
from bot.records.deals import Proof
from bot.records.games import Finisher, PastGame, Turn
from bot.records.queries import PAGE
from bot.screens import history, proof
from tests.screens.worst_cases import (
    ADDED,
    BIG,
    HUGE,
    ME,
    NOW,
    PEOPLE,
    SNOWFLAKE,
)


@cache
def hoarders_game():
    """Nobody beats anything, so the whole deck ends up in the hands."""
    rng = random.Random(1)
    deck = shuffled_deck(52, rng)
    positions, turns = [Game.deal(BIG, 6, deck)], []
    while not (game := positions[-1]).over:
        seat = game.waiting_for[0]
        moves = game.legal_moves(seat)
        turns.append(Turn(seat, TAKE if TAKE in moves else rng.choice(moves), stand_in=True))
        positions.append(game.play(seat, turns[-1].move))
    seats = (
        Finisher(s.user_id, s.name, None, game.result.outcome(n), 0) for n, s in enumerate(PEOPLE)
    )
    full = [n for n, position in enumerate(positions) if not position.piles.stock]
    fullest = max(full, key=lambda n: len(positions[n].piles.last_bout.cards))
    dealt_by = Proof("0" * 32, str(SNOWFLAKE), redeals=999)
    past = PastGame(HUGE, NOW, BIG, tuple(seats), tuple(deck), tuple(turns), "played", dealt_by)
    return past, (0, fullest, fullest + 1, len(turns))


def histories(say):
    past, steps = hoarders_game()
    for step in steps:
        yield f"replay, move {step}", history.replay(say, past, step, HUGE, ADDED)
    for ending in ("conceded", "deserted", "stopped", "unreachable"):
        cut_short = past._replace(ending=ending, turns=past.turns[:9])
        yield f"replay, {ending}", history.replay(say, cut_short, 9, HUGE, ADDED)
    yield "check the deal", proof.check(say, past, ADDED)
    yield "nothing to check", proof.check(say, past._replace(proof=None), ADDED)
    forgotten = Finisher(None, "", None, "win")
    for outcome, others in product(("win", "durak", "draw", None), (past.seats[0], forgotten)):
        seats = (past.seats[0]._replace(outcome=outcome), *[others._replace(user_id=None)] * 5)
        games = [past._replace(id=HUGE + n, seats=seats) for n in range(PAGE + 1)]
        yield f"history, {outcome}", history.history(say, games, ME, HUGE, ADDED)
    yield "no history", history.history(say, [], ME, 0, ADDED)


FAMILIES = (histories,)
