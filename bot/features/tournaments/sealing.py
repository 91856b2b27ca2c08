"""One seal for all of a tournament's deals. docs/tournaments.md has the steps for checking one."""

from bot.features.tournaments.tournament import Event


def salt_of(event: Event, index: int) -> str:
    """For a table of the latest round. The bot has no choice in any part of it."""
    return f"{event.salt}-{len(event.rounds)}-{index + 1}"


def is_tournament_salt(salt: str) -> bool:
    return "-" in salt
