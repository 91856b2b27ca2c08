import random
from collections import Counter
from statistics import fmean

import pytest

from bot.ai import LEVELS, analyse, choose_move
from bot.ai.analysis import Score, best_first, estimate_choices, policy
from bot.ai.bitsets import pack
from bot.ai.coach.reviews import NOISE
from bot.ai.estimates import estimate, settled_score
from bot.ai.knowledge import Knowledge
from bot.engine import DONE, TAKE, Card, Game, Move, Rules, shuffled_deck
from tests.ai.games import ALL_TABLES, arrange, positions
from tests.ai.test_levels import LONG_STOCK, reshuffled


def test_every_legal_move_gets_a_score_and_expert_makes_no_mistake() -> None:
    rng, early = random.Random(1), 0
    for rules, seats in rng.sample(ALL_TABLES, 15):
        for game in positions(rules, seats, rng)[:60:4]:
            for view in map(game.view, range(seats)):
                scores = analyse(view, rng)
                assert tuple(scores) == view.legal_moves
                assert all(0 <= score <= 1 for score in scores.values())
                move = choose_move(view, "expert", rng)
                early += bool(scores) and move is None
                assert move is None or scores[move] >= max(scores.values()) - NOISE
    assert early > 10


def test_the_policy_is_the_softmax_of_the_log_odds() -> None:
    scores = {TAKE: Score(0.75, 0.75), DONE: Score(0.5, 0.5), None: Score(0, 0.9, proved=True)}
    assert policy(scores, 0.5) == pytest.approx({TAKE: 0.9, DONE: 0.1, None: 0})


def test_expert_draws_its_moves_as_its_policy_says() -> None:
    rng = random.Random(4)
    games = [Game.deal(Rules(), 2, shuffled_deck(36, rng), lead=0) for _ in range(30)]
    policies = {game: policy(estimate_choices(game, 0)) for game in games}
    game = min(games, key=lambda game: max(policies[game].values()))
    drawn = Counter(choose_move(game.view(0), "expert", rng) for _ in range(200))
    assert len(drawn) > 1
    for move, chance in policies[game].items():
        assert drawn[move] / 200 == pytest.approx(chance, abs=0.1)


def test_a_trump_spent_on_a_plain_card_tells_against_its_suit() -> None:
    hands, stock = ("7C 8D 9D 10D JD QD KD", "7H 6D 7D 8H 9H 10H AD"), f"8C 9C {LONG_STOCK}"
    game = arrange(*hands, stock=stock, moves="attack 7C,beat 7C 7H,done")
    assert Knowledge(game, 0, game.hands[0]).doubted == pack(Card.parse_all("8C 9C"), "H")
    forgetful = game._replace(piles=game.piles._replace(last_bout=None))
    assert estimate(game, 0, game.hands[0]) != estimate(forgetful, 0, game.hands[0])


def test_hard_beats_a_card_that_expert_would_gather() -> None:
    rng, gathered = random.Random(5), Counter()
    for _ in range(100):
        game = Game.deal(Rules(), 2, shuffled_deck(36, rng), lead=0)
        view = game.play(0, choose_move(game.view(0), "normal", rng)).view(1)
        if choose_move(view, "normal", rng) != TAKE:
            gathered.update(who for who in LEVELS if choose_move(view, who, rng) == TAKE)
    assert gathered["expert"] > 0 == gathered["hard"]


def test_the_network_is_shown_no_hidden_card_even_when_a_move_draws_it() -> None:
    rng = random.Random(2)
    for rules, seats in rng.sample(ALL_TABLES, 15):
        for game in positions(rules, seats, rng)[::5]:
            seat = game.waiting_for[0]
            twin = reshuffled(game, seat, rng)
            assert estimate_choices(twin, seat) == estimate_choices(game, seat)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_chances_of_all_seats_add_up_to_one_durak(seats: int) -> None:
    rng, risks = random.Random(3), []
    for _ in range(200):
        game = Game.deal(Rules(), seats, shuffled_deck(36, rng), lead=0)
        game = game.play(0, best_first(estimate_choices(game, 0))[0])
        chances = [max(estimate_choices(game, seat).values()).expected for seat in range(seats)]
        risks.append(seats - sum(chances))
    assert fmean(risks) == pytest.approx(1, abs=0.1)


def test_leading_the_ace_of_trumps_early_is_the_worst_move() -> None:
    game = arrange("7C 8D 9D 10C QC AH", "6C 6D 7D 8C JD KD", stock=LONG_STOCK)
    scores = analyse(game.view(0), random.Random())
    assert min(scores, key=scores.__getitem__) == Move.parse("attack AH")


def test_going_out_wins_alone_but_not_while_a_partner_can_lose() -> None:
    scores = []
    for rules in (Rules(), Rules(teams=True)):
        game = arrange("7D", "8D", "6C 7C 6S 9S 10D", "AH", rules=rules, moves="attack 7D")
        game = game.play(1, Move.parse("beat 7D 8D"))
        scores.append(settled_score(game, 0))
    assert scores == [1, None]
