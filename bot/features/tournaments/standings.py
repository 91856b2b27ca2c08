"""Points, tie-breaks and the order that they give. docs/tournaments.md states them for players."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bot.features.tournaments.tournament import Event, Outcome

POINTS: dict[Outcome, int] = {"win": 2, "draw": 1, "durak": 0, "absent": 0}


class Standing(NamedTuple):
    number: int
    points: int
    ahead: float
    """The first tie-break: the sum of `Score.ahead`."""
    opposition: float
    """The second: for each game, the mean points of the others at the table, summed."""
    survived: int
    """The rounds in which they won or drew."""


def standings(event: Event) -> list[Standing]:
    """Best first, with no ties: the lot has the last word."""
    points, survived = Counter[int](), Counter[int]()
    ahead, opposition = defaultdict[int, float](float), defaultdict[int, float](float)
    decided = [match for matches in event.rounds for match in matches if match.scores]
    for match in decided:
        for number, score in zip(match.players, match.scores, strict=True):
            points[number] += POINTS[score.outcome]
            survived[number] += score.outcome in ("win", "draw")
            ahead[number] += score.ahead
    for match in decided:
        for number, score in zip(match.players, match.scores, strict=True):
            if score.outcome != "absent":
                opposition[number] += fmean(points[n] for n in match.players if n != number)
    if rounds := walkovers(event):
        points[event.active[0]] += rounds * POINTS["win"]
    # Rounded, so that the order in which thirds were added up decides nothing.
    rows = (
        Standing(n, points[n], round(ahead[n], 6), round(opposition[n], 6), survived[n])
        for n in event.listed
    )
    return sorted(rows, key=lambda row: _merit(event, row), reverse=True)


def walkovers(event: Event) -> int:
    """The unplayed rounds that go to the last one left. A leader cannot end it by leaving."""
    if event.phase != "finished" or event.terms.knock_out or len(event.active) != 1:
        return 0
    played = any(event.active[0] in match.moved for match in event.matches)
    return event.terms.rounds - len(event.rounds) if played else 0


def champion(event: Event, rows: Sequence[Standing]) -> int | None:
    """The first of `rows`, unless nobody played, or nobody who could take the title scored."""
    played = any(match.moved for matches in event.rounds for match in matches)
    if event.phase != "finished" or not played:
        return None
    first = rows[0]
    return (
        first.number if first.points and event.entrants[first.number].status != "removed" else None
    )


def _merit(event: Event, row: Standing) -> tuple[object, ...]:
    status = event.entrants[row.number].status
    lasted = (status == "in", row.survived, status == "out") if event.terms.knock_out else ()
    lot = hashlib.sha256(f"{event.seed}:{row.number}".encode()).digest()
    return status != "removed", *lasted, row.points, row.ahead, row.opposition, lot
