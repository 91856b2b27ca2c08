"""Decks, turns and rules as stored text."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.engine import Card, Move, Rules
from bot.records.games import Turn

RULES = TypeAdapter(Rules)


def write_deck(deck: Iterable[Card]) -> str:
    return " ".join(map(str, deck))


def write_turn(turn: Turn) -> str:
    """The seat, then the move: `1 beat 9C JC`. A `!` after the seat marks a move by the clock."""
    return f"{turn.seat}{'!' if turn.late else ''} {turn.move}"


def read_turn(text: str) -> Turn:
    seat, _, move = text.partition(" ")
    return Turn(int(seat.rstrip("!")), Move.parse(move), seat.endswith("!"))


def write_turns(turns: Iterable[Turn]) -> str:
    return ",".join(map(write_turn, turns))


def read_turns(text: str) -> tuple[Turn, ...]:
    return tuple(read_turn(turn) for turn in text.split(",") if turn)
