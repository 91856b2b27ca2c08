"""Seating a round: everyone plays, like scores meet, and nobody meets twice if it can be helped."""

import math
import random
from collections import Counter
from itertools import accumulate, pairwise, permutations

from bot.features.tournaments.standings import standings
from bot.features.tournaments.tournament import Tournament

REPEAT, SAME_SIZE = 1000, 12
"""What a second meeting costs, and a second turn at the bigger tables, where it is easier not to
be the durak. A gap of points between two people costs its square."""
TRIES = 6
"""Fresh starts, for a small field in which swapping two people at a time can get stuck."""
SMALL_FIELD = 16


def table_sizes(players: int, seats: int) -> list[int]:
    """As few tables as will do, of nearly one size. An odd one out makes a duel a three."""
    tables = min(math.ceil(players / seats), players // 2)
    return [players // tables + (n < players % tables) for n in range(tables)]


def knock_out_rounds(players: int, seats: int) -> int:
    """How many it takes with no draws and no withdrawals."""
    rounds = 0
    while players > 1:
        players, rounds = players - len(table_sizes(players, seats)), rounds + 1
    return rounds


def pair(tournament: Tournament) -> list[tuple[int, ...]]:
    """The next round's tables, the leaders' first."""
    rng = random.Random(f"{tournament.seed}:round:{len(tournament.rounds)}")
    points = {row.number: row.points for row in standings(tournament)}
    sizes = table_sizes(len(tournament.active), tournament.terms.seats)
    costs = _Costs(tournament, points, min(sizes))
    seatings = []
    for _ in range(TRIES if len(tournament.active) <= SMALL_FIELD else 1):
        order = sorted(tournament.active, key=lambda number: (-points[number], rng.random()))
        rng.shuffle(sizes)
        tables = [order[a:b] for a, b in pairwise(accumulate(sizes, initial=0))]
        _swap_while_better(tables, costs)
        seatings.append(tables)
    best = min(seatings, key=costs.of_seating)
    return sorted(map(tuple, best), key=lambda table: -max(points[number] for number in table))


class _Costs:
    def __init__(self, tournament: Tournament, points: dict[int, int], smallest: int) -> None:
        met, self._at_bigger = Counter[tuple[int, ...]](), Counter[int]()
        for matches in tournament.rounds:
            fewest = min(len(match.players) for match in matches)
            for match in matches:
                met.update(permutations((n for n in match.players if n not in match.absent), 2))
                self._at_bigger.update(match.players if len(match.players) > fewest else ())
        self._smallest = smallest
        self.between = {
            a: {b: (points[a] - points[b]) ** 2 for b in tournament.active}
            for a in tournament.active
        }
        for (a, b), times in met.items():
            if a in self.between and b in self.between:
                self.between[a][b] += REPEAT * times**2

    def of_seat(self, number: int, table: list[int]) -> int:
        bigger = SAME_SIZE * self._at_bigger[number] if len(table) > self._smallest else 0
        return bigger + sum(map(self.between[number].__getitem__, table))

    def of_seating(self, tables: list[list[int]]) -> int:
        return sum(self.of_seat(number, table) for table in tables for number in table)


def _swap_while_better(tables: list[list[int]], costs: _Costs) -> None:
    # Each swap lowers a whole number that cannot go below zero, so this ends.
    seats = [(table, seat) for table in tables for seat in range(len(table))]
    while sum(_swap(tables, table, seat, costs) for table, seat in seats):
        pass


def _swap(tables: list[list[int]], table: list[int], seat: int, costs: _Costs) -> bool:
    """Give one person the other seat that does the most good, if any does."""
    a = table[seat]
    if not (now := costs.of_seat(a, table)):
        return False
    best, found = 0, None
    for other in tables:
        if other is not table:
            saved = now - costs.of_seat(a, other)
            for place, b in enumerate(other):
                gain = saved + costs.of_seat(b, other) - costs.of_seat(b, table)
                # Each was counted as sitting with the one whose seat they take.
                if (gain := gain + 2 * costs.between[a][b]) > best:
                    best, found = gain, (other, place)
    if found:
        other, place = found
        table[seat], other[place] = other[place], a
    return found is not None
