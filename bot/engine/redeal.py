"""The redeal, a custom that a table may keep."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.cards import Card
from bot.engine.rules import HAND_SIZE

REDEAL_SUIT = 5


def needs_redeal(deck: Sequence[Card], players: int) -> bool:
    """Whether dealing this deck would give some hand five or more cards of one suit."""
    dealt = deck[: players * HAND_SIZE]
    held = Counter((number // HAND_SIZE, card.suit) for number, card in enumerate(dealt))
    return any(count >= REDEAL_SUIT for count in held.values())
