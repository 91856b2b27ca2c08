"""The most room that a hint can take in a hand."""

from bot.ai.coach import Hint, Why
from bot.ai.coach.hints import Plan
from bot.engine import DONE, TAKE, Game, Move, Rules, full_deck
from bot.features.reviews import advice

_LED = Game.deal(Rules(), 2, full_deck(36), lead=0).play(0, Move.parse("attack 6C"))
VIEW = _LED.play(1, TAKE).play(0, DONE).view(1)
MOVE, OTHER = Move.parse("beat 10C 10H"), Move.parse("beat 10D 10S")
CARDS = full_deck(36)[16:20]


def every_hint():
    """More than can be: each reason with each ending."""
    for why in Why:
        proved = why in (Why.SAME_END, *advice.BY_PROOF)
        yield Hint(MOVE, OTHER, why, 0, 0, cards=CARDS, proved=True)
        yield Hint(TAKE, OTHER, why, 1, 1, cards=CARDS, proved=proved, plan=Plan.GATHER)
    yield from (Hint(MOVE, OTHER, why, 1, 1, MOVE) for why in advice.ANSWERED)
    yield from (Hint(MOVE, OTHER, why, 1, 1, move) for why, move in advice.ANSWERED_WITH_NO_CARD)


def longest(say):
    return max(every_hint(), key=lambda hint: len(advice.hint(say, VIEW, hint)))


def longest_hint(say):
    return advice.hint(say, VIEW, longest(say))
