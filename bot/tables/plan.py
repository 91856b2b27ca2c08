"""What a person has said in advance."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from bot.engine import Card

_StoredCard = Annotated[Card, PlainValidator(Card.parse), PlainSerializer(str)]


@dataclass(frozen=True, slots=True)
class Plan:
    """Only its seat may see it. It lapses with the bout, or with a transfer."""

    seat: int
    cards: tuple[_StoredCard, ...] = field(default=(), repr=False)
    """To throw in or, for the defender, to beat with."""
    gives_up: bool = False
    """Where those cards are of no use, it says Done or takes."""
