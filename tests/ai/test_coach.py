"""Hints and reviews. Reasons are checked against the whole game, hidden cards and all."""

import doctest
import pickle
import random
from functools import cache
from itertools import permutations, product
from pathlib import Path
from statistics import fmean

import pytest

from bot.ai import analysis, choose_move
from bot.ai.analysis import Score, score_choices
from bot.ai.card_counting import imagine
from bot.ai.coach import Review, Why, advise, hints, review
from bot.ai.coach.luck import luck_of_deal, luck_of_draw
from bot.ai.coach.reasons import SAME_END, compare
from bot.ai.coach.reviews import NOISE, judge
from bot.engine import DONE, TAKE, Card, Game, Move, Rules, full_deck, shuffled_deck
from tests.ai.games import ALL_TABLES, arrange, positions
from tests.ai.test_levels import LONG_STOCK

NO_CHOICE = {Why.CANNOT_BEAT, Why.NOTHING_TO_THROW, Why.ONLY_MOVE}
BY_PROOF = {Why.FORCES_WIN, Why.HOLDS_DRAW, *SAME_END.values()}
BY_RULE_OF_THUMB = set(Why) - NO_CHOICE - BY_PROOF - {Why.BETTER_ODDS}


@pytest.fixture(autouse=True)
def short_searches(monkeypatch: pytest.MonkeyPatch) -> None:
    """Enough for the endgames arranged here. Larger ones are left to the network."""
    for budget in ("FULL_BUDGET", "TRIAL_BUDGET"):
        monkeypatch.setattr(analysis, budget, 200)


def can_beat_all(attacks: tuple[Card, ...], hand: list[Card], game: Game) -> bool:
    covers = [[c for c in hand if c.beats(attack, game.trump.suit)] for attack in attacks]
    return any(len(set(choice)) == len(attacks) for choice in product(*covers))


def is_true(why: Why, game: Game, seat: int, better: Move | None, other: Move | None) -> bool:
    hand, bout, trump = game.hands[seat], game.bout, game.trump.suit
    card, rival = (m.card if m and m.kind != "show" else None for m in (better, other))
    guard, kinds = game.hands[bout.defender], [m and m.kind for m in (better, other)]

    def held(of):
        return sum(c.rank == of.rank for c in hand) if of else 0

    def price(of):
        return of.suit == trump, of.rank

    def answers_to_throw():
        moves = game.play(seat, better).legal_moves(bout.defender)
        return [m for m in moves if m.kind in ("transfer", "show") or m.target is card]

    def elsewhere(test):
        return any(map(test, set(full_deck(game.rules.deck)) - {*hand, *game.piles.discard}))

    checks = {
        Why.CANNOT_BEAT_ALL: lambda: not can_beat_all(bout.unbeaten, list(hand), game),
        Why.AVOIDS_PICKUP: lambda: other == TAKE,
        Why.GAINS_TRUMP: lambda: better == TAKE and trump in {c.suit for c in bout.attacks},
        Why.GAINS_PAIR: lambda: better == TAKE and any(map(held, bout.cards)),
        Why.SAVES_TRUMP: lambda: rival.suit == trump and not (card and card.suit == trump),
        Why.SAVES_HIGH_CARD: lambda: rival.rank >= 12 and not card,
        Why.KEEPS_PAIR: lambda: held(rival) > 1 >= held(card),
        Why.CHEAPER: lambda: price(card) < price(rival),
        Why.PASSES_ATTACK: lambda: game.play(seat, better).bout.defender != seat,
        Why.MAY_COME_BACK: lambda: (
            kinds[1] in ("transfer", "show") and len(game.piles.playing) == 2
        ),
        Why.NO_NEW_RANK: lambda: (
            rival.rank not in bout.ranks
            and (not card or card.rank in bout.ranks)
            and elsewhere(lambda c: c.rank == rival.rank)
            and bout.has_room(len(hand))
        ),
        Why.FEWER_THROW_INS: lambda: kinds == ["beat", "beat"] and bout.has_room(len(hand)),
        Why.UNBEATABLE: lambda: not any(c.beats(card, trump) for c in guard),
        Why.DRAWS_TRUMP: lambda: all(c.suit == trump for c in guard if c.beats(card, trump)),
        Why.LEADS_PAIR: lambda: not bout.attacks and held(card) > held(rival),
        Why.NO_TRANSFER: lambda: card.rank not in {c.rank for c in guard},
        Why.HARDER_TO_BEAT: lambda: kinds == ["attack", "attack"] and not bout.taken,
        Why.KEEPS_SUIT: lambda: (
            [c for c in hand if c.suit == rival.suit] == [rival]
            and elsewhere(lambda c: c.suit == rival.suit and c.rank < rival.rank)
        ),
        Why.PILES_ON: lambda: bout.taken and card and other == DONE,
        Why.FORCES_PICKUP: lambda: not rival and not answers_to_throw(),
        Why.COSTS_TRUMP: lambda: all(m.target and m.card.suit == trump for m in answers_to_throw()),
        Why.MAKES_ROOM: lambda: game.piles.stock and len(hand) <= 6 and price(card) < (False, 12),
        Why.NEARER_OUT: lambda: card and not rival and not game.piles.stock,
        Why.SHEDS_CARD: lambda: card and not rival,
        Why.NO_GIFT: lambda: bout.taken and better == DONE,
        Why.WAIT_AND_SEE: lambda: better is None and bout.unbeaten,
        Why.AS_GOOD: lambda: True,
    }
    return bool(checks[why]())


