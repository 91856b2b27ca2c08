"""One bout: who attacks whom, and what lies on the table. All of it is public."""

from __future__ import annotations

from typing import NamedTuple

from bot.engine.cards import Card, without
from bot.engine.rules import BOUT_LIMIT, Rules
from bot.engine.teams import players_of


def clockwise(playing: tuple[int, ...], after: int) -> tuple[int, ...]:
    """The seats still in, starting with the one after `after`."""
    for place, seat in enumerate(playing):
        if seat > after:
            return playing[place:] + playing[:place]
    return playing


def attacking_seats(
    playing: tuple[int, ...], lead: int, place: int, throwers: str, teams: bool = False
) -> tuple[int, ...]:
    """The seats that may attack the defender's place, clockwise from the lead."""
    if teams:
        others = players_of(playing, place + 1)
    else:
        others = tuple(seat for seat in clockwise(playing, place) if seat != place)
    allowed = others if throwers == "all" else (lead, others[0])
    return tuple(seat for seat in clockwise(playing, lead - 1) if seat in allowed)


def drawing_order(playing: tuple[int, ...], lead: int, defender: int) -> tuple[int, ...]:
    """The lead, the others clockwise, and the defender last."""
    return (*(seat for seat in clockwise(playing, lead - 1) if seat != defender), defender)


class Sides(NamedTuple):
    """Who attacks and who defends in a bout. Only a transfer or a show changes them."""

    number: int
    """The game's first bout is 1."""
    limit: int
    """The most attacks that the table may hold."""
    lead: int
    defender: int
    attackers: tuple[int, ...]
    """Clockwise from the lead, the lead first."""
    shown: bool
    """A trump has been shown, which is allowed once a bout."""
    place: int
    """The defender's seat or, with teams, that of a partner for whom the defender plays."""

    @staticmethod
    def of(
        rules: Rules,
        playing: tuple[int, ...],
        number: int,
        lead: int,
        defender: int,
        shown: bool,
        place: int | None = None,
    ) -> Sides:
        place = defender if place is None else place
        return Sides(
            number=number,
            limit=rules.first_bout_limit if number == 1 else BOUT_LIMIT,
            lead=lead,
            defender=defender,
            attackers=attacking_seats(playing, lead, place, rules.throwers, rules.teams),
            shown=shown,
            place=place,
        )


class Bout(NamedTuple):
    """One round of attack and defence. Its methods return a new bout and check no rule."""

    sides: Sides
    attacks: tuple[Card, ...] = ()
    covers: tuple[Card | None, ...] = ()
    """One for each attack; None while it is unbeaten."""
    unbeaten: tuple[Card, ...] = ()
    ranks: frozenset[int] = frozenset()
    """The ranks on the table, which are those that may be thrown in."""
    taken: bool = False
    done: frozenset[int] = frozenset()
    """The attackers who are marked done."""

    @staticmethod
    def opening(
        rules: Rules, playing: tuple[int, ...], number: int, lead: int, seats: int = 6
    ) -> Bout:
        """With teams, `lead` is a place at a table of `seats`, and its own seat may be out."""
        if not rules.teams:
            return Bout(Sides.of(rules, playing, number, lead, clockwise(playing, lead)[0], False))
        place = (lead + 1) % seats
        lead, defender = players_of(playing, lead)[0], players_of(playing, place)[0]
        return Bout(Sides.of(rules, playing, number, lead, defender, False, place))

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
        """The bout with one more attack on the table."""
        return self._replace(
            attacks=(*self.attacks, card),
            covers=(*self.covers, None),
            unbeaten=(*self.unbeaten, card),
            # Only the opening card brings a new rank.
            ranks=self.ranks or frozenset({card.rank}),
            done=frozenset() if rules.pace == "free" and not self.taken else self.done,
        )

    def beaten(self, attack: Card, cover: Card, rules: Rules) -> Bout:
        """The bout with `attack` covered."""
        covers = list(self.covers)
        covers[self.attacks.index(attack)] = cover
        return self._replace(
            covers=tuple(covers),
            unbeaten=without(self.unbeaten, attack),
            ranks=self.ranks | {cover.rank},
            done=frozenset() if rules.pace == "free" else self.done,
        )

    def given_up(self) -> Bout:
        """The bout after the defender's `take`."""
        return self._replace(taken=True, done=frozenset())

    def passed_by(self, seat: int) -> Bout:
        """The bout after an attacker's `done`."""
        return self._replace(done=self.done | {seat})
