"""Decks, turns and rules as stored text."""

from collections.abc import Iterable
from functools import lru_cache

from pydantic import TypeAdapter

from bot.engine import Card, Move, Rules
from bot.records.deals import Proof
from bot.records.games import Turn

RULES = TypeAdapter(Rules)
PROOF = TypeAdapter(Proof)


def write_deck(deck: Iterable[Card]) -> str:
    return " ".join(map(str, deck))


def write_turn(turn: Turn) -> str:
    """`1 beat 9C JC`. After the seat, `!` is the clock and `*` a stand-in."""
    return f"{turn.seat}{'!' * turn.late}{'*' * turn.stand_in} {turn.move}"


@lru_cache(maxsize=8192)  # Games share their turns, and so take far less memory.
def read_turn(text: str) -> Turn:
    seat, _, move = text.partition(" ")
    return Turn(int(seat.rstrip("!*")), Move.parse(move), "!" in seat, "*" in seat)


def write_turns(turns: Iterable[Turn]) -> str:
    return ",".join(map(write_turn, turns))


def read_turns(text: str) -> tuple[Turn, ...]:
    return tuple(read_turn(turn) for turn in text.split(",") if turn)
