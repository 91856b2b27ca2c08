"""Points, tie-breaks and the order that they give. docs/tournaments.md states them for players."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from statistics import fmean
from typing import Literal, NamedTuple

from bot.features.tournaments.tournament import MatchOutcome, PublicState, Tournament

POINTS: dict[MatchOutcome, int] = {"win": 2, "draw": 1, "durak": 0, "absent": 0}
Edge = Literal["lasting", "ahead", "opposition"]


class Placing(NamedTuple):
    number: int
    points: int
    ahead: float
    """The first tie-break: the sum of `MatchScore.ahead`."""
    opposition: float
    """The second: for each game, the mean points of the others at the table, summed."""
    survived: int
    """The rounds in which they won or drew."""
    place: int = 0
    """Equal records share one, and the next are skipped: 1, 2, 2, 4."""
    edge: Edge | None = None
    """What puts them above the next place, where their points do not."""


def standings(tournament: Tournament) -> list[Placing]:
    """Best first. Those who share a place are in the order of the lot, which seats them."""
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
    return _placed(tournament, rows)


def walkovers(tournament: PublicState) -> int:
    """The unplayed rounds that go to the last one left. A leader cannot end it by leaving."""
    if tournament.phase != "finished" or tournament.terms.knock_out or len(tournament.active) != 1:
        return 0
    played = any(tournament.active[0] in match.moved for match in tournament.matches)
    return tournament.terms.rounds - len(tournament.rounds) if played else 0


def champions(tournament: Tournament, rows: Sequence[Placing]) -> list[int]:
    """Those in first place, unless nobody played, or nobody who could take the title scored."""
    played = any(match.moved for matches in tournament.rounds for match in matches)
    if tournament.phase != "finished" or not played:
        return []
    first = (row.number for row in rows if row.place == 1 and row.points)
    return sorted(number for number in first if tournament.entrants[number].status != "removed")


class _Merit(NamedTuple):
    """Compared in this order."""

    kept: bool
    lasting: tuple[int, ...]
    points: int
    ahead: float
    opposition: float

    def edge_over(self, other: "_Merit") -> Edge | None:
        if self.kept != other.kept or self.points > other.points:
            return None
        if self.lasting != other.lasting:
            return "lasting"
        return "ahead" if self.ahead > other.ahead else "opposition"


def _placed(tournament: Tournament, rows: Iterable[Placing]) -> list[Placing]:
    def merit(row: Placing) -> _Merit:
        status = tournament.entrants[row.number].status
        lasting = (status == "in", row.survived, status == "out")
        lasted = lasting if tournament.terms.knock_out else ()
        return _Merit(status != "removed", lasted, row.points, row.ahead, row.opposition)

    def lot(row: Placing) -> bytes:
        return hashlib.sha256(f"{tournament.seed}:{row.number}".encode()).digest()

    ordered = sorted(rows, key=lambda row: (merit(row), lot(row)), reverse=True)
    placed: list[Placing] = []
    for shared, group in groupby(ordered, merit):
        level, place = list(group), len(placed) + 1
        below = ordered[len(placed) + len(level) :][:1]
        edge = shared.edge_over(merit(below[0])) if below else None
        placed += (row._replace(place=place, edge=edge) for row in level)
    return placed
