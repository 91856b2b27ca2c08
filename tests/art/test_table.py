import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations

import pytest

from bot.art.table import bout_picture, table_picture
from bot.engine import SUITS, Card, Game, Rules, full_deck, shuffled_deck
from tests.art.pictures import differing, grey, margin, opened, paper

PHONE = 300
TRUMP = Card.parse("6H")
ATTACKS = Card.parse_all("7C 10D JS QC KD 9S")
COVERS = Card.parse_all("10C QD KS AC AD 10H")


def dealt() -> Game:
    return Game.deal(Rules.preset("transfer"), 3, shuffled_deck(36, random.Random(1)))


@pytest.mark.parametrize("pairs", range(7))
@pytest.mark.parametrize("beaten", [True, False])
def test_every_table_is_small_and_unclipped(pairs: int, beaten: bool) -> None:
    png = bout_picture(ATTACKS[:pairs], COVERS[:pairs] if beaten else [None] * pairs, TRUMP, 24)
    assert opened(png).size == (720, 300)
    assert len(png) < 25_000
    assert margin(png) >= 8


@pytest.mark.parametrize("pairs", [2, 3, 6])  # the fullest table at each card size
def test_each_rank_and_suit_shows_on_a_phone(pairs: int) -> None:
    cards = [*ATTACKS[:pairs], *COVERS[:pairs]]
    before = grey(bout_picture(cards[:pairs], cards[pairs:], TRUMP, 12), PHONE)
    for place, card in enumerate(cards):
        same_colour = SUITS[3 - SUITS.index(card.suit)]
        for other in (Card(8, card.suit), Card(card.rank, same_colour)):
            changed = [*cards[:place], other, *cards[place + 1 :]]
            after = grey(bout_picture(changed[:pairs], changed[pairs:], TRUMP, 12), PHONE)
            assert differing(before, after) >= 15, (card, other)


def test_every_count_has_its_own_picture() -> None:
    view = dealt().view(0)
    stocks = {table_picture(replace(view, stock=count)) for count in range(41)}
    piles = {table_picture(replace(view, discard=full_deck(52)[:n])) for n in range(0, 53, 2)}
    assert (len(stocks), len(piles)) == (41, 27)


@pytest.mark.parametrize(("stock", "rank_shows"), [(0, False), (1, True), (2, True), (40, True)])
def test_the_trump_card_shows_until_it_is_drawn(stock: int, rank_shows: bool) -> None:
    six, nine = (bout_picture([], [], Card(rank, "H"), stock) for rank in (6, 9))
    assert (six != nine) == rank_shows


def test_an_empty_stock_still_shows_the_trump_suit() -> None:
    marks = [grey(bout_picture(ATTACKS[:1], [None], Card(6, suit), 0), PHONE) for suit in SUITS]
    assert all(differing(one, other) >= 40 for one, other in combinations(marks, 2))


def test_the_last_card_of_the_stock_lies_alone() -> None:
    _, top, _, bottom = paper(bout_picture([], [], TRUMP, 1))
    assert 120 < bottom - top < 140


def test_a_game_looks_the_same_from_every_seat_and_thread() -> None:
    game, rng, games = dealt(), random.Random(2), []
    for _ in range(30):
        moves = [(seat, move) for seat in range(3) for move in game.legal_moves(seat)]
        game = game.play(*rng.choice(moves))
        games.append(game)
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(table_picture, [game.view(0) for game in games]))
    assert threaded == [table_picture(game.view(1)) for game in games]
    assert len(set(threaded)) > 15


def test_a_made_up_position_is_drawn_like_a_real_one() -> None:
    game = dealt()
    game = game.play(game.bout.lead, game.legal_moves(game.bout.lead)[0])
    view = game.view(0)
    assert table_picture(view) == bout_picture(view.bout.attacks, [None], view.trump, view.stock)
