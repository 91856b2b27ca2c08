"""A table and its seats, as immutable values: a change that cannot be stored changes nothing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from bot.ai import Level
from bot.engine import Card, Game, Move, Outcome, Rules

MISSES_ALLOWED = 2
STOP_VOTE_BOUTS = 2

Kind = Literal["channel", "room", "quick", "solo", "career"]
"""Only a channel table has a public board."""
Phase = Literal["lobby", "playing", "finished", "closed"]
Speed = Literal["fast", "normal", "slow", "hour"]
Ending = Literal[
    "played", "conceded", "deserted", "stopped", "called_off", "unreachable", "idle", "abandoned"
]


class Person(NamedTuple):
    id: int
    name: str
    guild_id: int | None = None
    """The server that they play from, if the bot is in it."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where a public board hangs."""

    channel_id: int
    guild_id: int | None
    """The server whose records the games go to."""
    has_access: bool
    """False where the bot is only a user's app, and so has nothing but interaction tokens."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    user_id: int | None = None
    """None for a computer, and for a person who asked to be forgotten."""
    level: Level | None = None
    """Set for a computer."""
    guild_id: int | None = None
    missed: int = 0
    touched: bool = True
    left: bool = False
    forfeit: bool = False
    stop_vote: int | None = None
    """The bout in which they asked to stop."""
    wants_rematch: bool = False
    times_durak: int = 0

    @property
    def away(self) -> bool:
        return self.missed >= MISSES_ALLOWED and not self.left

    @property
    def played_by(self) -> Level | None:
        """The computer that moves for this seat now, if one does."""
        return self.level or ("normal" if self.left or self.away else None)


class Turn(NamedTuple):
    seat: int
    move: Move
    late: bool = False
    """The clock ran out and the move was made for them."""


class Play(NamedTuple):
    """One game. The deck and the turns are stored; `game` is replayed from them."""

    deck: tuple[Card, ...]
    turns: tuple[Turn, ...]
    game: Game

    @staticmethod
    def replay(rules: Rules, seats: int, deck: Sequence[Card], turns: Iterable[Turn]) -> Play:
        game, turns = Game.deal(rules, seats, deck), tuple(turns)
        for turn in turns:
            game = game.play(turn.seat, turn.move)
        return Play(tuple(deck), turns, game)


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    kind: Kind
    host: int | None
    rules: Rules
    seats: tuple[Seat, ...]
    opened_at: float
    speed: Speed = "normal"
    level: Level = "normal"
    """The level of the next computer to be added."""
    place: Place | None = None
    code: str | None = None
    rung: int = 0
    """The career level being played, from 1."""
    phase: Phase = "lobby"
    number: int = 0
    """How many games have been dealt here."""
    ending: Ending | None = None

    play: Play | None = field(default=None, repr=False)
    # Never stored, so a restart gives everyone a full clock.
    since: float = 0.0
    """When the present wait began."""
    nudged: int | None = None
    """The seat that has been reminded to move."""

    @property
    def game(self) -> Game:
        assert self.play is not None, "nothing has been dealt"
        return self.play.game

    @property
    def people(self) -> dict[int, int]:
        """The seat of each person who is here, by user id."""
        return {s.user_id: n for n, s in enumerate(self.seats) if s.user_id and not s.left}

    @property
    def in_use(self) -> bool:
        return self.phase in ("lobby", "playing")

    @property
    def practice(self) -> bool:
        """One person against computers."""
        return sum(seat.level is None for seat in self.seats) == 1

    @property
    def deserted(self) -> bool:
        return all(seat.played_by for seat in self.seats)

    @property
    def unbegun(self) -> bool:
        """A career level that dealt itself and that its person has not touched: free to drop."""
        untouched = not all(seat.touched for seat in self.seats)
        return self.kind == "career" and self.phase == "playing" and untouched

    @property
    def can_rematch(self) -> bool:
        return self.phase == "finished" and sum(not seat.left for seat in self.seats) >= 2

    @property
    def stop_votes(self) -> list[int]:
        """Votes lapse, so that an early offer cannot be cashed in by whoever ends up losing."""
        oldest = self.game.bout.number - STOP_VOTE_BOUTS
        return [
            n for n in self.people.values() if (vote := self.seats[n].stop_vote) and vote >= oldest
        ]

    def outcome(self, seat: int) -> Outcome | None:
        """What an ended game means for a seat. None is no result."""
        if self.ending == "called_off":
            return None
        if self.seats[seat].forfeit:
            return "durak"
        if self.game.result is not None:
            return self.game.result.outcome(seat)
        return "win" if self.ending in ("conceded", "deserted") else None

    def forfeited(self, user_id: int) -> bool:
        """They lost this game by leaving or ending it."""
        counted = self.ending != "called_off"
        return counted and any(seat.forfeit for seat in self.seats if seat.user_id == user_id)

    def with_seat(self, number: int, **changes: Any) -> Table:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))
