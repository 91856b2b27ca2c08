"""A fast, mutable copy of the rules for search. test_position.py holds it to the engine."""

from __future__ import annotations

from functools import cache

from bot.ai.bitsets import BIT, COVERS, SAME_RANK, each, pack
from bot.engine import HAND_SIZE, STALL_BOUTS, Move, PlayerView, Suit
from bot.engine.bout import attacking_seats, clockwise, drawing_order
from bot.engine.rules import BOUT_LIMIT
from bot.engine.teams import players_of

Step = tuple[str, int]
"""A move's kind and its card, or 0. A `beat` covers the cheapest unbeaten card."""
TAKE: Step = ("take", 0)
DONE: Step = ("done", 0)


def step_of(move: Move, trump: Suit) -> Step:
    return move.kind, BIT[trump][move.card] if move.card else 0


# Cached because rollouts ask for these in every bout.
_clockwise = cache(clockwise)
_attacking_seats = cache(attacking_seats)
_drawing_order = cache(drawing_order)
_players_of = cache(players_of)


class Position:
    """A game with every card known, held as bit sets and changed in place by `play`.

    Only one seat, `turn`, moves at a time: attackers throw in once the defender has answered.
    """

    def __init__(self, view: PlayerView, hands: list[int], stock: list[int]) -> None:
        """The game as it would be with these hands and this stock, which is drawn from its end."""
        bout, trump = view.bout, view.trump.suit
        self.rules = view.rules
        self.hands = hands
        self.stock = stock
        self.playing = view.playing
        self.quiet_bouts = view.quiet_bouts
        self.over = False
        self.turn = view.seat
        self.lead = bout.lead
        self.defender = bout.defender
        self.place = bout.sides.place
        self.attackers = bout.sides.attackers
        self.may_transfer = self.rules.transfer != "off" and (
            bout.number > 1 or self.rules.first_bout_transfer
        )
        self.room = bout.sides.limit - len(bout.attacks)
        self.table = pack(bout.cards, trump)
        self.unbeaten = pack(bout.unbeaten, trump)
        self.matching = 0
        """Every card whose rank is on the table."""
        for card in bout.cards:
            self.matching |= SAME_RANK[BIT[trump][card].bit_length()]
        self.taken = bout.taken
        self.done = sum(1 << seat for seat in bout.done)

    def copy_with(self, hands: list[int], stock: list[int]) -> Position:
        """A copy to play on, with these cards in the hands and the stock."""
        twin = object.__new__(Position)
        twin.__dict__ = self.__dict__.copy()
        twin.hands = hands.copy()
        twin.stock = stock.copy()
        return twin

    def legal_steps(self) -> list[Step]:
        """The moves open to `turn`, except `show`."""
        hand = self.hands[self.turn]
        if not self.table:
            return [("attack", card) for card in each(hand)]
        if self.turn != self.defender:
            return [*(("attack", card) for card in each(hand & self.matching)), DONE]
        covers = hand & COVERS[(self.unbeaten & -self.unbeaten).bit_length()]
        transfers = [("transfer", card) for card in each(self.transfers())]
        return [*transfers, *(("beat", card) for card in each(covers)), TAKE]

    def transfers(self) -> int:
        """The cards with which the defender may transfer."""
        cards = self.hands[self.defender] & self.matching
        if not cards or not self.may_transfer or self.table != self.unbeaten:
            return 0
        receiver = self._receiver()
        if receiver is None or self.hands[receiver].bit_count() <= self.table.bit_count():
            return 0
        return cards

    def play(self, kind: str, card: int) -> None:
        """Make a legal move for `turn`."""
        seat, hands = self.turn, self.hands
        if card and kind != "show":
            hands[seat] ^= card
            self.table |= card
            self.matching |= SAME_RANK[card.bit_length()]
        if kind == "attack":
            self.unbeaten |= card
            self.room -= 1
            if not self.taken:
                if self.done and self.rules.pace == "free":
                    self.done = 0
                self.turn = self.defender
                return
        elif kind == "beat":
            self.unbeaten &= self.unbeaten - 1
            if self.done and self.rules.pace == "free":
                self.done = 0
            if self.unbeaten:
                return
        elif kind == "done":
            self.done |= 1 << seat
        elif kind == "take":
            self.taken = True
            self.done = 0
            if not self.rules.throw_after_take:
                self._end_bout()
                return
        else:
            self._pass_on(kind, card)
            return

        if self.room and self.unbeaten.bit_count() < hands[self.defender].bit_count():
            for seat in self.attackers:
                if hands[seat] and not self.done >> seat & 1:
                    self.turn = seat
                    return
        self._end_bout()

    def score(self, seat: int) -> float:
        """1 for a win, 0.5 for a draw, 0 for a durak. The seat's fate must be `settled`."""
        if self.rules.teams:
            left = {other % 2 for other in self.playing}
            return 0.5 if len(left) == 2 else float(seat % 2 not in left)
        if seat not in self.playing:
            return 1.0
        return 0.0 if len(self.playing) == 1 else 0.5

    def settled(self, seat: int) -> bool:
        """The game is over, or the seat is out and has no partner to wait for."""
        return self.over or (seat not in self.playing and not self.rules.teams)

    def _receiver(self) -> int | None:
        if self.rules.teams:
            seats = _players_of(self.playing, self.place + 1)
        else:
            seats = _clockwise(self.playing, self.defender)[:-1]
        for seat in seats:
            if self.hands[seat] or self.stock:
                return seat
        return None

    def _pass_on(self, kind: str, card: int) -> None:
        if kind == "transfer":
            self.unbeaten |= card
            self.room -= 1
        receiver = self._receiver()
        assert receiver is not None
        place = (self.place + 1) % len(self.hands) if self.rules.teams else receiver
        self._take_sides(self.defender, receiver, place)
        self.turn = receiver

    def _take_sides(self, lead: int, defender: int, place: int) -> None:
        self.lead, self.defender, self.place = lead, defender, place
        rules = self.rules
        self.attackers = _attacking_seats(self.playing, lead, place, rules.throwers, rules.teams)

    def _end_bout(self) -> None:
        hands, stock, defender, playing = self.hands, self.stock, self.defender, self.playing
        if self.taken:
            hands[defender] |= self.table
            self.quiet_bouts += 1
        else:
            self.quiet_bouts = 0
        if stock:
            for seat in _drawing_order(playing, self.lead, defender):
                while stock and hands[seat].bit_count() < HAND_SIZE:
                    hands[seat] |= stock.pop()
                    self.quiet_bouts = 0
        if not stock and 0 in hands:
            left = tuple([seat for seat in playing if hands[seat]])
            if left != playing:
                self.quiet_bouts = 0
            # With nobody left, those who were still in share the draw.
            playing = self.playing = left or playing
            self.over = len({seat % 2 for seat in left} if self.rules.teams else left) < 2
        if self.quiet_bouts >= STALL_BOUTS and len(playing) > 2:
            self.over = True
        if self.over:
            return
        if self.rules.teams:
            place = (self.place + self.taken + 1) % len(hands)
            lead = _players_of(playing, self.place + self.taken)[0]
            self._take_sides(lead, _players_of(playing, place)[0], place)
        else:
            lead = _clockwise(playing, defender if self.taken else defender - 1)[0]
            place = _clockwise(playing, lead)[0]
            self._take_sides(lead, place, place)
        self.turn = lead
        self.may_transfer = self.rules.transfer != "off"
        self.room = BOUT_LIMIT
        self.table = self.unbeaten = self.matching = self.done = 0
        self.taken = False
