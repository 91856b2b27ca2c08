import random
from itertools import islice

import pytest

from bot.ai import LEVELS, Level, analysis, choose_move, expert, least_costly
from bot.ai.card_counting import imagine
from bot.engine import Game, Move, Rules, shuffled_deck
from bot.engine.cards import in_order
from tests.ai.games import ALL_TABLES, arrange, positions, random_play

LONG_STOCK = "6S 7S 8S 9S 10S JS QS KS AS 6H"
TRANSFER = Rules(transfer="play")


def reshuffled(game: Game, seat: int, rng: random.Random) -> Game:
    """The same game, with every card that the seat has not seen dealt afresh."""
    seen = game.piles.seen.union(game.hands[seat])
    places = [*game.hands, game.piles.stock]
    hidden = [card for place in places for card in place if card not in seen]
    rng.shuffle(hidden)
    *hands, stock = [tuple(c if c in seen else hidden.pop() for c in place) for place in places]
    return game._replace(hands=tuple(map(in_order, hands)), piles=game.piles._replace(stock=stock))


def test_every_level_plays_every_table(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(expert, "TRAP_BUDGET", 1)
    monkeypatch.setattr(analysis, "FULL_BUDGET", 1)
    monkeypatch.setattr(analysis, "TRIAL_BUDGET", 1)
    rng = random.Random(1)
    for rules, seats in rng.sample(ALL_TABLES, 600):
        start = Game.deal(rules, seats, shuffled_deck(rules.deck, rng))
        *_, game = islice(random_play(start, rng), rng.randint(1, 3 * rules.deck))
        for seat in range(seats):
            view = game.view(seat)
            for level in LEVELS:
                move = choose_move(view, level, rng)
                assert move in view.legal_moves if seat in view.waiting_for else move is None


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_do_not_change_a_seeded_move(level: Level) -> None:
    rng, changed = random.Random(2), 0
    for rules, seats in rng.sample(ALL_TABLES, 10):
        games = [
            g for g in positions(rules, seats, rng) if len(g.legal_moves(g.waiting_for[0])) > 2
        ]
        for game in rng.sample(games, 3):
            seat = game.waiting_for[0]
            twin = reshuffled(game, seat, rng)
            changed += twin.hands != game.hands
            moves = {choose_move(g.view(seat), level, random.Random(5)) for g in (game, twin)}
            assert len(moves) == 1
    assert changed > 15


def test_an_imagined_game_gives_the_same_view() -> None:
    rng = random.Random(3)
    for rules, seats in rng.sample(ALL_TABLES, 20):
        for game in positions(rules, seats, rng)[::9]:
            view = game.view(rng.randrange(seats))
            assert imagine(view).view(view.seat) == view


def test_an_unknown_level_is_refused() -> None:
    with pytest.raises(ValueError, match="easy, normal, hard, expert"):
        choose_move(arrange("7C", "8C").view(0), "master", random.Random())  # type: ignore[arg-type]


@pytest.mark.parametrize(
    ("game", "move"),
    [
        pytest.param(arrange("7C 8C 8D 7H", "9C 9D", stock=LONG_STOCK), "attack 8C", id="pair"),
        pytest.param(arrange("7C", "7H 9C KC", moves="attack 7C"), "beat 7C 9C", id="cheapest"),
        pytest.param(
            arrange("7C 8C", "KH 9D", stock=LONG_STOCK, moves="attack 7C"), "take", id="hoards"
        ),
        pytest.param(arrange("7C 8C", "KH 9D", moves="attack 7C"), "beat 7C KH", id="spends"),
        pytest.param(
            arrange("7C 7H", "8C 9D", stock=LONG_STOCK, moves="attack 7C,beat 7C 8C"),
            "done",
            id="keeps trumps",
        ),
        pytest.param(
            arrange("7C AD", "AC 8D 9D", stock=LONG_STOCK, moves="attack 7C,beat 7C AC"),
            "attack AD",
            id="presses a weak defender",
        ),
        pytest.param(
            arrange("7C AD", "AC 8D 9D 10D JD", stock=LONG_STOCK, moves="attack 7C,beat 7C AC"),
            "done",
            id="not a strong one",
        ),
        pytest.param(
            arrange("7C 8D 9D", "7D 8C", moves="attack 7C", rules=TRANSFER),
            "transfer 7D",
            id="transfers",
        ),
        pytest.param(
            arrange("7C 8D 9D", "7H 10C", moves="attack 7C", rules=TRANSFER),
            "beat 7C 10C",
            id="not at a trump's cost",
        ),
        pytest.param(arrange("7C AD", "8C KD"), "attack AD", id="counts to lead"),
        pytest.param(arrange("7C 8D", "8C KC", moves="attack 7C"), "beat 7C KC", id="and to beat"),
    ],
)
def test_normal(game: Game, move: str) -> None:
    assert str(choose_move(game.view(game.waiting_for[0]), "normal", random.Random())) == move


def test_easy_wastes_trumps_at_times_but_never_leads_at_random() -> None:
    view = arrange("7H 9C QD AC", "8C 8D", stock=LONG_STOCK).view(0)
    moves = {str(choose_move(view, "easy", random.Random(seed))) for seed in range(40)}
    assert moves == {"attack 9C", "attack 7H"}


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (arrange("6H KC AD", "7C"), "attack KC"),
        (arrange("7C 8D 9D", "7D 6H KC 9C", moves="attack 7C", rules=TRANSFER), "beat 7C 9C"),
        (arrange("7C 7D", "8C 9C", moves="attack 7C").play(0, Move.parse("attack 7D")), "take"),
        (arrange("7C 7D", "8C 9C", moves="attack 7C,beat 7C 8C"), "done"),
        (arrange("7C 7D", "8C 9C", moves="attack 7C,take"), "done"),
    ],
)
def test_least_costly(game: Game, move: str) -> None:
    assert str(least_costly(game.view(game.waiting_for[0]))) == move


def test_least_costly_refuses_a_seat_that_is_not_waited_for() -> None:
    with pytest.raises(ValueError, match="not waiting"):
        least_costly(arrange("7C", "8C").view(1))
