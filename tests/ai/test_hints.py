"""Which move a hint gives, and whether its reason is true. No test rests on the weights."""

import random
from itertools import permutations

import pytest

from bot.ai import analysis
from bot.ai.analysis import Score, score_choices
from bot.ai.coach import Why, advise, hints
from bot.ai.coach.reviews import NOISE
from bot.engine import TAKE, Move, Rules
from tests.ai.fact_check import NO_CHOICE, fault, is_far_fetched
from tests.ai.games import ALL_RULES, ALL_TABLES, arrange, endgame, positions, random_play
from tests.ai.test_levels import LONG_STOCK

RARE = (
    arrange("7C 7D 9D 10D JD QD", "8C AC", stock="6S 6H", moves="attack 7C,beat 7C 8C"),
    arrange("7C 8D 9D", "7D 7H", stock="6H", moves="attack 7C", rules=Rules(transfer="show")),
    arrange("7C 7S 8D", "8C 7D 9D AD", stock="6H", moves="attack 7C", rules=Rules(transfer="play")),
    arrange("7C 9D", "8C 8D"),
    arrange("7C", "8C", stock="6H"),
    arrange("KC KD 7S 8S 9S JS QS AS", "8C 9C", stock="6H", moves="attack KC,take"),
)
"""Positions for reasons that random games seldom give."""


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """Enough for the endgames arranged here. Larger ones are left to the network."""
    for budget in ("FULL_BUDGET", "TRIAL_BUDGET"):
        monkeypatch.setattr(analysis, budget, 200)


@pytest.fixture
def scored(monkeypatch):
    """The hint where each choice scores a half, but for those named."""

    def hint(view, **gains):
        choices = [*view.legal_moves, *[None] * (view.seat not in view.waiting_for)]
        scores = {c: Score(0.5 + gains.get(str(c).replace(" ", "_"), 0), 0.5) for c in choices}
        monkeypatch.setattr(hints, "score_choices", lambda view: scores)
        return advise(view)

    return hint


def views(games, rng):
    for game in games:
        seat = rng.choice([seat for seat in game.piles.playing if game.legal_moves(seat)])
        yield game, game.view(seat)


def test_every_reason_is_given_and_is_true():
    """For any two choices and any gap between them, since a review may compare any two."""
    rng, given = random.Random(1), set()
    duels = [rules for rules in ALL_RULES if not rules.teams]
    whole = [g for table in rng.sample(ALL_TABLES, 16) for g in positions(*table, rng)[:200:4]]
    ends = [g for _ in range(25) for g in random_play(endgame(rng.choice(duels), 6, rng), rng)]
    for game, view in [*views(whole + ends, rng), *((g, g.view(g.waiting_for[0])) for g in RARE)]:
        waits = [None] * (view.seat not in view.waiting_for)
        choices = [*waits, *rng.sample(view.legal_moves, min(4, len(view.legal_moves)))]
        scores = score_choices(view) if len(view.discard) >= view.rules.deck - 7 else {}
        if not scores or not all(score.proved for score in scores.values()):
            scores = {c: Score(0.5, 0.5) for c in (*view.legal_moves, *waits)}
        found = []
        for better, other in permutations(choices, 2):
            gap = {} if scores[better].proved else {better: Score(rng.choice((0.5, 0.6)), 0.5)}
            if scores[better].expected >= scores[other].expected:
                found.append(hints.most_instructive(view, [(better, other)], scores | gap))
        for hint in found or [advise(view)]:
            assert fault(game, view.seat, hint) is None, (hint, view)
            given |= {hint.why, hint.plan}
    assert given == {*Why, *hints.Plan, None}


def test_a_hint_is_true_the_same_twice_nearly_the_best_and_set_against_a_likely_move():
    rng, early = random.Random(2), 0
    games = [g for table in rng.sample(ALL_TABLES, 12) for g in positions(*table, rng)[:300:4]]
    for game, view in views(games, rng):
        hint, scores = advise(view), hints.coach_scores(view)
        assert hint == advise(view)
        assert fault(game, view.seat, hint) is None, (hint, view)
        assert not is_far_fetched(game, view.seat, hint), (hint, view)
        early += view.seat not in view.waiting_for and hint.move is not None
        assert max(scores.values()).expected - hint.chance < hints.MOST_GIVEN_UP < NOISE
        assert len(scores) == 1 or hint.instead_of in scores.keys() - {hint.move}
        assert len(scores) == 1 or hint.why not in NO_CHOICE
    assert early


