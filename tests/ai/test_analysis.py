import random
from statistics import fmean

import pytest

from bot.ai import analyse, choose_move
from bot.ai.analysis import best_first, estimate_choices
from bot.ai.estimates import settled_score
from bot.ai.expert import TRAP_STAKE
from bot.engine import Game, Move, Rules, shuffled_deck
from tests.ai.games import ALL_TABLES, arrange, positions
from tests.ai.test_levels import LONG_STOCK, reshuffled


def test_every_legal_move_gets_a_score_and_expert_makes_the_best() -> None:
    rng, early = random.Random(1), 0
    for rules, seats in rng.sample(ALL_TABLES, 15):
        for game in positions(rules, seats, rng)[:60:4]:
            for view in map(game.view, range(seats)):
                scores = analyse(view, rng)
                assert tuple(scores) == view.legal_moves
                assert all(0 <= score <= 1 for score in scores.values())
                move = choose_move(view, "expert", rng)
                early += bool(scores) and move is None
                assert move is None or scores[move] >= max(scores.values()) - TRAP_STAKE
    assert early > 10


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
    for _ in range(40):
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
