"""How long each part of a tournament may take. Every phase has an end, so none can hang."""

from bot.features.tournaments.tournament import Event
from bot.tables.terms import Speed
from bot.tables.timing import MINUTE, Pace

HOUR = 60 * MINUTE
UNSCHEDULED = HOUR
"""After this, one with no starting time stops waiting for its organiser."""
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


def call_ends(event: Event) -> float:
    return event.since + CALL[event.terms.speed]


def round_ends(event: Event) -> float:
    return event.since + ROUND[event.terms.speed]


def break_ends(event: Event, pace: Pace) -> float:
    return event.since + BREAK * pace.next_game


def next_due(event: Event, pace: Pace, skew: float) -> float:
    """When something will happen unless people act first."""
    if event.over:
        return event.since + KEPT
    if event.phase == "lobby":
        return event.starts_at - skew
    if event.phase == "break":
        return break_ends(event, pace)
    return call_ends(event) if any(m.waiting for m in event.matches) else round_ends(event)
