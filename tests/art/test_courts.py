from dataclasses import replace
from itertools import combinations

import pytest

from bot.art.emoji import card_emoji
from bot.art.ending import ending_picture
from bot.art.table import bout_picture, table_picture
from bot.engine import Card, Game, Rules, full_deck
from tests.art.pictures import differing, grey

LATIN, CYRILLIC = "JQKA", "ВДКТ"
SIX = Card.parse("6H")
VIEW = Game.deal(Rules.preset("transfer"), 2, full_deck(36)).view(0)


def pictures(card: Card, *courts: str) -> list[bytes]:
    """The card in each place where it can show."""
    return [
        card_emoji(card, *courts),
        table_picture(replace(VIEW, trump=card), *courts),
        bout_picture([], [], card, 1, *courts),
        bout_picture([card], [None], SIX, 12, *courts),
        bout_picture([card], [SIX], SIX, 12, *courts),
        bout_picture([SIX], [card], SIX, 12, *courts),
        ending_picture([card, SIX], [SIX], *courts),
    ]


@pytest.mark.parametrize("card", Card.parse_all("JS QH AC"), ids=str)
def test_a_cyrillic_letter_shows_everywhere_and_leaves_the_default_alone(card: Card) -> None:
    default = pictures(card)
    for latin, cyrillic in zip(default, pictures(card, CYRILLIC), strict=True):
        assert latin != cyrillic
    assert pictures(card, LATIN) == default


@pytest.mark.parametrize("card", Card.parse_all("KD 10S"), ids=str)
def test_kings_and_numbers_are_the_same_in_both_alphabets(card: Card) -> None:
    assert pictures(card, CYRILLIC) == pictures(card, LATIN)


def test_cyrillic_needs_twelve_more_emoji() -> None:
    own = [card for card in full_deck(52) if card_emoji(card, CYRILLIC) != card_emoji(card)]
    assert sorted(card.face for card in own) == sorted("JQA" * 4)


def test_the_letters_of_both_alphabets_differ_at_22_pixels() -> None:
    cards = Card.parse_all("JS QS AS")
    small = [grey(card_emoji(card, courts), 22) for card in cards for courts in (LATIN, CYRILLIC)]
    assert all(differing(one, other) >= 20 for one, other in combinations(small, 2))
