"""Deals that can be checked. docs/results.md has the same steps in a few lines of plain Python."""

import copy
import hashlib
import secrets
from typing import NamedTuple, Self

from bot.engine import Card, full_deck

SEAL_LENGTH = 24


class Proof(NamedTuple):
    """What a deal was derived from. It gives away every card, so it is secret until the end."""

    secret: str
    salt: str
    """Chosen after the secret, and not by the bot."""
    order: tuple[int, ...] = ()
    """For each seat, its place in the lobby. Empty for a rematch, which keeps its seats."""
    redeals: int = 0
    sealed: bool = True
    """Its seal was shown before the deal."""

    def __repr__(self) -> str:
        return "<Proof>"


def seal(secret: str) -> str:
    """Shown before the deal. It binds the bot to the secret and tells nothing of it."""
    return _hash(secret)[:SEAL_LENGTH]


def seat_order(secret: str, salt: str, seats: int) -> tuple[int, ...]:
    return tuple(sorted(range(seats), key=lambda place: _hash(f"{secret}:{salt}:seat:{place + 1}")))


def deck_order(secret: str, salt: str, size: int, redeals: int = 0) -> tuple[Card, ...]:
    return tuple(
        sorted(full_deck(size), key=lambda card: _hash(f"{secret}:{salt}:{redeals}:{card}"))
    )


def secret_of(seed: str, salt: str) -> str:
    """Of one deal among many under one seal. Showing it tells nothing of the others' cards."""
    return _hash(f"{seed}:{salt}")[:32]


def salt_from(text: str) -> str:
    return _hash(text)[:SEAL_LENGTH]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Shuffler:
    """The source of every secret, seating order and deck. Tests extend it to stack the cards."""

    salt = ""

    def salted(self, salt: object) -> Self:
        """The shuffler for one deal."""
        mixed = copy.copy(self)
        mixed.salt = str(salt)
        return mixed

    def new_secret(self) -> str:
        return secrets.token_hex(16)

    def seats(self, secret: str, count: int) -> tuple[int, ...]:
        return seat_order(secret, self.salt, count)

    def deck(self, secret: str, size: int, redeals: int = 0) -> tuple[Card, ...]:
        return deck_order(secret, self.salt, size, redeals)