def test_every_reason_is_given_and_is_true() -> None:
    rng, given = random.Random(1), set()
    for rules, seats in rng.sample(ALL_TABLES, 24):
        for game in positions(rules, seats, rng)[:300:2]:
            view = game.view(rng.choice([s for s in range(seats) if game.legal_moves(s)]))
            waits = [None] * (view.seat not in view.waiting_for)
            choices = [*waits, *rng.sample(view.legal_moves, min(4, len(view.legal_moves)))]
            scores = dict.fromkeys(choices, Score(0.5, 0.5))
            for better, other in permutations(choices, 2):
                why = compare(view, better, other, scores)
                assert is_true(why, game, view.seat, better, other), (why, better, other, view)
                given.add(why)
    assert given == BY_RULE_OF_THUMB


def test_a_hint_is_the_same_twice_and_nearly_the_best() -> None:
    rng, early = random.Random(2), 0
    for rules, seats in rng.sample(ALL_TABLES, 10):
        for game in positions(rules, seats, rng)[:300:7]:
            for view in map(game.view, range(seats)):
                if not view.legal_moves:
                    continue
                hint, scores = advise(view), score_choices(view)
                assert hint == advise(view)
                early += view.seat not in view.waiting_for and hint.move is not None
                assert max(scores.values()).expected - hint.chance < hints.RATHER_THAN_TAKE < NOISE
                assert (hint.why in NO_CHOICE) == (len(scores) == 1)
                assert len(scores) == 1 or hint.instead_of in scores.keys() - {hint.move}
    assert early


@pytest.mark.parametrize(
    ("gap", "advised"), [(0.01, "beat 9C JC"), (0.04, "beat 9C JC"), (0.1, "take")]
)
def test_taking_is_advised_only_where_it_is_clearly_better(gap, advised, monkeypatch) -> None:
    view = arrange("9C 8D", "JC 7H", stock=LONG_STOCK, moves="attack 9C").view(1)
    scores = {move: Score(0.5 + gap * (move == TAKE), 0.5) for move in view.legal_moves}
    monkeypatch.setattr(hints, "score_choices", lambda view: scores)
    assert str(advise(view).move) == advised


@pytest.mark.parametrize(("gap", "advised"), [(0.01, "beat 9C JC"), (0.04, "beat 9C 7H")])
def test_between_near_equals_the_lessons_move_is_advised(gap, advised, monkeypatch) -> None:
    view = arrange("9C 8D", "JC 7H", stock=LONG_STOCK, moves="attack 9C").view(1)
    scores = {move: Score(0.5 + gap * ("7H" in str(move)), 0.5) for move in view.legal_moves}
    monkeypatch.setattr(hints, "score_choices", lambda view: scores)
    assert str(advise(view).move) == advised


def test_a_hint_sets_a_proved_win_against_the_obvious_move() -> None:
    hint = advise(arrange("KS AD", "KC KH AC").view(0))
    assert hint[:4] == (Move.parse("attack AD"), Move.parse("attack KS"), Why.FORCES_WIN, 1.0)
    assert hint.answer == Move.parse("beat KS KH")


@pytest.mark.parametrize(
    ("mine", "theirs", "why"),
    [("KH AH", "6C 7C 8C", Why.BOTH_WIN), ("6C 7D 8S", "AH", Why.BOTH_LOSE)],
)
def test_moves_that_are_proved_to_end_alike_get_no_rule_of_thumb(mine, theirs, why) -> None:
    assert advise(arrange(mine, theirs).view(0)).why == why


def test_a_move_is_judged_alike_wherever_the_hidden_cards_lie() -> None:
    start, turns = played("easy", Rules(), 3, 1)
    game, changed = start, 0
    for seat, move in turns[:40]:
        if seat == 0:
            other = imagine(game.view(0))
            changed += other.hands != game.hands
            assert review(other, [(0, move)], 0).moves == review(game, [(0, move)], 0).moves
        game = game.play(seat, move)
    assert changed


