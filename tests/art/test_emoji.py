from itertools import combinations

import pytest
from PIL import Image

from bot.art.emoji import card_emoji
from bot.engine import SUITS, Card, full_deck
from tests.art.pictures import differing, grey, opened


@pytest.fixture(scope="module", params=["JQKA", "ВДКТ"], ids=["latin", "cyrillic"])
def courts(request: pytest.FixtureRequest) -> str:
    return str(request.param)


@pytest.fixture(scope="module")
def deck(courts: str) -> dict[Card, bytes]:
    return {card: card_emoji(card, courts) for card in full_deck(52)}


def test_an_emoji_fills_its_square_and_has_round_corners(deck: dict[Card, bytes]) -> None:
    for png in deck.values():
        alpha = opened(png).getchannel("A")
        assert alpha.size == (128, 128)
        assert alpha.getbbox() == (0, 0, 128, 128)
        assert alpha.getpixel((0, 0)) == 0
        assert len(png) < 8_000


def test_all_cards_differ_at_22_pixels_in_grey(deck: dict[Card, bytes]) -> None:
    small = {card: grey(png, 22) for card, png in deck.items()}
    for one, other in combinations(small, 2):
        assert differing(small[one], small[other]) >= 8, (one, other)


def test_suits_differ_by_shape_alone(deck: dict[Card, bytes]) -> None:
    def shape(card: Card) -> Image.Image:
        return grey(deck[card], 22).crop((10, 10, 21, 21)).point([0] * 160 + [255] * 96)

    for one, other in combinations(SUITS, 2):
        assert differing(shape(Card(7, one)), shape(Card(7, other))) >= 15, (one, other)


def test_no_ink_touches_the_border(deck: dict[Card, bytes]) -> None:
    for card, png in deck.items():
        image = opened(png).convert("L")
        for turned in (image, image.rotate(90), image.rotate(180), image.rotate(270)):
            assert min(turned.crop((16, 4, 112, 5)).tobytes()) > 240, card


def test_the_same_card_gives_the_same_bytes(deck: dict[Card, bytes], courts: str) -> None:
    queen = Card.parse("QS")
    assert card_emoji(queen, courts) == deck[queen]
