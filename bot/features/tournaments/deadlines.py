"""How long each part of a tournament may take. Every phase has an end, so none can hang."""

from bot.features.tournaments.tournament import PublicState, Tournament
from bot.tables.terms import Speed
from bot.tables.timing import MINUTE, Pace

HOUR = 60 * MINUTE
UNSCHEDULED = HOUR
"""After this, one with no starting time stops waiting for its organiser."""
NOTICE = 10 * MINUTE
"""So long before the start, the entrants are reminded of it."""
CALL: dict[Speed, float] = {
    "fast": 2 * MINUTE,
    "normal": 2 * MINUTE,
    "slow": 3 * MINUTE,
    "hour": HOUR,
}
"""How long a table waits for someone whose panel has expired, or who is in another game."""
ROUND: dict[Speed, float] = {
    "fast": 20 * MINUTE,
    "normal": 30 * MINUTE,
    "slow": HOUR,
    "hour": 48 * HOUR,
}
BREAK = 5
"""Between rounds, in pauses between two games."""
KEPT = 24 * HOUR


def notice_at(tournament: Tournament) -> float | None:
    """When the entrants are next told of the start, if they are, by Discord's clock."""
    if tournament.told_at is None:
        return 0.0
    due = tournament.starts_at - NOTICE
    # Not to those who have only just heard.
    return due if tournament.told_at < due - NOTICE / 2 else None


def call_ends(tournament: PublicState) -> float:
    return tournament.since + CALL[tournament.terms.speed]


def round_ends(tournament: PublicState) -> float:
    return tournament.since + ROUND[tournament.terms.speed]


def break_ends(tournament: PublicState, pace: Pace) -> float:
    return tournament.since + BREAK * pace.next_game


def next_due(tournament: PublicState, pace: Pace, skew: float) -> float:
    """When something will happen unless people act first."""
    if tournament.over:
        return tournament.since + KEPT
    if tournament.phase == "lobby":
        return tournament.starts_at - skew
    if tournament.phase == "break":
        return break_ends(tournament, pace)
    return (
        call_ends(tournament)
        if any(m.waiting for m in tournament.matches)
        else round_ends(tournament)
    )
