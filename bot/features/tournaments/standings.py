"""Points, tie-breaks and the order that they give. docs/tournaments.md states them for players."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from bot.features.tournaments.tournament import MatchOutcome, PublicState, Tournament

POINTS: dict[MatchOutcome, int] = {"win": 2, "draw": 1, "durak": 0, "absent": 0}


class Placing(NamedTuple):
    number: int
    points: int
    ahead: float
    """The first tie-break: the sum of `MatchScore.ahead`."""
    opposition: float
    """The second: for each game, the mean points of the others at the table, summed."""
    survived: int
    """The rounds in which they won or drew."""


def standings(tournament: Tournament) -> list[Placing]:
    """Best first, with no ties: the lot has the last word."""
    points, survived = Counter[int](), Counter[int]()
    ahead, opposition = defaultdict[int, float](float), defaultdict[int, float](float)
    decided = [match for matches in tournament.rounds for match in matches if match.scores]
    for match in decided:
        for number, score in zip(match.players, match.scores, strict=True):
            points[number] += POINTS[score.outcome]
            survived[number] += score.outcome in ("win", "draw")
            ahead[number] += score.ahead
    for match in decided:
        for number, score in zip(match.players, match.scores, strict=True):
            if score.outcome != "absent":
                opposition[number] += fmean(points[n] for n in match.players if n != number)
    if rounds := walkovers(tournament):
        points[tournament.active[0]] += rounds * POINTS["win"]
    # Rounded, so that the order in which thirds were added up decides nothing.
    rows = (
        Placing(n, points[n], round(ahead[n], 6), round(opposition[n], 6), survived[n])
        for n in tournament.listed
    )
    return sorted(rows, key=lambda row: _merit(tournament, row), reverse=True)


def walkovers(tournament: PublicState) -> int:
    """The unplayed rounds that go to the last one left. A leader cannot end it by leaving."""
    if tournament.phase != "finished" or tournament.terms.knock_out or len(tournament.active) != 1:
        return 0
    played = any(tournament.active[0] in match.moved for match in tournament.matches)
    return tournament.terms.rounds - len(tournament.rounds) if played else 0


def champion(tournament: Tournament, rows: Sequence[Placing]) -> int | None:
    """The first of `rows`, unless nobody played, or nobody who could take the title scored."""
    played = any(match.moved for matches in tournament.rounds for match in matches)
    if tournament.phase != "finished" or not played or not rows:
        return None
    first = rows[0]
    return (
        first.number
        if first.points and tournament.entrants[first.number].status != "removed"
        else None
    )


def _merit(tournament: Tournament, row: Placing) -> tuple[object, ...]:
    status = tournament.entrants[row.number].status
    lasted = (status == "in", row.survived, status == "out") if tournament.terms.knock_out else ()
    lot = hashlib.sha256(f"{tournament.seed}:{row.number}".encode()).digest()
    return status != "removed", *lasted, row.points, row.ahead, row.opposition, lot
