"""Two teams out of whoever is at a table."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, combinations

from bot.ai import Level
from bot.tables.seat import Seat

_COMPUTER_STRENGTH: dict[Level, int] = {"easy": 800, "normal": 950, "hard": 1100, "expert": 1300}
"""Rough stand-ins for a rating. They only decide who is whose partner."""


def arranged(seats: Sequence[Seat], largest: int, level: Level) -> tuple[Seat, ...]:
    """The seats with partners alternating, and computers of `level` in any that are free.

    Whoever picked a side has it, up to `largest` a side. The rest are shared out so that the sides
    are as equal as can be: first in people, then in strength.
    """
    picked = [[seat for seat in seats if seat.side == side][:largest] for side in (0, 1)]
    size = max(2, (len(seats) + 1) // 2, *map(len, picked))
    everyone = list(seats)
    while len(everyone) < 2 * size:
        everyone.append(replace(Seat.computer(level, everyone), filler=True))
    fixed = {id(seat) for seat in chain(*picked)}
    free = [n for n, seat in enumerate(everyone) if id(seat) not in fixed]

    def teams(first: tuple[int, ...]) -> tuple[list[Seat], list[Seat]]:
        second = (n for n in free if n not in first)
        return picked[0] + [everyone[n] for n in first], picked[1] + [everyone[n] for n in second]

    best = min(map(teams, combinations(free, size - len(picked[0]))), key=_imbalance)
    return tuple(chain(*zip(*best, strict=True)))


def _imbalance(teams: tuple[list[Seat], list[Seat]]) -> tuple[int, int]:
    people = [sum(not seat.level for seat in team) for team in teams]
    strength = [sum(map(_strength, team)) for team in teams]
    return abs(people[0] - people[1]), abs(strength[0] - strength[1])


def _strength(seat: Seat) -> int:
    return _COMPUTER_STRENGTH[seat.level] if seat.level else seat.strength
