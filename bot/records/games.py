"""A game as the records take it and keep it."""

from typing import Literal, NamedTuple

from bot.ai import Level
from bot.engine import Card, Game, Move, Outcome, Rules, team_of
from bot.records.deals import Proof

Ending = Literal[
    "played",
    "conceded",
    "deserted",
    "overtime",
    "stopped",
    "called_off",
    "unreachable",
    "idle",
    "abandoned",
    "turned_off",
]
Category = Literal["people", "unrated", "computers", "day", "week"]
"""Which games a standing counts: rated ones, unrated ones with people, those against computers,
or the rated ones of a period."""


class Turn(NamedTuple):
    seat: int
    move: Move
    late: bool = False
    """The clock ran out and the move was made for them."""
    stand_in: bool = False
    """A computer made it for a person who was away or had left."""


class Finisher(NamedTuple):
    """One player of an ended game."""

    user_id: int | None
    name: str
    level: Level | None
    outcome: Outcome | None
    left_after: int | None = None
    """How many moves had been made when they left the game."""
    excused: bool = False
    """They never picked up their cards, or were banned, and so take no part in the result."""


class FinishedGame(NamedTuple):
    """A game that has just ended, with all that its records follow from."""

    table_id: str
    game_number: int
    guild_id: int | None
    """The server whose records it goes to, besides everyone's overall record."""
    ending: Ending
    players: tuple[Finisher, ...]
    deck: tuple[Card, ...]
    turns: tuple[Turn, ...]
    position: Game
    """As it stood at the end."""
    category: Category
    proof: Proof | None = None
    lead: int | None = None
    """The seat that the deal named to lead, if it named one."""

    @property
    def scored(self) -> dict[int, int]:
        """The user id at each seat that has a result."""
        return {n: p.user_id for n, p in enumerate(self.players) if p.user_id and p.outcome}

    @property
    def decorated(self) -> int | None:
        """The seat that wears the epaulettes. In a team, only the one who took them does."""
        last = self.position.piles.last_bout
        earned = self.ending == "played" and epaulettes(self.position)
        return last.defender if last and earned else None

    def side(self, seat: int) -> tuple[int, ...]:
        """The seat and its partners, if it has any."""
        return team_of(seat, len(self.players)) if self.position.rules.teams else (seat,)


class PastGame(NamedTuple):
    """A game read back from the records."""

    id: int
    finished_at: float
    rules: Rules
    seats: tuple[Finisher, ...]
    deck: tuple[Card, ...]
    turns: tuple[Turn, ...]
    ending: Ending = "played"
    proof: Proof | None = None
    lead: int | None = None
    guild_id: int | None = None
    """The server whose records it went to. Before format 3 that was kept for rated games only."""
    voided: bool = False
    """That server's managers took back what it gave there."""

    @property
    def start(self) -> Game:
        """The position before the first move."""
        return Game.deal(self.rules, len(self.seats), self.deck, self.lead)

    def as_finished(self, category: Category) -> FinishedGame:
        """Played through again, to be judged as it was when it ended."""
        position = self.start
        for turn in self.turns:
            position = position.play(turn.seat, turn.move)
        return FinishedGame(
            "", 0, self.guild_id, self.ending, self.seats, self.deck, self.turns, position, category
        )


def epaulettes(position: Game) -> tuple[Card, ...]:
    """The sixes hung on the durak: the final attack, if it was nothing but sixes."""
    last = position.piles.last_bout
    if last is None or not last.taken or last.defender not in position.duraks:
        return ()
    return last.unbeaten if all(card.rank == 6 for card in last.unbeaten) else ()


def made_durak_by(game: FinishedGame, seat: int) -> int | None:
    """The lead of the last bout, or its defender where the durak's side led it."""
    if game.players[seat].outcome != "durak":
        return None
    if len(game.players) == 2:
        return 1 - seat if game.players[1 - seat].outcome == "win" else None
    last = game.position.piles.last_bout
    if last is None or seat not in game.position.duraks:
        return None
    return last.defender if last.lead in game.side(seat) else last.lead
