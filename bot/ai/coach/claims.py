"""What a reason can claim. The tests check each kind of claim against the engine."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.engine import Card


class Why(StrEnum):
    """What the better choice does that the other does not. `cards` are those of its `Claim`."""

    # With these three there is no other choice.
    CANNOT_BEAT = auto()
    """Nothing in the hand beats `cards`."""
    NOTHING_TO_THROW = auto()
    ONLY_MOVE = auto()

    # Going out.
    LAST_CARD_WINS = auto()
    LAST_CARD = auto()
    """The seat goes out, though that may only draw, or leave a partner to play on."""
    CLEARS_THE_WAY = auto()
    """The only rival must take it, and the last card, `cards`, then wins."""

    # Proofs.
    FORCES_WIN = auto()
    """It wins against any play, and the other does not."""
    HOLDS_DRAW = auto()
    """It draws at least, and the other loses to the best play."""
    SAME_END = auto()
    """The two are proved to end alike, and no rule of thumb tells them apart."""

    # What the other would spend.
    SAVES_TRUMP = auto()
    SAVES_HIGH_CARD = auto()
    """The other spends a queen or better, and this spends no card."""
    CHEAPER = auto()
    """It spends a lower card, and both or neither are trumps."""
    KEEPS_PAIR = auto()
    """The other has partners of its rank, `cards`, and this spends no card that has."""
    KEEPS_SUIT = auto()
    """The other is the hand's last card of its suit, and beats a card that may yet be led."""

    # Defending.
    CANNOT_BEAT_ALL = auto()
    """Not everything can be beaten, so a cover would only be picked up again."""
    AVOIDS_PICKUP = auto()
    """The other picks up the table, all of which can still be beaten after this."""
    GAINS_TRUMP = auto()
    """Taking wins `cards`, the highest trump on the table."""
    GAINS_PAIR = auto()
    """Taking brings together `cards`, which are of one rank."""
    PASSES_ATTACK = auto()
    """Someone else has to defend."""
    ADDS_CARD = auto()
    """The other only shows a trump, while this transfer lays a plain card."""
    MAY_COME_BACK = auto()
    """The other is a transfer, and the only rival may be able to transfer it back."""
    NO_NEW_RANK = auto()
    """The other adds a rank that the attackers may hold and have room for, and this adds none."""
    FEWER_THROW_INS = auto()
    """The attackers can hold fewer cards of this rank than of the other's."""

    # Choosing a card to attack with.
    LEADS_PAIR = auto()
    """`cards` can follow it, and fewer the other. Trumps count once the stock is gone."""
    LOWER_PAIR = auto()
    """`cards` can follow it, as many can follow the other, and it is the lower."""
    SAME_PAIR = auto()
    """The other is of its rank, and can follow it."""
    UNBEATABLE = auto()
    """The defender can hold nothing that beats it, unlike the other."""
    DRAWS_TRUMP = auto()
    """Only a trump can beat it, while a plain card might beat the other."""
    NO_TRANSFER = auto()
    """The defender cannot hold its rank and transfer, but might with the other."""
    HARDER_TO_BEAT = auto()
    """The defender can hold fewer cards that beat it."""

    # Throwing in, where the other holds back.
    REACHES_TRUMP_CARD = auto()
    """The seat draws first, and with this card gone its draw reaches the face-up trump."""
    PILES_ON = auto()
    """It is a weak card, and the defender, who is taking, must pick it up too."""
    THINS_HAND = auto()
    """Likewise any plain card, from a hand of more than six."""
    FORCES_PICKUP = auto()
    """The defender has no answer to it."""
    COSTS_TRUMP = auto()
    """Only a trump can answer it."""
    FEW_COVERS = auto()
    """It is a high plain card that only `cards` or a trump can answer."""
    NEARER_OUT = auto()
    """The stock is gone."""
    MAKES_ROOM = auto()
    """It is a weak card, and most of those that could be drawn in its place are better."""
    SHEDS_WEAK_CARD = auto()
    """It is a weak card, and the defender must beat it or take."""

    # Holding back, where the other throws in.
    NO_GIFT = auto()
    """The other hands the defender, who is taking, one more card of a rank."""
    EASILY_BEATEN = auto()
    """The defender is known to hold `cards`, one plain card that beats the other."""
    WAIT_AND_SEE = auto()
    """The other throws in before the defender has answered."""

    # No rule of thumb holds, so the figures are given.
    BETTER_ODDS = auto()
    AS_GOOD = auto()


class Claim(NamedTuple):
    why: Why
    cards: tuple[Card, ...] = ()
    """Those that it names, besides the two moves' own."""


GOING_OUT = (Why.LAST_CARD_WINS, Why.LAST_CARD, Why.CLEARS_THE_WAY)
NO_RULE = (Why.BETTER_ODDS, Why.AS_GOOD, Why.SAME_END)
"""These teach nothing that would hold in another game."""
