"""Moves, their notation, and the reasons for refusing one."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal, NamedTuple

from bot.engine.cards import Card

Kind = Literal["attack", "beat", "transfer", "show", "take", "done"]


class Move(NamedTuple):
    """One move. `parse` and `str` use the notation: "attack 9C", "beat 9C JC", "take"."""

    kind: Kind
    card: Card | None = None
    """The card from the mover's hand."""
    target: Card | None = None
    """The attack that a `beat` covers."""

    @staticmethod
    def parse(text: str) -> Move:
        match text.lower().split():
            case ["attack" | "transfer" | "show" as kind, card]:
                return Move(kind, Card.parse(card))
            case ["beat", attack, cover]:
                return Move("beat", Card.parse(cover), Card.parse(attack))
            case ["take"]:
                return TAKE
            case ["done"]:
                return DONE
        raise ValueError(f"{text!r} is not a move; write one like 'attack 9C' or 'beat 9C JC'")

    def __str__(self) -> str:
        return " ".join([str(part) for part in (self.kind, self.target, self.card) if part])


TAKE = Move("take")
DONE = Move("done")


class Reason(StrEnum):
    """Why the rules refuse a move."""

    GAME_OVER = "game_over"
    NOT_PLAYING = "not_playing"
    NOT_IN_HAND = "not_in_hand"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_DEFENDER = "not_defender"
    NOT_ATTACKER = "not_attacker"
    MUST_OPEN = "must_open"
    RANK_NOT_ON_TABLE = "rank_not_on_table"
    NO_ROOM = "no_room"
    ALREADY_DONE = "already_done"
    ALREADY_TAKEN = "already_taken"
    NOTHING_TO_BEAT = "nothing_to_beat"
    DOES_NOT_BEAT = "does_not_beat"
    CANNOT_TRANSFER = "cannot_transfer"
    RECEIVER_SHORT = "receiver_short"


class IllegalMove(Exception):
    """A well-formed move that the rules do not allow now. It never names a card."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
