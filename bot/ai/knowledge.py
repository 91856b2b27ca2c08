"""What one seat knows of a position, as sets of bits. The network is shown nothing else."""

from bot.ai.bitsets import SAME_RANK, SAME_SUIT, each, pack
from bot.engine import Card, Game

LEADS, AWAITS_LEAD, ATTACKS, DEFENDS, PILES_ON, TAKES, WATCHES = range(7)
SHORT_STOCK = 6


class Knowledge:
    """The position just after a seat's move, before it looks at any cards that it has drawn."""

    def __init__(self, game: Game, seat: int, held: tuple[Card, ...]) -> None:
        """`held` is the seat's hand before its move."""
        bout, piles, suit = game.bout, game.piles, game.trump.suit
        self.rules, self.bout, self.seat = game.rules, bout, seat
        self.playing, self.quiet_bouts = piles.playing, piles.quiet_bouts
        self.stock, self.trump = len(piles.stock), game.trump
        self.table, self.unbeaten = pack(bout.cards, suit), pack(bout.unbeaten, suit)
        self.matching = 0
        """Every card whose rank is on the table."""
        for card in each(self.table):
            self.matching |= SAME_RANK[card.bit_length()]
        self.trumped = 0
        """Every card of a suit that the defender has beaten with a trump in this bout."""
        for attack, cover in zip(bout.attacks, bout.covers, strict=True):
            if cover and cover.suit == suit:
                self.trumped |= SAME_SUIT[pack([attack], suit).bit_length()]

        hands, seen = [pack(hand, suit) for hand in game.hands], pack(piles.seen, suit)
        self.sizes = [len(hand) for hand in game.hands]
        self.known = [hand & seen for hand in hands]
        self.known[seat] |= hands[seat] & pack(held, suit)
        self.unseen = (sum(hands) | pack(piles.stock, suit)) & ~seen & ~self.known[seat]
        for other in self.playing:
            if self.unknown(other) == self.unseen.bit_count():
                self.known[other] |= self.unseen
                self.unseen = 0
        free = self.sizes[bout.defender] - len(bout.unbeaten)
        self.room = max(0, min(bout.sides.limit - len(bout.attacks), free))
        if bout.taken:
            self.known[bout.defender] |= self.table
            self.sizes[bout.defender] += self.table.bit_count()

        self.defending = seat == bout.defender or self.is_partner(bout.defender)
        self.rival = bout.lead if self.defending else bout.defender
        self.mine, self.theirs = self.known[seat], self.known[self.rival]
        self.late = not self.stock
        self.phase = (self.stock > 0) + (self.stock > SHORT_STOCK)
        self.duel = len(self.playing) == 2 and seat in self.playing

    @property
    def role(self) -> int:
        bout = self.bout
        if self.seat == bout.defender:
            return TAKES if bout.taken else DEFENDS if bout.attacks else AWAITS_LEAD
        if self.seat in bout.sides.attackers:
            return PILES_ON if bout.taken else ATTACKS if bout.attacks else LEADS
        return WATCHES

    @property
    def may_transfer(self) -> bool:
        if self.rules.transfer == "off" or self.table != self.unbeaten or self.bout.taken:
            return False
        return self.bout.number > 1 or self.rules.first_bout_transfer

    def is_partner(self, other: int) -> bool:
        return self.rules.teams and other % 2 == self.seat % 2

    def unknown(self, seat: int) -> int:
        """How many of a seat's cards are among the unseen."""
        return self.sizes[seat] - self.known[seat].bit_count()
