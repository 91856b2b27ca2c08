"""The rules of Durak: pure, immutable, standard library only."""

from bot.engine.bout import Bout
from bot.engine.cards import SUITS, Card, Suit, full_deck, shuffled_deck
from bot.engine.game import Game
from bot.engine.moves import DONE, TAKE, IllegalMove, Move, Reason
from bot.engine.redeal import needs_redeal
from bot.engine.result import Outcome, Result
from bot.engine.rules import HAND_SIZE, PRESETS, STALL_BOUTS, Rules
from bot.engine.teams import team_of
from bot.engine.view import PlayerView, TableView

__all__ = [
    "DONE",
    "HAND_SIZE",
    "PRESETS",
    "STALL_BOUTS",
    "SUITS",
    "TAKE",
    "Bout",
    "Card",
    "Game",
    "IllegalMove",
    "Move",
    "Outcome",
    "PlayerView",
    "Reason",
    "Result",
    "Rules",
    "Suit",
    "TableView",
    "full_deck",
    "needs_redeal",
    "shuffled_deck",
    "team_of",
]
