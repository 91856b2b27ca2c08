"""A table as one onlooker may know it. Layouts are given this, never the table itself."""

from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from bot.engine import Card, Outcome, PlayerView, TableView
from bot.tables import career, scoring, timing
from bot.tables.table import Table, Turn

View = TypeVar("View", bound=TableView)
View_co = TypeVar("View_co", bound=TableView, covariant=True)

RECENT = 3


class Finish(NamedTuple):
    outcomes: tuple[Outcome | None, ...]
    last_cards: tuple[Card, ...]
    """The durak's. Every other card is in the discard pile by then, so they are no secret."""
    epaulettes: tuple[Card, ...]
    cleared: bool


class Scene(NamedTuple, Generic[View_co]):
    table: Table
    """Without its game."""
    view: View_co
    recent: tuple[Turn, ...]
    """The last moves of this bout or, on an empty table, of the one before."""
    deadline: float | None
    stop_votes: list[int]
    finish: Finish | None


def for_player(table: Table, seat: int) -> Scene[PlayerView]:
    return _scene(table, table.game.view(seat))


def for_spectator(table: Table) -> Scene[TableView]:
    return _scene(table, table.game.spectator_view())


def _scene(table: Table, view: View) -> Scene[View]:
    finish = None if table.phase == "playing" else _finish(table)
    recent, deadline = _recent(table, view), timing.deadline(table)
    return Scene(replace(table, play=None), view, recent, deadline, table.stop_votes, finish)


def _finish(table: Table) -> Finish:
    game = table.game
    return Finish(
        tuple(map(table.outcome, range(len(table.seats)))),
        () if game.durak is None else game.hands[game.durak],
        scoring.epaulettes(game),
        career.cleared(table),
    )


def _recent(table: Table, view: TableView) -> tuple[Turn, ...]:
    bout = view.bout if view.bout.attacks else view.last_bout
    if bout is None or table.play is None:
        return ()
    turns: list[Turn] = []
    for turn in reversed(table.play.turns):
        if turn.move.kind != "done":
            turns.insert(0, turn)
        if len(turns) == RECENT or turn.move.card is bout.attacks[0]:
            break
    return tuple(turns)
