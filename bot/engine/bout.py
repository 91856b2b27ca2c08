"""One bout: who attacks whom, and what lies on the table. All of it is public."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from bot.engine.cards import Card, without
from bot.engine.rules import BOUT_LIMIT, Rules

NOBODY: frozenset[int] = frozenset()

build = tuple.__new__
"""Makes a named tuple from all its fields in half the time of its own constructor."""


@cache
def clockwise(playing: tuple[int, ...], after: int) -> tuple[int, ...]:
    """The seats still in, starting with the one after `after`."""
    for place, seat in enumerate(playing):
        if seat > after:
            return playing[place:] + playing[:place]
    return playing


class Sides(NamedTuple):
    """What only a transfer changes within a bout."""

    number: int
    """The game's first bout is 1."""
    limit: int
    lead: int
    defender: int
    attackers: tuple[int, ...]
    """Clockwise from the lead, the lead first."""
    shown: bool

    @staticmethod
    def of(
        rules: Rules, playing: tuple[int, ...], number: int, lead: int, defender: int, shown: bool
    ) -> Sides:
        attackers = _attackers(playing, lead, defender, rules.throwers)
        limit = rules.first_bout_limit if number == 1 else BOUT_LIMIT
        return build(Sides, (number, limit, lead, defender, attackers, shown))


@cache
def _attackers(
    playing: tuple[int, ...], lead: int, defender: int, throwers: str
) -> tuple[int, ...]:
    allowed = playing if throwers == "all" else (lead, clockwise(playing, defender)[0])
    return tuple(s for s in clockwise(playing, lead - 1) if s != defender and s in allowed)


class Bout(NamedTuple):
    sides: Sides
    attacks: tuple[Card, ...] = ()
    covers: tuple[Card | None, ...] = ()
    """One for each attack; None while it is unbeaten."""
    unbeaten: tuple[Card, ...] = ()
    ranks: frozenset[int] = NOBODY
    taken: bool = False
    done: frozenset[int] = NOBODY

    @staticmethod
    def opening(rules: Rules, playing: tuple[int, ...], number: int, lead: int) -> Bout:
        sides = Sides.of(rules, playing, number, lead, clockwise(playing, lead)[0], False)
        return build(Bout, (sides, (), (), (), NOBODY, False, NOBODY))

    @property
    def number(self) -> int:
        return self.sides.number

    @property
    def lead(self) -> int:
        return self.sides.lead

    @property
    def defender(self) -> int:
        return self.sides.defender

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.attacks + tuple(filter(None, self.covers))

    @property
    def answered(self) -> bool:
        """Every card is beaten, or the defender has taken."""
        return self.taken or (bool(self.attacks) and not self.unbeaten)

    def has_room(self, defender_holds: int) -> bool:
        return len(self.attacks) < self.sides.limit and len(self.unbeaten) < defender_holds

    def attacked(self, card: Card, rules: Rules) -> Bout:
        sides, attacks, covers, unbeaten, ranks, taken, done = self
        attacks += (card,)
        covers += (None,)
        unbeaten += (card,)
        if done and not taken and rules.pace == "free":
            done = NOBODY
        # Only the opening card brings a new rank.
        ranks = ranks or frozenset((card.rank,))
        return build(Bout, (sides, attacks, covers, unbeaten, ranks, taken, done))

    def beaten(self, attack: Card, cover: Card, rules: Rules) -> Bout:
        sides, attacks, covers, unbeaten, ranks, taken, done = self
        covered = list(covers)
        covered[attacks.index(attack)] = cover
        if done and rules.pace == "free":
            done = NOBODY
        unbeaten, ranks = without(unbeaten, attack), ranks | {cover.rank}
        return build(Bout, (sides, attacks, tuple(covered), unbeaten, ranks, taken, done))

    def given_up(self) -> Bout:
        sides, attacks, covers, unbeaten, ranks, _, _ = self
        return build(Bout, (sides, attacks, covers, unbeaten, ranks, True, NOBODY))

    def passed_by(self, seat: int) -> Bout:
        sides, attacks, covers, unbeaten, ranks, taken, done = self
        return build(Bout, (sides, attacks, covers, unbeaten, ranks, taken, done | {seat}))
