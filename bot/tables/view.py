"""What a player or a spectator may be shown of a table.

Layouts get these types and never a Table. None of them has a field that could hold a hidden card.
"""

from typing import Generic, NamedTuple, TypeVar

from bot.engine import Card, Outcome, PlayerView, Rules, TableView
from bot.records.games import Ending, Turn, epaulettes
from bot.tables import timing
from bot.tables.seat import Seat
from bot.tables.table import Mode, Phase, Speed, Table

Cards = TypeVar("Cards", bound=TableView)
Cards_co = TypeVar("Cards_co", bound=TableView, covariant=True)

RECENT = 3


class Moment(NamedTuple):
    """The game and bout in which a button was drawn."""

    table_id: str
    game_number: int
    bout: int


class TableSummary(NamedTuple):
    """A table apart from its cards: enough for a lobby, or for a list of tables."""

    id: str
    mode: Mode
    host: int | None
    rules: Rules
    seats: tuple[Seat, ...]
    people: dict[int, int]
    speed: Speed
    phase: Phase
    game_number: int
    ending: Ending | None
    opened_at: float
    deadline: float | None
    """When the lobby closes, or when the awaited people run out of time."""
    practice: bool
    deserted: bool
    can_rematch: bool


class Finish(NamedTuple):
    """How a game ended."""

    outcomes: tuple[Outcome | None, ...]
    last_cards: tuple[Card, ...]
    """The durak's. Every other card is in the discard pile by then, so they are no secret."""
    epaulettes: tuple[Card, ...]
    level_cleared: bool
    moves_on: bool
    """The next game follows by itself."""


class GameView(NamedTuple, Generic[Cards_co]):
    """A dealt table, as one seat or a spectator knows it."""

    table: TableSummary
    game: Cards_co
    recent: tuple[Turn, ...]
    """The last moves of this bout or, on an empty table, of the one before."""
    stop_votes: list[int]
    finish: Finish | None

    @property
    def moment(self) -> Moment:
        return Moment(self.table.id, self.table.game_number, self.game.bout.number)


def summary(table: Table) -> TableSummary:
    return TableSummary(
        id=table.id,
        mode=table.mode,
        host=table.host,
        rules=table.rules,
        seats=table.seats,
        people=table.people,
        speed=table.speed,
        phase=table.phase,
        game_number=table.game_number,
        ending=table.ending,
        opened_at=table.opened_at,
        deadline=timing.lobby_deadline(table) if table.phase == "lobby" else timing.deadline(table),
        practice=table.practice,
        deserted=table.deserted,
        can_rematch=table.can_rematch,
    )


def for_player(table: Table, seat: int) -> GameView[PlayerView]:
    return _view(table, table.game.view(seat))


def for_spectator(table: Table) -> GameView[TableView]:
    return _view(table, table.game.spectator_view())


def _view(table: Table, game: Cards) -> GameView[Cards]:
    finish = None if table.phase == "playing" else _finish(table)
    return GameView(summary(table), game, _recent(table, game), table.stop_votes, finish)


def _finish(table: Table) -> Finish:
    game = table.game
    return Finish(
        outcomes=tuple(map(table.outcome, range(len(table.seats)))),
        last_cards=() if game.durak is None else game.hands[game.durak],
        epaulettes=epaulettes(game),
        level_cleared=table.mode.level_cleared(table) is not None,
        moves_on=table.mode.moves_on(table),
    )


def _recent(table: Table, game: TableView) -> tuple[Turn, ...]:
    bout = game.bout if game.bout.attacks else game.last_bout
    if bout is None or table.play is None:
        return ()
    turns: list[Turn] = []
    for turn in reversed(table.play.turns):
        if turn.move.kind != "done":
            turns.insert(0, turn)
        if len(turns) == RECENT or turn.move.card is bout.attacks[0]:
            break
    return tuple(turns)
