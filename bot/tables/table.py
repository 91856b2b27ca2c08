"""A table as one immutable value, and the part that its mode plays in it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, NamedTuple

from bot.ai import Level
from bot.engine import Card, Game, Rules
from bot.records.deals import Proof, Shuffler
from bot.records.games import Ending, Turn
from bot.tables.plan import Plan
from bot.tables.seat import Cooldown, Invitation, Person, Seat
from bot.tables.terms import SLOW_SPEEDS, Customs, Speed, Terms

STOP_VOTE_BOUTS = 2

Phase = Literal["lobby", "playing", "finished", "closed"]
Find = Callable[[Hashable], list["Table"]]
"""Gives the open tables that have a key among their mode's `keys`."""
NOT_IN_ROW = {"in_row": False}
"""Marks a field of Table that is left out of its stored row. Every other field is stored."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where a public board is."""

    channel_id: int
    guild_id: int | None
    """The server whose records the games go to."""
    has_access: bool
    """False where the bot is not a member or cannot view it, and so has only interaction tokens."""

    def corrected_by(self, tap: Place) -> bool:
        """A tap in this channel has shown that `has_access` is out of date."""
        return self.channel_id == tap.channel_id and self.has_access != tap.has_access


@dataclass(frozen=True)
class Mode:
    """A way to play. Each is a file, and its fields are stored with the table.

    The defaults describe a private table that anyone may join and that waits for its host.
    """

    kind: ClassVar[str]
    """Its name in the database and the log."""
    title: ClassVar[str | None] = None
    """Its name in a list of someone's tables, where no other person tells it from the rest."""
    takes_guests: ClassVar[bool] = True
    """Other people can sit down, and so there is a clock."""
    recorded: ClassVar[bool] = True
    """Its games go into the records."""
    one_game: ClassVar[bool] = False
    """Somebody else seats it for a single game: it has no rematch, and no vote to stop."""
    rearrangeable: ClassVar[bool] = False
    """Its seats and terms can change between games."""
    competitive: ClassVar[bool] = False
    """People at other tables wait for its result. `stakes.py` says what follows from that."""
    allows_help: ClassVar[bool] = True
    """Someone who plays only computers may have hints, and take moves back."""
    time_to_show: ClassVar[float] = 0
    """The least seconds that a person gets for a move while their cards are face down."""
    lane: ClassVar[str | None] = None
    """A lane of its own, so that it neither displaces a person's other games nor waits for them."""

    @property
    def home(self) -> Place | None:
        """The channel that it belongs to, whose server's records its games go to."""
        return None

    @property
    def guild_id(self) -> int | None:
        return self.home.guild_id if self.home else None

    @property
    def board(self) -> Place | None:
        """Where its public board is, if it has one."""
        return self.home

    @property
    def parent_id(self) -> int | None:
        """The channel that it was opened from, if it has a thread of its own."""
        return None

    @property
    def owner_id(self) -> str | None:
        """What seated it, if that also keeps its messages and reminds its people."""
        return None

    @property
    def board_number(self) -> int | None:
        """What tells its board from the others nearby."""
        return None

    def keys(self, table: Table) -> list[Hashable]:
        """What `Registry.find` finds it by. Within a bout they must not change."""
        return [("channel", self.home.channel_id)] if self.home else []

    def set_up(self, table: Table, find: Find, shuffler: Shuffler) -> Table:
        """A new table, made ready to open beside the others. Raises Refused."""
        return table

    def require_room(self, table: Table, find: Find) -> None:
        """Raises Refused if there are too many live tables beside it, or too many slow ones."""

    def admits(self, table: Table, person: Person) -> bool:
        return self.takes_guests

    def rated(self, table: Table) -> bool:
        return table.rated

    def lobby_deadline(self, table: Table) -> float | None:
        """When the lobby closes, if that is not simply once it has been idle."""
        return None

    def free_to_drop(self, table: Table) -> bool:
        """Nobody asked for the game under way, so it does not keep them from another table."""
        return False

    def next_game(self, table: Table) -> Table:
        """The finished table, made ready for the deal that its people have asked for."""
        return table


class Play(NamedTuple):
    """One game. The deck and the turns are stored; `game` is replayed from them."""

    deck: tuple[Card, ...]
    turns: tuple[Turn, ...]
    game: Game

    def after(self, turn: Turn) -> Play:
        """Raises IllegalMove."""
        return Play(self.deck, (*self.turns, turn), self.game.play(turn.seat, turn.move))

    @staticmethod
    def replay(
        rules: Rules,
        seats: int,
        deck: Sequence[Card],
        turns: Iterable[Turn],
        lead: int | None = None,
    ) -> Play:
        game, turns = Game.deal(rules, seats, deck, lead), tuple(turns)
        for turn in turns:
            game = game.play(turn.seat, turn.move)
        return Play(tuple(deck), turns, game)


