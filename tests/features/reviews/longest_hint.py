"""The most room that a hint can take in a hand."""

from bot.ai.coach import Hint, Why
from bot.engine import DONE, TAKE, Game, Move, Rules, full_deck
from bot.features.reviews import advice

_LED = Game.deal(Rules(), 2, full_deck(36), lead=0).play(0, Move.parse("attack 6C"))
VIEW = _LED.play(1, TAKE).play(0, DONE).view(1)
MOVE, OTHER = Move.parse("beat 10C 10H"), Move.parse("beat 10D 10S")


def longest_hint(say):
    hints = [Hint(MOVE, OTHER, why, 1, 1) for why in Why]
    hints += [Hint(MOVE, OTHER, why, 1, 1, MOVE) for why in advice.ANSWERED]
    hints += [Hint(MOVE, OTHER, why, 1, 1, move) for why, move in advice.ANSWERED_WITH_NO_CARD]
    hints += [Hint(TAKE, OTHER, why, 1, 1) for why in Why]
    return max((advice.hint(say, VIEW, hint) for hint in hints), key=len)
