"""The kinds of slip that players repeat."""

from enum import StrEnum, auto

from bot.ai.analysis import Choice
from bot.ai.heuristics import cost, is_trump
from bot.engine import DONE, TAKE, Move, PlayerView


class Habit(StrEnum):
    """The values are stored."""

    EARLY_TRUMPS = auto()
    MISSED_THROW_INS = auto()
    NEEDLESS_THROW_INS = auto()
    NEEDLESS_TAKES = auto()
    COSTLY_DEFENCE = auto()
    MISSED_TRANSFERS = auto()
    NEEDLESS_TRANSFERS = auto()
    HIGH_CARDS = auto()
    MISSED_PAIRS = auto()
    ENDGAME_ATTACKS = auto()
    ENDGAME_COVERS = auto()


def habit_of(view: PlayerView, played: Move, better: Choice) -> Habit | None:
    """What the move that was played has in common with other slips, if anything."""
    if played in (TAKE, DONE):
        return Habit.NEEDLESS_TAKES if played == TAKE else Habit.MISSED_THROW_INS
    if view.stock and _spends_trump(view, played) and not _spends_trump(view, better):
        return Habit.EARLY_TRUMPS
    endgame = Habit.ENDGAME_ATTACKS if played.kind == "attack" else Habit.ENDGAME_COVERS
    if better is None or better.card is None:
        if not view.stock:  # Holding back is now a matter of counting, not of thrift.
            return endgame
        return Habit.COSTLY_DEFENCE if better == TAKE else Habit.NEEDLESS_THROW_INS
    if (played.kind == "beat") != (better.kind == "beat"):
        return Habit.MISSED_TRANSFERS if played.kind == "beat" else Habit.NEEDLESS_TRANSFERS
    assert played.card
    ranks = [card.rank for card in view.hand]
    if not view.bout.attacks and ranks.count(better.card.rank) > 1 == ranks.count(played.card.rank):
        return Habit.MISSED_PAIRS
    if view.stock:
        return Habit.HIGH_CARDS if cost(view, played.card) > cost(view, better.card) else None
    return endgame


def _spends_trump(view: PlayerView, move: Choice) -> bool:
    return bool(move and move.card and move.kind != "show" and is_trump(view, move.card))