@cache
def played(level: str, rules: Rules, seats: int, seed: int) -> tuple[Game, list[tuple[int, Move]]]:
    """Seat 0 plays at the level, and the others at `normal`."""
    rng = random.Random(seed)
    start = game = Game.deal(rules, seats, shuffled_deck(rules.deck, rng))
    turns = []
    while not game.over:
        seat = game.waiting_for[0]
        turns.append((seat, choose_move(game.view(seat), "normal" if seat else level, rng)))
        game = game.play(*turns[-1])
    return start, turns


@pytest.mark.parametrize(
    ("rules", "seats"), [(Rules(), 2), (Rules(transfer="play", teams=True), 4)]
)
def test_expert_makes_no_mistakes_and_easy_does(rules: Rules, seats: int) -> None:
    start, turns = played("expert", rules, seats, 1)
    flawless = review(start, turns, 0)
    assert flawless.mistakes == ()
    assert flawless.accuracy > 0.9  # It mixes moves that are nearly equal.
    assert [turns[move.turn] for move in flawless.moves] == [t for t in turns if t[0] == 0]
    assert pickle.loads(pickle.dumps(flawless)) == review(start, turns, 0)

    reviews = [review(*played("easy", rules, seats, seed), 0) for seed in range(3)]
    assert any(each.mistakes for each in reviews)
    for each in reviews:
        worst = sorted((m.loss for m in each.moves if m.loss >= NOISE), reverse=True)[:3]
        assert sorted((m.loss for m in each.mistakes), reverse=True) == worst
        assert all(m.better.move != m.played and not m.forced for m in each.mistakes)


def test_of_many_thrown_wins_the_last_is_among_those_shown() -> None:
    thrown = judge(arrange("KS AD", "KC KH AC").view(0), Move.parse("attack KS"), 0)
    found = Review(tuple(thrown._replace(turn=turn) for turn in range(5)))
    assert [move.turn for move in found.mistakes] == [2, 3, 4]


def test_a_review_made_in_parts_is_the_same() -> None:
    game, part, calls = played("easy", Rules(), 3, 1), None, 0
    while part is None or part.turns < len(game[1]):
        part, calls = review(*game, 0, (), part, seconds=0), calls + 1
    assert (part, calls > 10) == (review(*game, 0), True)


def test_moves_that_were_made_for_the_player_are_not_theirs() -> None:
    games = (played("easy", Rules(), 2, seed) for seed in range(9))
    game, first = next((g, found) for g in games if (found := review(*g, 0)).mistakes)
    blamed = {move.turn for move in first.moves if move.better}
    excused = review(*game, 0, blamed)
    assert (excused.mistakes, len(excused.moves)) == ((), len(first.moves))
    assert review(*game, 0, range(len(game[1]))).accuracy is None


def test_a_thrown_away_win_is_a_mistake_and_a_forced_loss_is_not() -> None:
    thrown = judge(arrange("KS AD", "KC KH AC").view(0), Move.parse("attack KS"), 0)
    assert (thrown.better.move, thrown.why) == (Move.parse("attack AD"), Why.FORCES_WIN)
    forced = judge(arrange("AC", "7D", moves="attack AC").view(1), TAKE, 1)
    assert (forced.forced, forced.chance, forced.loss, forced.why) == (True, 0, 0, None)


def test_trumps_are_good_luck_and_luck_averages_out() -> None:
    rng = random.Random(1)
    games = [Game.deal(Rules(), 2, shuffled_deck(36, rng)) for _ in range(60)]
    games.sort(key=lambda game: sum(card.suit == game.trump.suit for card in game.hands[0]))
    lucks = [luck_of_deal(game, 0, rng) for game in games]
    assert fmean(lucks[:10]) < -0.02 and fmean(lucks[-10:]) > 0.02
    assert fmean(lucks) == pytest.approx(0, abs=0.04)


def test_the_cards_that_the_others_hoard_do_not_make_a_player_unlucky() -> None:
    rng, lucks = random.Random(1), []
    for seed in range(40):
        game, turns = played("normal", Rules(deck=24), 2, seed)
        lucks.append(0.0)
        for turn in turns:
            stock, game = game.piles.stock, game.play(*turn)
            lucks[-1] += luck_of_draw(game, 0, stock, rng)
    assert fmean(lucks) == pytest.approx(0, abs=0.1)


def test_the_manuals_example_runs() -> None:
    page = Path(__file__).parents[2] / "docs" / "coach.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8") == (0, 6)