@dataclass(frozen=True, slots=True)
class Table:
    """All of a table's state, hidden cards included. Screens get a `view` of it instead.

    A new field needs a default, so that rows stored without it still load.
    """

    id: str
    mode: Mode
    host: int | None
    rules: Rules
    seats: tuple[Seat, ...]
    opened_at: float
    speed: Speed = "normal"
    level: Level = "normal"
    """The level of the next computer to be added."""
    phase: Phase = "lobby"
    game_number: int = 0
    """How many games have been dealt here."""
    ending: Ending | None = None
    rated: bool = True
    secret: str = field(default="", repr=False)
    """The next deal's."""
    seal_shown: bool = False
    """Someone has been shown that secret's seal."""
    proof: Proof | None = None
    """The present deal's."""
    lead: int | None = None
    """The seat that the present deal named to lead. None is the holder of the lowest trump."""
    waiting: tuple[Seat, ...] = ()
    """Those who came after the deal, first come first."""
    customs: Customs = field(default_factory=Customs)
    next_terms: Terms | None = None
    """Chosen since the deal. The fields above still describe the game that was played."""
    revision: int = 0
    """How often the next game's seats or terms have changed since the last game ended."""
    tally: tuple[tuple[int | str, int], ...] = ()
    """Times durak, by `Seat.key`, of those who have got up and may come back."""
    unseated: tuple[Seat, ...] = ()
    """Those whom a rematch left out for being away, as their last game ended."""
    invited: tuple[Invitation, ...] = ()
    cooldowns: tuple[Cooldown, ...] = ()
    plans: tuple[Plan, ...] = ()
    takebacks: int = 0
    """How many moves have been taken back in this game. With any, it counts for nobody."""
    unplayed: int = 0
    """How many of the games dealt here counted for nobody."""
    host_seen: float = 0.0
    """When the host last tapped, or began to be waited for. 0 is `since`."""

    play: Play | None = field(default=None, repr=False, metadata=NOT_IN_ROW)
    """Stored apart, as a deck and a row for each move."""
    since: float = field(default=0.0, metadata=NOT_IN_ROW)
    """When the present wait began. It is stored apart, and only if the table is slow: at any other
    a restart gives everyone a full clock."""
    used: Mapping[int, float] = field(default_factory=dict, compare=False, metadata=NOT_IN_ROW)
    """The seconds that each seat has been waited for in this game, since the bot started."""
    reminded: int | None = field(default=None, metadata=NOT_IN_ROW)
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
    def present(self) -> set[int]:
        """The people who are seated, and those who wait for the next game."""
        return {s.user_id for s in (*self.seats, *self.waiting) if s.user_id and not s.left}

    @property
    def in_use(self) -> bool:
        return self.phase in ("lobby", "playing")

    @property
    def against_computers(self) -> bool:
        """It has one person."""
        return sum(seat.level is None for seat in self.seats) == 1

    @property
    def slow(self) -> bool:
        """People come back to it over days: its game has a slow clock, or its next game will."""
        between_games = self.phase != "playing" and self.next_terms
        if self.speed not in SLOW_SPEEDS and not (
            between_games and self.terms.speed in SLOW_SPEEDS
        ):
            return False
        alone = (
            self.play and self.against_computers and not (between_games or self.mode.competitive)
        )
        return self.mode.takes_guests and self.phase != "closed" and not alone

    @property
    def deserted(self) -> bool:
        return all(seat.played_by for seat in self.seats)

    @property
    def terms(self) -> Terms:
        """Those of the next game."""
        return self.next_terms or Terms(self.rules, self.speed, self.rated, self.customs)

    @property
    def staying(self) -> list[Seat]:
        """Who has a seat for the next game."""
        return [seat for seat in self.seats if not seat.left and not seat.filler]

    @property
    def can_rematch(self) -> bool:
        over = self.phase == "finished" and not self.mode.one_game
        return over and self._enough(len(self.people))

    def _enough(self, people: int) -> bool:
        others = sum(bool(seat.level) for seat in self.staying) + len(self.waiting)
        return people > 0 and (people + others > 1 or self.terms.rules.teams)

    @property
    def left_out(self) -> list[int]:
        """Those who are away are left out of a rematch, unless it could not be played without."""
        away = [n for n in self.people.values() if self.seats[n].away]
        return away if self._enough(len(self.people) - len(away)) else []

    @property
    def rematch_waits_for(self) -> list[int]:
        left_out = self.left_out
        asked = (n for n in self.people.values() if n not in left_out)
        return [n for n in asked if not self.seats[n].wants_rematch]

    @property
    def stop_votes(self) -> list[int]:
        """Votes lapse, so that an early offer cannot be cashed in by whoever ends up losing."""
        oldest = self.game.bout.number - STOP_VOTE_BOUTS
        return [
            n for n in self.people.values() if (vote := self.seats[n].stop_vote) and vote >= oldest
        ]

    def is_waiting(self, user_id: int) -> bool:
        return any(seat.user_id == user_id for seat in self.waiting)

    def invitation(self, user_id: int) -> Invitation | None:
        return next((guest for guest in self.invited if guest.user_id == user_id), None)

    def was_removed(self, user_id: int) -> bool:
        return any(entry.removed and entry.user_id == user_id for entry in self.cooldowns)

    def plan(self, seat: int | None) -> Plan | None:
        return next((plan for plan in self.plans if plan.seat == seat), None)

    def is_done_early(self, seat: int) -> bool:
        """For an attacker."""
        return any(plan.seat == seat and plan.gives_up for plan in self.plans)

    def with_plan(self, seat: int, plan: Plan | None) -> Table:
        if plan == self.plan(seat):
            return self
        others = tuple(other for other in self.plans if other.seat != seat)
        return replace(self, plans=(*others, plan) if plan else others)

    def with_seat(self, seat: int, **changes: Any) -> Table:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))
