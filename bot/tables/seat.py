"""Who sits at a table, is invited to it, or is kept from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Literal, NamedTuple

from bot.ai import Level
from bot.records.ratings import START

COMPUTER_NAMES = ("Fox", "Bear", "Wolf", "Hare", "Owl")
MISSES_ALLOWED = 2
"""Missed moves in a row before a computer takes the seat. A lapsed throw-in is half of one."""
MISSES_TO_RETURN = 4
"""From this many on, a tap no longer takes the seat back: only a move does."""

Excuse = Literal["early", "no_show", "banned"]
"""Why a seat has no result: they left or ran out of time with their cards face down, or they were
banned during the game."""
Side = Literal[0, 1]
"""A team. Side 0 has the even seats."""

_ONE_GAME = {"one_game": True}
"""Marks a field that each deal resets. Every other field lasts as long as the seat."""


class Person(NamedTuple):
    id: int
    name: str
    guild_id: int | None = None
    """The server that they play from, if the bot is in it."""
    quick_pace: bool = False
    request_id: int = 0
    """Discord's number for the tap or command that they have just sent. It salts a deal."""
    strength: int = START


class Rated(NamedTuple):
    rating: int
    change: int


@dataclass(frozen=True, slots=True)
class Seat:
    """A person or a computer at a table. Everyone may see all of it."""

    name: str
    user_id: int | None = None
    """None for a computer, and for a person who asked to be forgotten."""
    level: Level | None = None
    """Set for a computer."""
    guild_id: int | None = None
    left: bool = False
    times_durak: int = 0
    quick_pace: bool = False
    """They would rather that computers paused less."""
    strength: int = START
    """A person's latest rating, by which sides are balanced."""
    side: Side | None = None
    """The one that they picked, or last played on. None leaves it to the bot."""
    filler: bool = False
    """A computer that evens the sides, and makes way for a person."""
    missed: int = field(default=0, metadata=_ONE_GAME)
    lapsed: int = field(default=0, metadata=_ONE_GAME)
    """Like `missed`, chances to throw in that ran out since their last move."""
    time_outs: int = field(default=0, metadata=_ONE_GAME)
    """All the moves that they have missed in this game."""
    out_of_time: bool = field(default=False, metadata=_ONE_GAME)
    """They lost their seat to a slow clock."""
    back: bool = field(default=False, metadata=_ONE_GAME)
    """They were away, and have tapped something since the last move made for them."""
    touched: bool = field(default=True, metadata=_ONE_GAME)
    """False while their cards are face down or, in a lobby, while they seem to be away."""
    forfeit: bool = field(default=False, metadata=_ONE_GAME)
    excused: Excuse | None = field(default=None, metadata=_ONE_GAME)
    left_after: int | None = field(default=None, metadata=_ONE_GAME)
    """How many moves had been made when they left the game."""
    rating: Rated | None = field(default=None, metadata=_ONE_GAME)
    """Set when a rated game has been recorded."""
    awards: tuple[str, ...] = field(default=(), metadata=_ONE_GAME)
    """The names of what they earned as the game was recorded."""
    stop_vote: int | None = field(default=None, metadata=_ONE_GAME)
    """The bout in which they asked to stop."""
    wants_rematch: bool = field(default=False, metadata=_ONE_GAME)

    @staticmethod
    def of(person: Person) -> "Seat":
        return Seat(
            person.name,
            person.id,
            guild_id=person.guild_id,
            quick_pace=person.quick_pace,
            strength=person.strength,
        )

    @staticmethod
    def computer(level: Level, others: Iterable["Seat"]) -> "Seat":
        taken = {seat.name for seat in others if seat.level}
        return Seat(next((name for name in COMPUTER_NAMES if name not in taken), ""), level=level)

    @property
    def key(self) -> int | str:
        """Who this is from game to game. Empty for someone who has been forgotten."""
        return self.user_id or self.name

    @property
    def idleness(self) -> float:
        return self.missed + self.lapsed / 2

    @property
    def idled_out(self) -> bool:
        """A computer took their seat, and they have not made a move since."""
        return self.idleness >= MISSES_ALLOWED

    @property
    def may_return(self) -> bool:
        return self.idleness < MISSES_TO_RETURN

    @property
    def away(self) -> bool:
        returned = self.back and self.may_return
        return self.idled_out and not returned and not self.left

    @property
    def played_by(self) -> Level | None:
        """The computer that moves for this seat now, if one does."""
        return self.level or ("normal" if self.left or self.away else None)

    def for_new_game(self) -> "Seat":
        lasting = (f.name for f in fields(self) if not f.metadata.get("one_game"))
        return type(self)(**{name: getattr(self, name) for name in lasting})


@dataclass(frozen=True, slots=True)
class Invitation:
    """A seat that is kept for someone, unless they have declined it."""

    user_id: int
    name: str
    sender_id: int
    declined: bool = False


@dataclass(frozen=True, slots=True)
class Cooldown:
    """When someone may next join the table."""

    user_id: int
    until: float
    removed: bool = True
    """False if they only joined a result, which undoes everyone's consent to a rematch."""
