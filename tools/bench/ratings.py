"""Whether the ranking finds the stronger player. docs/results.md has the method."""

import argparse
import random
import time
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from statistics import mean

from bot.ai import Level, choose_move
from bot.engine import Game, Rules, shuffled_deck
from bot.records import standings
from bot.records.games import FinishedGame, Finisher
from bot.records.standings import EVERYWHERE, Ledger, Standing

Player = tuple[Level, float]
"""A level, and the share of its moves that `easy` makes instead."""

EASY: Player = ("easy", 0)
CARELESS: Player = ("normal", 0.2)
NORMAL: Player = ("normal", 0)
HARD: Player = ("hard", 0)
CLUB = (HARD, NORMAL, NORMAL, NORMAL, EASY, EASY, EASY, EASY)
RUNS = 100
POOL, HARD_POOL = 200, 30
"""The games played for each line-up. Runs draw from them, as `hard` is too slow to play each."""


def _play(players: Sequence[Player], rng: random.Random) -> Game:
    game = Game.deal(Rules(), len(players), shuffled_deck(36, rng))
    while not game.over:
        seat = game.waiting_for[0]
        level, slips = players[seat]
        move = choose_move(game.view(seat), "easy" if rng.random() < slips else level, rng)
        assert move is not None
        game = game.play(seat, move)
    return game


@cache
def _pool(line_up: tuple[Player, ...]) -> list[tuple[list[Player], Game]]:
    rng = random.Random(str(line_up))
    count = HARD_POOL if HARD in line_up else POOL
    seatings = [rng.sample(line_up, len(line_up)) for _ in range(count)]
    return [(seated, _play(seated, rng)) for seated in seatings]


def _draw(members: dict[int, Player], rng: random.Random) -> FinishedGame:
    """A game between these members, given by user id."""
    seated, game = rng.choice(_pool(tuple(sorted(members.values()))))
    assert game.result is not None
    waiting, players = rng.sample(list(members), len(members)), []
    for seat, player in enumerate(seated):
        waiting.remove(user_id := next(u for u in waiting if members[u] == player))
        players.append(Finisher(user_id, "", None, game.result.outcome(seat)))
    return FinishedGame("", 1, None, "played", tuple(players), (), (), game, "people")


def _season(
    club: Sequence[Player], sizes: Sequence[int], games: int, rng: random.Random
) -> list[Standing]:
    """Each member's standing once they have played about this many games."""
    members, ledger = list(enumerate(club, start=1)), Ledger({}, {})
    for _ in range(round(games * len(club) / mean(sizes))):
        game = _draw(dict(rng.sample(members, rng.choice(sizes))), rng)
        changed = standings.updated(game, ledger, 0)
        ledger.standings.update(changed.standings)
        ledger.pairs.update(changed.pairs)
    return [ledger.standings.get((u, EVERYWHERE, "people"), Standing()) for u, _ in members]


def _club(sizes: Sequence[int], games: int) -> str:
    rng = random.Random(games)
    runs = [[s.rating for s in _season(CLUB, sizes, games, rng)] for _ in range(RUNS)]
    unequal = [(a, b) for a, b in combinations(range(len(CLUB)), 2) if CLUB[a] != CLUB[b]]
    ordered = mean(run[a] > run[b] for run in runs for a, b in unequal)
    first = mean(run[0] > max(run[1:]) for run in runs)
    averages = ", ".join(
        f"{level} {mean(run[n] for run in runs for n, p in enumerate(CLUB) if p[0] == level):.0f}"
        for level in dict.fromkeys(level for level, _ in CLUB)
    )
    return f"{ordered:.0%} of unequal pairs in order, hard first in {first:.0%}; {averages}"


def _friends(pair: tuple[Player, Player], games: int) -> str:
    rng = random.Random(games)
    runs = [_season(pair, [2], games, rng) for _ in range(RUNS)]
    share = sum(a.wins for a, _ in runs) / sum(a.wins + b.wins for a, b in runs)
    ahead = mean(a.rating > b.rating for a, b in runs)
    by_wins = mean(a.wins > b.wins for a, b in runs)
    return f"wins {share:.0%}, is rated higher in {ahead:.0%}, has more wins in {by_wins:.0%}"


async def ratings(options: argparse.Namespace) -> None:
    began = time.process_time()
    for name, sizes in (("duels", [2]), ("four seats", [4])):
        for games in (10, 30):
            print(f"  club, {name}, {games} games each: {_club(sizes, games)}", flush=True)
    for name, pair in (
        ("hard and normal", (HARD, NORMAL)),
        ("normal and easy", (NORMAL, EASY)),
        ("normal and careless", (NORMAL, CARELESS)),
    ):
        for games in (10, 30):
            print(f"  {name}, {games} games: the stronger {_friends(pair, games)}", flush=True)
    print(f"  {time.process_time() - began:.0f} s of CPU")
