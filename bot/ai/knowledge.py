"""What one seat knows of a position, as sets of bits. The network is shown nothing else."""

from bot.ai.bitsets import HIGHER, PLAIN, pack, with_ranks
from bot.engine import Card, Game, Suit
from bot.engine.bout import Bout

LEADS, AWAITS_LEAD, ATTACKS, DEFENDS, PILES_ON, TAKES, WATCHES = range(7)
NOTHING, BEAT_OFF, TOOK, PASSED = range(4)
PHASES = (0, 4, 12)
"""The largest stock of each phase but the first."""


class Knowledge:
    """The position just after a seat's move, before it looks at any cards that it has drawn."""

    def __init__(self, game: Game, seat: int, held: tuple[Card, ...]) -> None:
        """`held` is the seat's hand before its move."""
        bout, piles, suit = game.bout, game.piles, game.trump.suit
        self.rules, self.bout, self.seat = game.rules, bout, seat
        self.playing, self.quiet_bouts = piles.playing, piles.quiet_bouts
        self.stock, self.trump = len(piles.stock), game.trump
        self.table, self.unbeaten = pack(bout.cards, suit), pack(bout.unbeaten, suit)
        self.matching = with_ranks(self.table)
        """Every card whose rank is on the table."""

        hands, seen = [pack(hand, suit) for hand in game.hands], pack(piles.seen, suit)
        self.seen = seen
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
        self.my_ranks, self.their_ranks = with_ranks(self.mine), with_ranks(self.theirs)
        self.late = not self.stock
        self.phase = sum(self.stock > limit for limit in PHASES)
        self.duel = len(self.playing) == 2 and seat in self.playing

        self.showed, self.played, spared = _signs(piles.last_bout, self.rival, suit)
        """What the rival did in the last bout, and the cards that its side played."""
        self.doubted = self.unseen & (spared | (0 if self.defending else _refused(bout, suit)))
        """The unseen cards that the rival would probably have played, had it held them."""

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


def _signs(last: Bout | None, seat: int, trump: Suit) -> tuple[int, int, int]:
    """What the seat did in a bout, the cards that its side played, and those that it did not."""
    if last and seat == last.defender:
        covers = pack(filter(None, last.covers), trump)
        return TOOK if last.taken else BEAT_OFF, covers, _refused(last, trump)
    if last and seat in last.done:
        return PASSED, pack(last.attacks, trump), with_ranks(pack(last.cards, trump)) & PLAIN
    return NOTHING, 0, 0


def _refused(bout: Bout, trump: Suit) -> int:
    """The covers that would have saved the defender a trump, or from taking."""
    pairs = zip(bout.attacks, bout.covers, strict=True)
    hard = [attack for attack, cover in pairs if cover and cover.suit != attack.suit]
    cards = 0
    for attack in [*hard, bout.unbeaten[0]] if bout.taken else hard:
        cards |= HIGHER[pack([attack], trump).bit_length()]
    return cards
