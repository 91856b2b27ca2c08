"""A hint: a move, the likeliest other move, and why the first is better."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from bot.ai.analysis import Choice, Score, best_first, score_choices
from bot.ai.card_counting import imagine
from bot.ai.coach.claims import NO_RULE, Why
from bot.ai.coach.likely import likeliest_first, likeliest_other
from bot.ai.coach.reasons import compare, for_only_move, keeps_defending
from bot.ai.endgame import is_endgame
from bot.engine import DONE, HAND_SIZE, TAKE, Card, Move, PlayerView

NEAR_EQUAL = 0.015
"""A likelier move that is expected to score within this of the best is advised in its place."""
MOST_GIVEN_UP = 0.03
"""The most that a hint gives up to defend rather than take, or to have a rule to teach."""


class Plan(StrEnum):
    """Why a seat that could defend can afford to take: nobody goes out while there is a stock."""

    GATHER = auto()
    LAST_TAKE = auto()
    """The stock runs out with this bout."""


class Hint(NamedTuple):
    move: Choice
    """None to wait."""
    instead_of: Choice
    """None for waiting, and also where there is no other move."""
    why: Why
    chance: float
    """The move's expected score."""
    other_chance: float
    answer: Move | None = None
    """Where the other move is proved worse: the rival's reply that would show it."""
    cards: tuple[Card, ...] = ()
    """Those that the reason names, besides the two moves' own."""
    proved: bool = False
    """There are two moves, and both chances are proofs."""
    plan: Plan | None = None


def advise(view: PlayerView) -> Hint:
    """For a seat that has a move. The same view always gets the same hint."""
    scores = coach_scores(view)
    if not scores:
        raise ValueError(f"seat {view.seat} has no move")
    if len(scores) == 1:
        move = view.legal_moves[0]
        why, cards = for_only_move(view, move, score := scores[move])
        return Hint(move, None, why, score.expected, score.expected, cards=cards)
    likely = likeliest_first(view)
    pairs = [(move, likeliest_other(move, likely)) for move in good_choices(view, scores)]
    return most_instructive(view, pairs, scores)


def coach_scores(view: PlayerView) -> dict[Choice, Score]:
    """The analysis, but a cover that will only be picked up again is no better than taking."""
    scores = score_choices(view)
    futile = [choice for choice in scores if _is_futile(view, choice, scores)]
    return scores | {
        choice: min(scores[choice], scores[TAKE]._replace(proved=False)) for choice in futile
    }


def good_choices(view: PlayerView, scores: dict[Choice, Score]) -> list[Choice]:
    """Those that a hint may give, likeliest first, but the best's near equals before all."""
    likely = [choice for choice in likeliest_first(view) if not _is_futile(view, choice, scores)]
    best = max(scores[choice] for choice in likely)
    near = [choice for choice in likely if _within(MOST_GIVEN_UP, scores[choice], best)]
    # Hoarding cards bout after bout can score a little more, but teaches a beginner nothing.
    taught_to_take = likely[0] == TAKE and not _has_just_taken(view)
    if not taught_to_take and any(keeps_defending(view, choice) for choice in near):
        near = [choice for choice in near if choice != TAKE]
        best = max(scores[choice] for choice in near)
    return sorted(near, key=lambda choice: not _within(NEAR_EQUAL, scores[choice], best))


def most_instructive(
    view: PlayerView, pairs: Iterable[tuple[Choice, Choice]], scores: dict[Choice, Score]
) -> Hint:
    """Of (move, other) pairs, the first that a rule explains, or else the best move."""
    claims = {pair: compare(view, *pair, scores) for pair in pairs}
    explained = (pair for pair, claim in claims.items() if claim.why not in NO_RULE)
    move, other = next(explained, None) or max(claims, key=lambda pair: scores[pair[0]])
    (why, cards), good, bad = claims[move, other], scores[move], scores[other]
    answer = _answer_to(view, other) if why in (Why.FORCES_WIN, Why.HOLDS_DRAW) else None
    proved, plan = good.proved and bad.proved, _plan(view, scores) if move == TAKE else None
    return Hint(move, other, why, good.expected, bad.expected, answer, cards, proved, plan)


def _is_futile(view: PlayerView, choice: Choice, scores: dict[Choice, Score]) -> bool:
    """The network can overrate such a cover. Only a proof can show that it lures a throw-in."""
    covers = choice is not None and choice.kind == "beat" and not scores[choice].proved
    return covers and not keeps_defending(view, choice)


def _within(margin: float, score: Score, best: Score) -> bool:
    if not best.proved:
        return best.expected - score.expected < margin
    # Short of a win, the network knows best where a rival might slip.
    as_hopeful = best.expected == 1 or best.estimate - score.estimate < margin
    return score.proved and score.expected == best.expected and as_hopeful


def _plan(view: PlayerView, scores: dict[Choice, Score]) -> Plan | None:
    """None for a take that is forced, or that is made once to save a trump."""
    defences = [score for choice, score in scores.items() if keeps_defending(view, choice)]
    if not view.stock or not defences or _within(MOST_GIVEN_UP, max(defences), scores[TAKE]):
        return None
    others = (seat for seat in view.playing if seat != view.seat)
    drawn = sum(max(0, HAND_SIZE - view.hand_sizes[seat]) for seat in others)
    return Plan.GATHER if drawn < view.stock else Plan.LAST_TAKE


def _has_just_taken(view: PlayerView) -> bool:
    last = view.last_bout
    return last is not None and last.taken and last.defender == view.seat


def _answer_to(view: PlayerView, move: Choice) -> Move | None:
    """The rival's best reply in an endgame, where their hand can be counted."""
    game = imagine(view).play(view.seat, move) if move else imagine(view)
    if not is_endgame(game) or view.seat in game.waiting_for:
        return None
    rival = game.waiting_for[0]
    if game.legal_moves(rival) == [DONE]:
        game = game.play(rival, DONE)
    if game.waiting_for != (rival,):
        return None
    scores = score_choices(game.view(rival))
    reply = best_first(scores)[0]
    return reply if scores[reply].proved else None
