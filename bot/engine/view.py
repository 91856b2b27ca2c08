"""What may be known of a game. These types have no field that could hold a hidden card."""

from dataclasses import dataclass

from bot.engine.bout import Bout
from bot.engine.cards import Card
from bot.engine.moves import Move
from bot.engine.result import Result
from bot.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class TableView:
    """What a spectator knows."""

    rules: Rules
    trump: Card
    stock: int
    discard: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    known: tuple[tuple[Card, ...], ...]
    """For each seat, the cards that everyone saw it pick up, show, or draw as the trump card."""
    playing: tuple[int, ...]
    """The seats still in."""
    went_out: tuple[tuple[int, ...], ...]
    """The seats that are out, first out first. Those who went out in one bout are grouped."""
    bout: Bout
    last_bout: Bout | None
    quiet_bouts: int
    """Bouts in a row that count toward the stall rule."""
    waiting_for: tuple[int, ...]
    """The seats that the bout cannot go on without."""
    result: Result | None


@dataclass(frozen=True, slots=True)
class PlayerView(TableView):
    """What one seat knows."""

    seat: int
    hand: tuple[Card, ...]
    legal_moves: tuple[Move, ...]
