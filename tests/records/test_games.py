import pytest

from bot.engine import Card
from bot.records.games import epaulettes, made_durak_by
from bot.tables import endings
from bot.tables.results import finished_game
from tests.tables.builders import (
    ANN,
    ANN_LOSES,
    BOB,
    BOB_GETS_SIXES,
    BOB_LOSES,
    VERA,
    VERA_LOSES,
    after,
    dealt,
    given_up,
    played,
)

SIX_AND_SEVEN = (
    ("6C 7D 6D", "7C 8S 9S JS"),
    "0 attack 6C, 1 beat 6C 7C, 0 attack 7D, 0 attack 6D, 1 take",
)


@pytest.mark.parametrize(
    ("table", "sixes"),
    [
        (played(BOB_GETS_SIXES), "6C 6D"),
        (played(BOB_LOSES), ""),
        (played(SIX_AND_SEVEN), ""),
        (played(ANN_LOSES), ""),
        (dealt(ANN, BOB), ""),
        (after(dealt(ANN, BOB), "0 attack 6C, 1 take, 0 done"), ""),
    ],
    ids=["sixes", "a seven", "mixed", "beaten", "no bout yet", "not the end"],
)
def test_epaulettes_are_a_final_attack_of_nothing_but_sixes(table, sixes):
    assert epaulettes(table.game) == Card.parse_all(sixes)


@pytest.mark.parametrize(
    ("table", "makers"),
    [
        (played(BOB_LOSES), [None, 0]),
        (given_up(dealt(ANN, BOB), ANN), [1, None]),
        (endings.desert(dealt(ANN, BOB)), [None, None]),
        (played(VERA_LOSES), [None, None, 1]),
        (played((("6C 8D", "7C", ""), ANN_LOSES[1])), [1, None, None]),
        (played(VERA_LOSES).with_seat(0, forfeit=True), [None, None, 1]),
        (endings.desert(dealt(ANN, BOB, VERA)), [None] * 3),
    ],
    ids=["duel", "conceded", "both lost", "last lead", "durak led", "leaver", "deserted"],
)
def test_who_made_the_durak(table, makers):
    game = finished_game(table)
    assert [made_durak_by(game, seat) for seat in range(len(makers))] == makers
