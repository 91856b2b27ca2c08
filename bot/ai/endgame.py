"""Exact play for two players once the stock is gone, when each can work out the other's hand."""

import math
import time

from bot.ai.bits import COVERS, SAME_RANK, TRUMPS, each
from bot.ai.position import Position, Step
from bot.engine import Rules
from bot.engine.rules import BOUT_LIMIT

TRANSFERS = 8
"""Only transfers make play repeat. More than this many between two discards counts as a draw."""


class TooDeep(Exception):
    """The solver used up its budget or its time."""


class Solver:
    """Searches every line, with both sides moving in turn.

    Each private method says whether the attacker of the moment gets their way: a win or, with
    `tie`, at least a draw. `spare` is how many more transfers may be made before the next discard.
    """

    def __init__(self, rules: Rules, budget: int, until: float = math.inf) -> None:
        self.rules = rules
        self.budget = budget
        """About how many more attacks may be looked at."""
        self._until = until
        self._may_transfer = rules.transfer != "off"
        self._decided: dict[tuple[int, int, bool], int] = {}
        self._undecided: dict[tuple[int, int, bool], int] = {}

    def secures(self, start: Position, step: Step, *, tie: bool, spare: int = TRANSFERS) -> bool:
        """Whether the step forces a win for the mover or, with `tie`, at least a draw."""
        now = start.dealt(start.hands, [])
        now.play(*step)
        if now.over:
            return now.score(start.turn) >= (0.5 if tie else 1)
        if step[0] in ("transfer", "show"):
            if not spare:
                return tie
            spare -= 1
        attacking = now.lead == start.turn
        tie = tie == attacking
        hand, other = now.hands[now.lead], now.hands[now.defender]
        if not now.table:
            success = self._lead(hand, other, tie, spare if now.quiet_bouts else TRANSFERS)
        elif now.taken:
            room = min(now.room, other.bit_count() - now.unbeaten.bit_count())
            success = self._pile_on(hand, other | now.table, hand & now.matching, room, tie, spare)
        elif now.unbeaten:
            success = self._defend(
                hand, other, now.table, now.unbeaten, now.matching, now.room, tie, spare, now.shown
            )
        else:
            success = self._throw_in(hand, other, now.table, now.matching, now.room, tie, spare)
        return success == attacking

    def _lead(self, hand: int, other: int, tie: bool, spare: int) -> bool:
        # A forced win stands with more transfers to spare, and the lack of one with fewer.
        key = hand, other, tie
        if self._decided.get(key, TRANSFERS + 1) <= spare:
            return not tie
        if self._undecided.get(key, -1) >= spare:
            return tie
        success = False
        for card in each(hand):
            matching = SAME_RANK[card.bit_length()]
            if self._defend(
                hand ^ card, other, card, card, matching, BOUT_LIMIT - 1, tie, spare, False
            ):
                success = True
                break
        (self._undecided if success == tie else self._decided)[key] = spare
        return success

    def _defend(
        self,
        hand: int,
        other: int,
        table: int,
        unbeaten: int,
        matching: int,
        room: int,
        tie: bool,
        spare: int,
        shown: bool,
    ) -> bool:
        self.budget -= 1
        if not self.budget % 1024 and (self.budget <= 0 or time.thread_time() > self._until):
            raise TooDeep
        may_pass = self._may_transfer and table == unbeaten and other & matching
        if may_pass and self._passes_on(hand, other, table, matching, room, tie, spare, shown):
            return False
        # The order of covering makes no difference, so the cheapest attack is always next.
        attack = unbeaten & -unbeaten
        rest = unbeaten ^ attack
        covers = other & COVERS[attack.bit_length()]
        while covers:
            card = covers & -covers
            covers ^= card
            ranks = matching | SAME_RANK[card.bit_length()]
            if rest:
                if not self._defend(
                    hand, other ^ card, table | card, rest, ranks, room, tie, spare, shown
                ):
                    return False
            elif not self._throw_in(hand, other ^ card, table | card, ranks, room, tie, spare):
                return False
        cards = hand & matching if self.rules.throw_after_take else 0
        if cards:
            room = min(room, other.bit_count() - unbeaten.bit_count())
        return self._pile_on(hand, other | table, cards, room, tie, spare)

    def _passes_on(
        self,
        hand: int,
        other: int,
        table: int,
        matching: int,
        room: int,
        tie: bool,
        spare: int,
        shown: bool,
    ) -> bool:
        """Whether a transfer or a show gets the defender their way."""
        slack = hand.bit_count() - table.bit_count()
        ways = [(card, shown) for card in each(other & matching)] if slack > 0 else []
        if self.rules.transfer == "show" and not shown and slack >= 0 and other & matching & TRUMPS:
            ways.append((0, True))
        if not spare:
            return bool(ways) and not tie
        for card, shown in ways:
            cards, left = table | card, room - bool(card)
            if self._defend(
                other ^ card, hand, cards, cards, matching, left, not tie, spare - 1, shown
            ):
                return True
        return False

    def _throw_in(
        self, hand: int, other: int, table: int, matching: int, room: int, tie: bool, spare: int
    ) -> bool:
        if not other:
            return tie and not hand
        if not hand:
            return True
        cards = hand & matching if room else 0
        while cards:
            card = cards & -cards
            cards ^= card
            if self._defend(
                hand ^ card, other, table | card, card, matching, room - 1, tie, spare, True
            ):
                return True
        return not self._lead(other, hand, not tie, TRANSFERS)

    def _pile_on(self, hand: int, other: int, cards: int, room: int, tie: bool, spare: int) -> bool:
        """The defender has taken. Tries each set of `cards` once, the fullest first."""
        if not hand:
            return True
        while cards and room > 0:
            card = cards & -cards
            cards ^= card
            if self._pile_on(hand ^ card, other | card, cards, room - 1, tie, spare):
                return True
        return self._lead(hand, other, tie, spare)
