"""One seal for all of a tournament's deals. docs/tournaments.md has the steps for checking one."""

import hashlib

from bot.events.event import Event

SECRET_LENGTH = 32


def salt_of(event: Event, index: int) -> str:
    """For a table of the latest round. The bot has no choice in any part of it."""
    return f"{event.salt}-{len(event.rounds)}-{index + 1}"


def is_tournament_salt(salt: str) -> bool:
    return "-" in salt


def secret_of(seed: str, salt: str) -> str:
    """A deal's own secret. Showing it after the game tells nothing of any other table's cards."""
    return hashlib.sha256(f"{seed}:{salt}".encode()).hexdigest()[:SECRET_LENGTH]
