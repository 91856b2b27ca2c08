"""A tournament as one immutable value. It holds no card, but its seed gives every deal."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from bot.ai import Level
from bot.engine import Rules
from bot.tables.seat import Person
from bot.tables.table import Place
from bot.tables.terms import Speed

FEWEST, MOST = 4, 128
MOST_ROUNDS = 9
KNOCK_OUT = 0
"""As a number of rounds: as many as it takes."""

TournamentPhase = Literal["lobby", "playing", "break", "finished", "cancelled"]
Cause = Literal["stopped", "too_few", "unreachable"]
Status = Literal["in", "absent", "withdrawn", "out", "removed"]
"""Only those who are `in` are seated. `absent` missed a round, and `out` was knocked out."""
MatchOutcome = Literal["win", "draw", "durak", "absent"]


@dataclass(frozen=True, slots=True)
class TournamentTerms:
    """What the organiser chooses."""

    rules: Rules = field(default_factory=Rules)
    speed: Speed = "normal"
    seats: int = 4
    rounds: int = 3

    @property
    def knock_out(self) -> bool:
        return self.rounds == KNOCK_OUT


@dataclass(frozen=True, slots=True)
class Entrant:
    """Known by their number, which is their place in `Tournament.entrants` and never changes."""

    name: str
    user_id: int | None = None
    """None for a computer, and for a person who asked to be forgotten."""
    guild_id: int | None = None
    level: Level | None = None
    status: Status = "in"

    @property
    def person(self) -> Person:
        assert self.user_id is not None
        return Person(self.user_id, self.name, self.guild_id)


class MatchScore(NamedTuple):
    outcome: MatchOutcome
    ahead: float = 0.0
    """The share of the others at the table that they went out before. A tie is half."""


@dataclass(frozen=True, slots=True)
class Match:
    """One table of one round."""

    table_id: str
    players: tuple[int, ...]
    dealt: bool = False
    absent: tuple[int, ...] = ()
    """Those of its players who are known so far to score nothing."""
    scores: tuple[MatchScore, ...] = ()
    """One for each player, once it is decided."""
    moved: tuple[int, ...] = ()
    """The people who made a move of their own, once it is decided."""

    @property
    def waiting(self) -> bool:
        return not self.dealt and not self.scores

    def score_of(self, number: int) -> MatchScore | None:
        if self.scores:
            return self.scores[self.players.index(number)]
        return MatchScore("absent") if number in self.absent else None


@dataclass(frozen=True)
class PublicState:
    """What anyone may know. A new field needs a default, so that stored rows still load."""

    id: str
    place: Place
    organiser: int | None
    terms: TournamentTerms
    starts_at: float
    """When it starts by itself, by Discord's clock."""
    entrants: tuple[Entrant, ...] = ()
    scheduled: bool = False
    """The organiser chose `starts_at`."""
    postponed: bool = False
    phase: TournamentPhase = "lobby"
    rounds: tuple[tuple[Match, ...], ...] = ()
    since: float = 0.0
    """When the phase began, put forward by any time in which nobody could play."""
    cause: Cause | None = None
    """Why it was cancelled."""
    playing_out: bool = False
    """It was cancelled, but games that it dealt are still under way."""

    @property
    def over(self) -> bool:
        return self.phase in ("finished", "cancelled")

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def takes_entries(self) -> bool:
        return self.phase == "lobby" or (not self.over and len(self.rounds) < self.terms.rounds)

    @cached_property
    def numbers(self) -> dict[int, int]:
        """By user id."""
        return {e.user_id: number for number, e in enumerate(self.entrants) if e.user_id}

    @cached_property
    def active(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.status == "in"]

    @cached_property
    def listed(self) -> list[int]:
        """Those who are in it, or have been seated in it and not forgotten on the way."""
        seated = {n for matches in self.rounds for match in matches for n in match.players}
        gone = {n for n, e in enumerate(self.entrants) if e.status == "removed" and not e.user_id}
        return sorted(seated.union(self.active) - gone)

    @property
    def contenders(self) -> list[Entrant]:
        """Those with a stake in its result, which nobody has before the start."""
        return [self.entrants[number] for number in self.listed if self.rounds]

    @property
    def deputy(self) -> int | None:
        """Who may also start it when its organiser is not playing: the first who joined."""
        # A time that was announced is not theirs to bring forward.
        if self.scheduled or self.status_of(self.organiser) == "in":
            return None
        return next((self.entrants[number].user_id for number in self.active), None)

    def status_of(self, user_id: int | None) -> Status | None:
        number = self.numbers.get(user_id or 0)
        return None if number is None else self.entrants[number].status

    def match_of(self, user_id: int) -> Match | None:
        """In the latest round."""
        number = self.numbers.get(user_id)
        return next((match for match in self.matches if number in match.players), None)

    def has_part(self, user_id: int) -> bool:
        """They organise it, or could still win it."""
        if self.over or self.status_of(user_id) in (None, "removed"):
            return False
        placed = self.numbers[user_id] in self.listed and self.status_of(user_id) != "out"
        return placed or user_id == self.organiser


@dataclass(frozen=True, kw_only=True)
class Tournament(PublicState):
    """All of its state. Screens get a `view` of it instead."""

    seed: str = field(repr=False)
    """Decides the seating, the lot and the deals, so it is secret until the end."""
    lost: bool = False
    """Its channel is gone or locked. It plays on through the panels."""
    moves: int = 0
    """How often the start has been moved while others were in."""
    told_at: float | None = 0.0
    """When the entrants last heard of the start, or None if it has moved since."""
    salt: int = 0
    """Discord's id for the last Join or Start in the lobby, which came after the seal."""
    kept_out: tuple[int, ...] = ()
    """Ids of those who were removed and then forgotten, which must be no way back in."""

    def with_entrant(self, number: int, **changes: Any) -> Tournament:
        entrants = list(self.entrants)
        entrants[number] = replace(entrants[number], **changes)
        return replace(self, entrants=tuple(entrants))

    def with_match(self, index: int, **changes: Any) -> Tournament:
        matches = list(self.matches)
        matches[index] = replace(matches[index], **changes)
        return replace(self, rounds=(*self.rounds[:-1], tuple(matches)))
