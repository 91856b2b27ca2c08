from itertools import pairwise

import pytest

from bot.art.ending import ending_picture
from bot.engine import Card, full_deck
from tests.art.pictures import differing, grey, margin, opened

SIXES = Card.parse_all("6H 6S 6C 6D")


@pytest.mark.parametrize("count", [0, 1, 9, 12, 18, 35, 50])
def test_any_hand_fits(count: int) -> None:
    png = ending_picture(full_deck(52)[:count], ())
    width, height = opened(png).size
    assert width == 720
    assert height < width
    assert len(png) < 60_000
    assert margin(png) >= 6


@pytest.mark.parametrize(("count", "place"), [(18, 0), (50, 25)])
def test_a_covered_card_still_shows_its_suit(count: int, place: int) -> None:
    others = full_deck(52)[-50:][: count - 1]
    club, spade = (
        grey(ending_picture([*others[:place], Card(2, suit), *others[place:]], ()), 300)
        for suit in ("C", "S")
    )
    assert differing(club, spade) >= 12


def test_each_epaulette_shows_and_leaves_the_fan_alone() -> None:
    held = Card.parse_all("9C KD")
    pictures = [grey(ending_picture(held + SIXES[:n], SIXES[:n]), 300) for n in range(5)]
    fan = (0, 125, 300, pictures[0].height)
    for fewer, more in pairwise(pictures):
        assert differing(fewer, more) > 500
        assert differing(fewer.crop(fan), more.crop(fan)) == 0


def test_a_hand_of_epaulettes_only_is_no_draw() -> None:
    png = ending_picture(SIXES, SIXES)
    assert png != ending_picture((), ())
    assert margin(png) >= 6