@pytest.mark.parametrize(
    ("gains", "advised", "plan"),
    [
        ({"take": 0.01}, "beat 9C JC", None),
        ({"take": 0.025}, "beat 9C JC", None),
        ({"take": 0.1}, "take", "gather"),
        ({"beat_9C_7H": 0.01}, "beat 9C JC", None),
        ({"beat_9C_7H": 0.04}, "beat 9C 7H", None),
    ],
)
def test_the_lessons_move_is_advised_unless_another_is_clearly_better(scored, gains, advised, plan):
    hint = scored(arrange("9C 8D", "JC 7H", stock=LONG_STOCK, moves="attack 9C").view(1), **gains)
    assert (str(hint.move), hint.plan) == (advised, plan)


def test_of_near_equals_the_one_that_a_rule_explains_is_advised(scored):
    """The lesson would lead the six. The ten scores best, but only the jacks have a reason."""
    view = arrange("6C 10S JD JS", "AD AS 7D", stock="QS QD 6H").view(0)
    hint = scored(view, attack_10S=0.11, attack_JD=0.1)
    assert (str(hint.move), hint.why) == ("attack JD", Why.LEADS_PAIR)
    assert scored(view, attack_10S=0.1).why == Why.BETTER_ODDS


def test_a_slightly_better_move_that_no_rule_explains_gives_way_to_the_lessons(scored):
    view = arrange("6C 7D JD", "7C JC", stock="8D 9H 6H", moves="attack 6C").view(1)
    assert str(scored(view, beat_6C_JC=0.025).move) == "beat 6C 7C"
    assert scored(view, beat_6C_JC=0.05).why == Why.BETTER_ODDS


def test_a_cover_that_would_be_picked_up_again_is_not_advised(scored):
    game = arrange("6C 6D", "7C 8C", stock=LONG_STOCK, moves="attack 6C")
    hint = scored(game.play(0, Move.parse("attack 6D")).view(1), beat_6C_7C=0.1)
    assert (hint.move, hint.why) == (TAKE, Why.CANNOT_BEAT_ALL)


def test_the_lessons_take_is_no_plan_and_is_not_repeated(scored):
    game = arrange("9C 9D 8D", "AH 7C", stock=LONG_STOCK, moves="attack 9C")
    assert (scored(game.view(1)).move, scored(game.view(1)).plan) == (TAKE, None)
    game = game.play(1, TAKE).play(0, Move.parse("done")).play(0, Move.parse("attack 9D"))
    assert str(scored(game.view(1)).move) == "beat 9D AH"


def test_gathering_ends_with_the_stock(scored):
    view = arrange("9C 8D", "JC 7H", stock="7S 6H", moves="attack 9C").view(1)
    assert scored(view, take=0.1).plan == "last_take"
    view = arrange("9C 8D", "JC 7H", moves="attack 9C").view(1)
    assert scored(view, take=0.1).plan is None


@pytest.mark.parametrize(
    ("hands", "moves", "other"),
    [
        (("9C 8D", "JC AH"), "attack 9C", "take"),
        (("9C 8D", "JC QC 7H"), "attack 9C", "beat 9C QC"),
        (("6C 6D 9D AH", "7C 8C"), "", "attack 9D"),
        (("6C 6D 7D", "7C 8C 9C"), "attack 6C,beat 6C 7C", "done"),
    ],
)
def test_a_hint_is_set_against_what_a_person_would_do_instead(scored, hands, moves, other):
    game = arrange(*hands, stock=LONG_STOCK, moves=moves)
    assert str(scored(game.view(game.waiting_for[0])).instead_of) == other


def test_getting_rid_of_a_trump_is_never_the_reason_for_throwing_it_in(scored):
    view = arrange("7C 7H", "8C 9H", stock=LONG_STOCK, moves="attack 7C,beat 7C 8C").view(0)
    assert scored(view, attack_7H=0.1).why == Why.COSTS_TRUMP
    view = arrange("7C 7H", "8C 9C", stock=LONG_STOCK, moves="attack 7C,take").view(0)
    assert scored(view, attack_7H=0.1).why == Why.BETTER_ODDS


@pytest.mark.parametrize(
    ("hands", "moves", "why"),
    [
        (("7C", "8C 9C"), "", Why.LAST_CARD_WINS),
        (("7C", "8C"), "", Why.LAST_CARD),
        (("7C 9D", "8C"), "attack 7C", Why.LAST_CARD_WINS),
        (("6C AH", "7C 8C"), "", Why.CLEARS_THE_WAY),
    ],
)
def test_a_hint_sees_the_way_out(hands, moves, why):
    game = arrange(*hands, moves=moves)
    assert advise(game.view(game.waiting_for[0])).why == why


def test_a_hint_sets_a_proved_win_against_the_obvious_move():
    hint = advise(arrange("KS AD", "KC KH AC").view(0))
    assert hint[:4] == (Move.parse("attack AD"), Move.parse("attack KS"), Why.FORCES_WIN, 1.0)
    assert hint.answer == Move.parse("beat KS KH")
