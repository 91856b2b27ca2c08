"""Seating a round: everyone plays, like scores meet, and nobody meets twice if it can be helped."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Container, Sequence
from itertools import accumulate, combinations, pairwise
from statistics import fmean
from typing import NamedTuple

from bot.features.tournaments.standings import standings
from bot.features.tournaments.tournament import Tournament

REPEAT, BIGGER = 1000, 200
"""What a second meeting costs, and each further turn at the bigger tables, where it is easier not
to be the durak. A gap of points between two people costs its square."""
SMALL_FIELD = 16
"""So few can run out of new opponents, so all their remaining rounds are tried out."""
FEWEST_PLANS, PLANS_A_ROUND, EFFORT = 5, 12, 60_000
"""The search ends after so many plans for each round left, or so many pairs of people weighed."""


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
    points = {r.number: r.points for r in standings(tournament) if r.number in tournament.active}
    sizes, past = table_sizes(len(points), tournament.terms.seats), _History(Counter(), Counter())
    for matches in tournament.rounds:
        past = past.after([m.players for m in matches], {n for m in matches for n in m.absent})
    if len(points) > SMALL_FIELD or not tournament.rounds:
        tables = _seat(_Costs(past, points, min(sizes), BIGGER), sizes, rng)
    else:
        left = max(1, tournament.terms.rounds - len(tournament.rounds))
        tables = _look_ahead(past, points, sizes, left, rng)
    return sorted(map(tuple, tables), key=lambda table: -max(points[n] for n in table))


def _look_ahead(
    past: _History, points: dict[int, int], sizes: list[int], left: int, rng: random.Random
) -> list[list[int]]:
    """Draw up plans for the rounds that are left, and give the first round of the fairest."""
    plans = []
    for tried in range(min(PLANS_A_ROUND * left, EFFORT // (left * len(points) ** 2))):
        # The longer it takes, the less it insists on like scores.
        scores = {number: points[number] + rng.randint(0, tried // 2) for number in points}
        seatings, end = [], past
        for _ in range(left):
            # Of three plans, one shares out the bigger tables at any price, and one does at times.
            bigger = REPEAT**2 if rng.random() < tried % 3 / 2 else BIGGER
            seatings.append(_seat(_Costs(end, scores, min(sizes), bigger), sizes, rng))
            end, scores = end.after(seatings[-1]), dict.fromkeys(points, 0)
        turns = [end.at_bigger[number] for number in points]
        over_share = max(turns) - math.ceil(fmean(turns))
        under_share = math.floor(fmean(turns)) - min(turns)
        repeats = sum(times**2 for two, times in end.met.items() if times > max(1, past.met[two]))
        gaps = sum((points[a] - points[b]) ** 2 for t in seatings[0] for a, b in combinations(t, 2))
        plans.append((repeats > 0, over_share, under_share, repeats, gaps, tried, seatings[0]))
        if tried >= FEWEST_PLANS and not any(min(plans)[:3]):
            break
    return min(plans)[-1]


class _History(NamedTuple):
    met: Counter[tuple[int, int]]
    at_bigger: Counter[int]

    def after(self, tables: Sequence[Sequence[int]], absent: Container[int] = ()) -> _History:
        met, at_bigger, fewest = self.met.copy(), self.at_bigger.copy(), min(map(len, tables))
        for table in tables:
            met.update(combinations(sorted(n for n in table if n not in absent), 2))
            at_bigger.update(table if len(table) > fewest else ())
        return _History(met, at_bigger)


class _Costs:
    def __init__(self, past: _History, points: dict[int, int], smallest: int, bigger: int) -> None:
        self.points, self._smallest = points, smallest
        least = min(past.at_bigger[number] for number in points)
        self._bigger = {number: bigger * (past.at_bigger[number] - least) for number in points}
        self.between = {a: {b: (points[a] - points[b]) ** 2 for b in points} for a in points}
        for (a, b), times in past.met.items():
            if a in points and b in points:
                self.between[a][b] = self.between[b][a] = self.between[a][b] + REPEAT * times**2

    def of_seat(self, number: int, table: list[int]) -> int:
        bigger = self._bigger[number] if len(table) > self._smallest else 0
        return bigger + sum(map(self.between[number].__getitem__, table))


def _seat(costs: _Costs, sizes: list[int], rng: random.Random) -> list[list[int]]:
    """The best duels are a matching. No such method is known for bigger tables."""
    import rustworkx  # Only a bot that holds a tournament pays for it.

    order = sorted(costs.points, key=lambda number: (-costs.points[number], rng.random()))
    rng.shuffle(sizes)
    tables = [order[a:b] for a, b in pairwise(accumulate(sizes, initial=0))]
    graph = rustworkx.PyGraph[int, int]()
    nodes = graph.add_nodes_from(
        [number for table in tables if len(table) == 2 for number in table]
    )
    for a, b in combinations(nodes, 2):
        graph.add_edge(a, b, -costs.between[graph[a]][graph[b]])
    duels = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    tables = [table for table in tables if len(table) > 2]
    tables += sorted(sorted((graph[a], graph[b])) for a, b in duels)
    _swap_while_better(tables, costs)
    return [rng.sample(table, len(table)) for table in tables]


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
