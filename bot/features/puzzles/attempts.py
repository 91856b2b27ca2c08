"""A person's puzzles and streak, as immutable values. Buttons carry none of it."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.ai.coach.notation import RIVAL, YOU
from bot.ai.coach.puzzles import LONGEST_LINE, Exchange, Grade, Puzzle
from bot.engine import Game, Move
from bot.features.puzzles.schedule import DAY

TRIES = 3
"""The day's puzzle counts for the streak if it is solved with fewer slips than this."""
MOST_MOVES = 2 * LONGEST_LINE
"""Transfers can go round for ever."""

Kind = Literal["daily", "easy", "medium", "hard", "missed"]


def new_stamp() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class Attempt:
    kind: Kind
    puzzle: Puzzle
    day: int = 0
    """For the day's puzzle: its date, in days since 1970."""
    begun: float = 0
    ends: float = 0
    """Its midnight, in the zone where it was begun. No change of zone moves it."""
    moves: tuple[str, ...] = ()
    """Both players', from the start."""
    latest: int = 0
    """Where in `moves` the latest exchange begins."""
    slipped_at: int | None = None
    """Where in `moves` the win was let go, until that is taken back."""
    slips: int = 0
    helped: bool = False
    shared: bool = False
    stamp: str = field(default_factory=new_stamp)
    """New with every move. A button counts only if it has the present one."""

    def positions(self) -> list[Game]:
        """The start, and the position after each move."""
        found = [self.puzzle.start()]
        for move in self.moves:
            found.append(found[-1].play(found[-1].waiting_for[0], Move.parse(move)))
        return found

    @property
    def game(self) -> Game:
        return self.positions()[-1]

    @property
    def over(self) -> bool:
        return len(self.moves) >= MOST_MOVES or self.game.over

    @property
    def solved(self) -> bool:
        return self.slipped_at is None and self.game.over

    @property
    def failed(self) -> bool:
        """The day's tries are used up, though it can still be played."""
        return self.kind == "daily" and self.slips >= TRIES

    @property
    def at_stake(self) -> bool:
        """It can still count for the streak, so no help is given."""
        return self.kind == "daily" and not self.failed and not self.solved

    def is_forgone(self, now: float) -> bool:
        """A day's puzzle that was begun can be finished until the end of the next day."""
        return now >= self.ends + DAY

    def allows(self, move: Move) -> bool:
        return not self.over and move in self.game.legal_moves(YOU)

    def after(self, exchange: Exchange) -> "Attempt":
        moves, latest = (*self.moves, *map(str, exchange.moves)), len(self.moves)
        after = replace(self, moves=moves, latest=latest, stamp=new_stamp())
        if after.game.durak == RIVAL:
            # The solver gives up on very long runs of transfers, and may have called it a slip.
            return replace(after, slipped_at=None)
        going_round = after.over and not after.game.over
        if self.slipped_at is not None or (exchange.wins and not going_round):
            return after
        return replace(after, slipped_at=0 if going_round else latest, slips=self.slips + 1)

    def taken_back(self) -> "Attempt":
        if self.slipped_at is None:
            return self
        moves = self.moves[: self.slipped_at]
        return replace(self, moves=moves, latest=len(moves), slipped_at=None, stamp=new_stamp())


@dataclass(frozen=True)
class Progress:
    """All that is kept of one person's puzzles. A new field needs a default."""

    daily: Attempt | None = None
    practice: dict[Kind, Attempt] = field(default_factory=dict)
    """The latest puzzle of each other kind."""
    streak: int = 0
    """Days in a row, up to `solved_day`."""
    solved_day: int = 0
    streak_ends: float = 0
    """A day after that puzzle's midnight."""
    best_streak: int = 0
    solved: int = 0
    """Puzzles of any kind, without being shown a move."""
    given: dict[Grade, int] = field(default_factory=dict)
    """How far they are along each grade."""
    missed: tuple[str, ...] = ()
    """The latest positions that they were given from their own games."""

    def streak_on(self, day: int, now: float) -> int:
        """The next day may be that of the zone they are in, or of the one they were in."""
        return self.streak if day <= self.solved_day + 1 or now < self.streak_ends else 0

    def daily_at(self, now: float) -> Attempt | None:
        """The day's puzzle that they are at: today's, or yesterday's if something hangs on it."""
        daily = self.daily
        if daily is None or now < daily.ends:
            return daily
        matters = daily.moves or daily.slips or self.streak_on(daily.day, daily.begun)
        return daily if matters and daily.at_stake and not daily.is_forgone(now) else None

    def after(self, before: Attempt, attempt: Attempt) -> "Progress":
        won = attempt.solved and not (before.solved or attempt.helped)
        return replace(self.having(attempt), solved=self.solved + won)

    def having(self, attempt: Attempt) -> "Progress":
        if attempt.kind != "daily":
            return replace(self, practice={**self.practice, attempt.kind: attempt})
        if attempt.failed:
            return replace(self, daily=attempt, streak=0)
        if not attempt.solved or attempt.day <= self.solved_day:
            return replace(self, daily=attempt)
        streak = self.streak_on(attempt.day, attempt.begun) + 1
        return replace(
            self,
            daily=attempt,
            streak=streak,
            solved_day=attempt.day,
            streak_ends=attempt.ends + DAY,
            best_streak=max(streak, self.best_streak),
        )


class Page(NamedTuple):
    """What a person is shown."""

    attempt: Attempt
    streak: int
    best_streak: int
    late: bool = False
    """It is the puzzle of a day that has ended."""
    new_day: bool = False
    """It comes in place of such a puzzle, whose button was tapped too late."""
