"""Rating points. docs/results.md states these rules for players.

Points pass between pairs of people, from the one who did worse to the one who did better. A first
meeting is an Elo game. After that the points between two people follow their average result rather
than its sum, so no number of wins over one person is worth more than a few wins over strangers.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot.engine import Outcome
from bot.records.games import FinishedGame

START = 1000
REACH = 160
"""The points between two people never pass this."""
DOUBT = 3
"""As many even games as every pair starts with. A first win between equals is worth 20."""
MEMORY = 30
"""Games. Older ones fade, so that two regulars still move each other."""
FIRST_WIN = REACH // 2 // (1 + DOUBT)
WINS_COUNTED = 3
"""Over one person in a day, and likewise in a week."""

FORGOTTEN = 0
"""The rival id under which a person keeps their best run over anyone who has been forgotten."""
NEWCOMER_GAMES = 5
FORGOTTEN_SECONDS = 30 * 24 * 3600

_PLACES: dict[Outcome | None, int] = {"win": 0, None: 0, "draw": 1, "durak": 2}


@dataclass(frozen=True, slots=True)
class Pair:
    """What one person has had from games against another."""

    games: float = 0.0
    surplus: float = 0.0
    """Their results, less the results that the ratings expected."""
    points: int = 0
    day: str = ""
    day_wins: int = 0
    week: str = ""
    week_wins: int = 0

    def after(self, won: bool, lead: int, weight: float) -> "Pair":
        """`lead` is their rating less the other's, and `weight` the pair's share of the game."""
        surprise = weight * (won - 1 / (1 + 10 ** (-lead / 400)))
        kept = min(1.0, MEMORY / (self.games + weight))
        games, surplus = (self.games + weight) * kept, (self.surplus + surprise) * kept
        due = REACH * surplus / (games + DOUBT) - self.points
        # Never against the result, and never more than a first meeting would give.
        first = REACH * surprise / (weight + DOUBT)
        change = round(max(min(due, max(first, 0)), min(first, 0)))
        return replace(self, games=games, surplus=surplus, points=self.points + change)

    def with_win(self, day: str, week: str) -> "Pair":
        day_wins = self.day_wins + 1 if day == self.day else 1
        week_wins = self.week_wins + 1 if week == self.week else 1
        return replace(self, day=day, day_wins=day_wins, week=week, week_wins=week_wins)

    def merged(self, other: "Pair") -> "Pair":
        """Whichever of each part would give the less for one more win."""
        day, day_wins = max((self.day, self.day_wins), (other.day, other.day_wins))
        week, week_wins = max((self.week, self.week_wins), (other.week, other.week_wins))
        best = max(self, other, key=lambda pair: pair.points)
        return replace(best, day=day, day_wins=day_wins, week=week, week_wins=week_wins)


def people(game: FinishedGame, seats: Iterable[int]) -> list[int]:
    """Those of the seats that take part in the ratings."""
    return [n for n in seats if not game.players[n].level and not game.players[n].excused]


def meetings(game: FinishedGame, seat: int) -> Iterator[tuple[int, bool | None]]:
    """Each opposing person's seat, and whether this seat did better; None if neither did."""
    for other in people(game, range(len(game.players))):
        if other not in game.side(seat):
            mine, theirs = _place(game, seat, other), _place(game, other, seat)
            yield other, None if mine == theirs else mine < theirs


def weight(game: FinishedGame, seat: int) -> float:
    """Each pair's share of the game. It is the same from both ends, however uneven the sides."""
    opponents = len(list(meetings(game, seat)))
    return 1 / max(opponents, len(people(game, game.side(seat))))


def _place(game: FinishedGame, seat: int, against: int) -> int:
    own, other = game.players[seat].outcome, game.players[against].outcome
    # A draw does not put anyone behind a person who has no result.
    return _PLACES[other if own is None and other == "draw" else own]
