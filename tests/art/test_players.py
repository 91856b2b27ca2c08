from itertools import combinations

import pytest

from bot.art.lettering import lettered, spelled
from bot.art.players import Player
from bot.art.table import blank_picture, bout_picture
from bot.engine import Card
from tests.art.pictures import differing, grey, opened

SMALL_PHONE = 260
"""What a screen of 360 px leaves for a picture."""
ATTACKS = Card.parse_all("7C 10D JS QC KD 9S")
COVERS = Card.parse_all("10C QD KS AC AD 10H")


def table(*players):
    return bout_picture(ATTACKS, COVERS, Card.parse("6H"), 12, players=players)


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_seat_shows_on_a_phone_and_hides_no_card(seats):
    players = [Player("W" * 16, 30, "attacks", True, ("red", "away"))] * seats
    full = table(*players)
    assert opened(full).size == opened(blank_picture()).size
    cards, bare = (0, 100, 720, 370), table(*[Player("?", 0, "out")] * 2)
    assert differing(grey(full, 720).crop(cards), grey(bare, 720).crop(cards)) == 0
    for seat in range(seats):
        other = table(*players[:seat], players[seat]._replace(cards=18), *players[seat + 1 :])
        assert differing(grey(full, SMALL_PHONE), grey(other, SMALL_PHONE)) >= 15


def test_each_part_and_side_looks_different_on_a_phone():
    ann = Player("Ann", 6)
    kinds = [
        *(ann._replace(role=role) for role in (None, "attacks", "defends", "takes", "done", "out")),
        *(ann._replace(marks=(mark,)) for mark in ("red", "blue", "computer", "away")),
        ann._replace(awaited=True),
        ann._replace(name="Юля"),
    ]
    seen = {kind: grey(table(kind, ann), SMALL_PHONE) for kind in kinds}
    for one, other in combinations(kinds, 2):
        assert differing(seen[one], seen[other]) >= 15, (one, other)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Олексій Ґудзь", "Олексій Ґудзь"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("李明", "LiMing"),
        ("\u2068שרה\u2069", "srh"),
        ("𝓐𝓷𝓷 ✨", "Ann"),
        ("🔥", "fire"),
        ("A…n", "A…n"),
        ("007", "007"),
    ],
)
def test_a_name_is_spelled_in_letters_that_can_be_drawn(name, expected):
    assert spelled([name]) == [expected]


def test_an_emoji_stays_where_it_tells_two_names_apart():
    assert spelled(["You", "You 🔥", "Bob 🔥"]) == ["You", "You fire", "Bob"]


def test_a_long_name_is_cut_to_its_room_and_keeps_its_end():
    one, other = (lettered(f"{'Ш' * 29} #{number}", 140) for number in (1, 2))
    assert 100 < one.shape[1] <= 140
    assert one.tobytes() != other.tobytes()
