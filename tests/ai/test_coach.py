"""Reviews: mistakes, luck, the biggest fall, and habits."""

import doctest
import pickle
import random
from functools import cache
from itertools import accumulate, pairwise, product
from pathlib import Path
from statistics import fmean

import pytest

from bot.ai import choose_move
from bot.ai.card_counting import imagine
from bot.ai.coach import Habit, Judgement, Review, Why, review
from bot.ai.coach.falls import Cause, biggest_fall, chances
from bot.ai.coach.habits import habit_of
from bot.ai.coach.luck import luck_of_deal, luck_of_draw
from bot.ai.coach.reviews import NOISE, Draw, judge
from bot.engine import DONE, TAKE, Card, Game, Move, Rules, shuffled_deck
from tests.ai.games import arrange
from tests.ai.test_hints import short_searches  # noqa: F401
from tests.ai.test_levels import LONG_STOCK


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


@pytest.mark.parametrize(
    ("hands", "stock", "moves", "made", "better", "habit"),
    [
        ("9C 8D/JC 7H", "6H", "attack 9C", "beat 9C 7H", "beat 9C JC", Habit.EARLY_TRUMPS),
        ("9C 8D/JC 7H", "6H", "attack 9C", "beat 9C 7H", "take", Habit.EARLY_TRUMPS),
        ("9C 8D/JC 7H", "", "attack 9C", "beat 9C 7H", "beat 9C JC", Habit.ENDGAME_COVERS),
        ("9C 8D/JC 7H", "6H", "attack 9C", "take", "beat 9C JC", Habit.NEEDLESS_TAKES),
        ("9C 8D/JC 7H", "6H", "attack 9C", "beat 9C JC", "take", Habit.COSTLY_DEFENCE),
        ("9C 8D 8S/JC 9D", "6H", "attack 9C", "beat 9C JC", "transfer 9D", Habit.MISSED_TRANSFERS),
        ("9C 8D 8S/JC 9D", "", "attack 9C", "transfer 9D", "beat 9C JC", Habit.NEEDLESS_TRANSFERS),
        ("9C 9D/JC 7H", "6H", "attack 9C,take", "done", "attack 9D", Habit.MISSED_THROW_INS),
        ("9C 9D/JC 7H", "6H", "attack 9C,take", "attack 9D", "done", Habit.NEEDLESS_THROW_INS),
        ("9C 9D/JC 7H", "", "attack 9C,take", "attack 9D", "done", Habit.ENDGAME_ATTACKS),
        ("7C 9C 9D/JC 7H", "6H", "", "attack 7C", "attack 9C", Habit.MISSED_PAIRS),
        ("7C AD/JC 7H", "6H", "", "attack AD", "attack 7C", Habit.HIGH_CARDS),
        ("7C AD/JC 7H", "6H", "", "attack 7C", "attack AD", None),
        ("7C AD/JC 7H", "", "", "attack 7C", "attack AD", Habit.ENDGAME_ATTACKS),
    ],
)
def test_a_slip_is_put_down_to_a_habit(hands, stock, moves, made, better, habit) -> None:
    game = arrange(*hands.split("/"), stock=stock, moves=moves, rules=Rules(transfer="play"))
    view = game.view(game.waiting_for[0])
    assert habit_of(view, Move.parse(made), Move.parse(better)) == habit


def test_the_biggest_fall_is_the_lines_steepest_and_its_cause_is_true() -> None:
    causes = set()
    for seed, (level, seats) in enumerate([*product(("easy", "normal"), (2, 3))] * 3):
        start, turns = played(level, Rules(deck=24), seats, seed)
        games = list(accumulate(turns, lambda game, turn: game.play(*turn), initial=start))
        found = review(start, turns, 0, unchosen=range(len(turns) * (seed % 8 == 0)))
        line = chances(found, games[-1], 0)
        steepest = max(a.chance - b.chance for a, b in pairwise(line))
        fall = biggest_fall(found, games, [move for _, move in turns], 0)
        assert (fall is None) == (steepest < NOISE)
        if fall is None:
            continue
        causes.add(fall.cause)
        before, after = line[fall.place : fall.place + 2]
        assert before.chance - after.chance == fall.before - fall.after == steepest
        by_move = fall.cause in (Cause.MISTAKE, Cause.HARD_MOVE, Cause.UNCHOSEN)
        assert by_move == (fall.place % 2 == 0)
        until = after.turn if fall.place < 2 * len(found.moves) - 1 else len(turns)
        if fall.cause == Cause.DRAW:
            drawn = set(games[before.turn - 1].piles.stock) & set(games[until].hands[0])
            assert set(fall.cards) == drawn != set()
        if fall.cause == Cause.OTHERS:
            assert {m.card for s, m in turns[before.turn : until] if s} - {None} == {*fall.cards}
        if fall.cause == Cause.COUNTED:
            assert not games[until].piles.stock and fall.after <= 0.5
            assert set(fall.cards) in [set(hand) for hand in games[until].hands[1:]]
    assert {Cause.MISTAKE, Cause.UNCHOSEN} < causes


@pytest.mark.parametrize(("luck", "cause"), [(-0.2, Cause.DRAW), (-0.1, Cause.OTHERS)])
def test_a_draw_is_blamed_for_a_fall_of_which_it_explains_half(luck, cause) -> None:
    games = [arrange("9C 8D", "JC 7H", stock=LONG_STOCK, moves="attack 9C,beat 9C JC")]
    games.append(games[0].play(0, DONE))
    games.append(games[1].play(1, led := Move.parse("attack 7H")))
    judged = Judgement(0, DONE, 0.7, 0.7), Judgement(2, TAKE, 0.4, 0.4)
    found = Review(judged, draws=(Draw(0, Card.parse_all("6S 7S"), luck),))
    fall = biggest_fall(found, [*games, games[2].play(0, TAKE)], [DONE, led, TAKE], 0)
    assert (fall.cause, fall.before, fall.after) == (cause, 0.7, 0.4)


def test_the_manuals_example_runs() -> None:
    page = Path(__file__).parents[2] / "docs" / "coach.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8") == (0, 6)
