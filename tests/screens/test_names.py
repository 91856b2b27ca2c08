import pytest

from bot.screens import names
from bot.screens.translator import Translator
from bot.tables.seat import COMPUTER_NAMES, Seat

SAY = Translator("en")


def shown(*people):
    return [names.plain(name) for name in names.told_apart(tuple(enumerate(people))).values()]


@pytest.mark.parametrize(
    ("people", "expected"),
    [
        (("Ann", "Bob"), ["Ann", "Bob"]),
        (("राम", "रमा"), ["राम", "रमा"]),
        (("Ann", "ann", "Bob"), ["Ann #1", "ann #2", "Bob"]),
        (("Ann", "Ann", "Ann #1"), ["Ann #2", "Ann #3", "Ann #1"]),
        (("Maks", "Mаks\u200b"), ["Maks #1", "Mаks #2"]),
        (
            ("[The Night Owls] one", "[The Night Owls] two"),
            ["[The Nigh…s] one", "[The Nigh…s] two"],
        ),
        (
            ("a" * 12 + "1" + "z" * 9, "a" * 12 + "2" + "z" * 9),
            ["aaaaa…zzzzzz #1", "aaaaa…zzzzzz #2"],
        ),
        (("\u3164", "\u2800\ufe0f"), ["? #1", "? #2"]),
        (("⚔️ Ann 🏁", "Z" + "\u0301" * 30), ["Ann", "Z\u0301\u0301"]),
    ],
)
def test_everyone_is_readable_and_distinct(people, expected):
    assert shown(*people) == expected


@pytest.mark.parametrize(
    "name", ["You", "(You)", "You.", "y o u", "Вы", "Former player", "🤖 Fox", *COMPUTER_NAMES]
)
def test_nobody_passes_for_the_reader_or_a_computer(name):
    label = SAY.label(Seat(name, 10))
    assert label.startswith("👤")
    assert "🤖" not in label


@pytest.mark.parametrize("name", ["ليلى", "דוד", "Ann דוד"])
def test_a_right_to_left_name_cannot_reorder_its_neighbours(name):
    assert names.escaped(name) == f"\u2068{name}\u2069"
    assert names.escaped(f"\u2069{name}\u202e") == f"\u2068{name}\u2069"


def test_numbers_follow_the_ids_and_not_the_seats():
    assert names.told_apart(((2, "Ann"), (1, "Ann"))) == {1: "Ann #1", 2: "Ann #2"}
