"""One bout: who attacks whom, and what lies on the table. All of it is public."""

from __future__ import annotations

from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.rules import BOUT_LIMIT, Rules

NOBODY: frozenset[int] = frozenset()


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
        attackers = [seat for seat in clockwise(playing, lead - 1) if seat != defender]
        if rules.throwers == "neighbours":
            neighbours = (lead, clockwise(playing, defender)[0])
            attackers = [seat for seat in attackers if seat in neighbours]
        limit = rules.first_bout_limit if number == 1 else BOUT_LIMIT
        return Sides(number, limit, lead, defender, tuple(attackers), shown)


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
        return Bout(Sides.of(rules, playing, number, lead, clockwise(playing, lead)[0], False))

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
        if rules.pace == "free" and not taken:
            done = NOBODY
        ranks |= {card.rank}
        return Bout(sides, (*attacks, card), (*covers, None), (*unbeaten, card), ranks, taken, done)

    def beaten(self, attack: Card, cover: Card, rules: Rules) -> Bout:
        sides, attacks, covers, unbeaten, ranks, taken, done = self
        place = attacks.index(attack)
        covers = (*covers[:place], cover, *covers[place + 1 :])
        place = unbeaten.index(attack)
        unbeaten = unbeaten[:place] + unbeaten[place + 1 :]
        if rules.pace == "free":
            done = NOBODY
        return Bout(sides, attacks, covers, unbeaten, ranks | {cover.rank}, taken, done)

    def given_up(self) -> Bout:
        sides, attacks, covers, unbeaten, ranks, _, _ = self
        return Bout(sides, attacks, covers, unbeaten, ranks, True, NOBODY)

    def passed_by(self, seat: int) -> Bout:
        sides, attacks, covers, unbeaten, ranks, taken, done = self
        return Bout(sides, attacks, covers, unbeaten, ranks, taken, done | {seat})
