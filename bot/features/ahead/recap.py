"""What has happened in a game since some move, as far as one seat may know."""

from typing import NamedTuple

from bot.engine import Bout, Card, TableView
from bot.records.games import Turn
from bot.tables.table import Play, Table


class Moved(NamedTuple):
    turn: Turn
    after: TableView


class WentOut(NamedTuple):
    seat: int


Event = Moved | Bout | WentOut
"""A Bout is one that has ended."""


class Recap(NamedTuple):
    events: tuple[Event, ...]
    drawn: tuple[Card, ...]
    """The cards that the seat has drawn."""


def since(table: Table, seat: int, first: int) -> Recap:
    """`first` is the number of moves that the seat had seen."""
    assert table.play is not None
    deck, turns = table.play.deck, table.play.turns
    game = Play.replay(table.rules, len(table.seats), deck, turns[:first], table.lead).game
    events: list[Event] = []
    drawn: list[Card] = []
    for turn in turns[first:]:
        before, game = game, game.play(turn.seat, turn.move)
        if _is_told(turn, seat, ended=before.bout.number < table.game.bout.number):
            events.append(Moved(turn, game.spectator_view()))
        if game.bout.number != before.bout.number and game.piles.last_bout:
            events.append(game.piles.last_bout)
            events += [WentOut(n) for n in before.piles.playing if n not in game.piles.playing]
            drawn += [card for card in game.hands[seat] if card in before.piles.stock]
    return Recap(tuple(events), tuple(drawn))


def _is_told(turn: Turn, reader: int, *, ended: bool) -> bool:
    """A bout that has ended is told by its cards, but for what they would not show."""
    if turn.move.kind == "done":  # Another's late one would tell of a throw-in held back.
        return turn.late and turn.seat == reader
    return not ended or turn.late or turn.move.kind in ("transfer", "show")
