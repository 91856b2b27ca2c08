import cProfile
import importlib
import inspect
from pathlib import Path

import pytest

import bot
from bot.chat.components import to_view
from bot.i18n import LANGUAGES
from bot.screens.hand import Focus, hand
from bot.screens.layout import Layout, Menu, Row
from bot.screens.translator import Translator
from bot.tables import view
from bot.tables.table import Play, Table
from tests.screens import worst_cases
from tests.screens.families import FAMILIES
from tests.screens.worst_cases import EMOJI, FACES, crowded
from tests.standin.limits import problems

ENGLISH = Translator("en", EMOJI)


def buttons(screen):
    return [button for part in screen.parts if isinstance(part, Row) for button in part.buttons]


@pytest.mark.parametrize("faces", [EMOJI, None], ids=["emoji", "text"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", FAMILIES)
def test_the_fullest_screens_fit(family, language, faces):
    screens = list(family(Translator(language, faces)))
    assert screens
    assert [
        f"{name}: {problem}"
        for name, screen in screens
        for problem in problems(to_view(screen).to_components())
    ] == []


def screen_modules():
    """The core's but for the renderer, which makes the views, and those of every feature."""
    root = Path(bot.__file__).parents[1]
    paths = (path.relative_to(root).with_suffix("") for path in root.glob("bot/**/*.py"))
    names = (".".join(path.parts) for path in paths if path.name not in ("render", "__init__"))
    return [name for name in names if "screens" in name]


def layout_functions():
    """The code of every public function and method that returns a Layout."""
    for found in screen_modules():
        module = importlib.import_module(found)
        own = [v for v in vars(module).values() if getattr(v, "__module__", "") == found]
        methods = [m for owner in own if inspect.isclass(owner) for m in vars(owner).values()]
        for function in filter(inspect.isfunction, own + methods):
            if function.__annotations__.get("return") is Layout:
                yield function.__code__


def test_every_layout_has_a_worst_case():
    with cProfile.Profile(builtins=False) as profile:
        for family in FAMILIES:
            list(family(ENGLISH))
    called = {entry.code for entry in profile.getstats()}
    functions = list(layout_functions())
    assert hand.__code__ in functions
    assert [code.co_qualname for code in functions if code not in called] == []


def test_no_screen_imports_a_type_that_holds_a_live_game():
    for found in screen_modules():
        imported = vars(importlib.import_module(found)).values()
        assert not any(value is Table or value is Play for value in imported), found


def test_only_screens_with_every_hand_open_import_a_whole_game():
    open_hands = ("screens.history", "lesson.screens", "puzzles.screens", "reviews.screens")
    holding = [n for n in screen_modules() if hasattr(importlib.import_module(n), "Game")]
    assert "bot.screens.history" in holding
    assert [name for name in holding if not name.endswith(open_hands)] == []


def test_the_questions_offer_five_uses():
    first_rows = [
        next(p for p in screen.parts if isinstance(p, Row))
        for _, screen in worst_cases.questions(ENGLISH)
    ]
    assert [[b.style for b in row.buttons] for row in first_rows] == [
        ["success"] * n for n in (5, 5, 1)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("defending", [True, False])
def test_a_hand_of_any_size_is_its_cards_once_and_one_row_of_actions(defending, language):
    say = Translator(language, EMOJI)
    for size in range(len(FACES)):
        seen = view.for_player(crowded(size, defending=defending, practice=size % 2), 0)
        _, *cards, actions = hand(say, seen, Focus(), None, worst_cases.ADDED).parts
        on_buttons = [button for part in cards if isinstance(part, Row) for button in part.buttons]
        in_menus = [option for part in cards if isinstance(part, Menu) for option in part.options]
        trump = seen.game.trump.suit
        held = [say.card_text(card) + "★" * (card.suit == trump) for card in seen.game.hand]
        assert sorted(each.label for each in on_buttons + in_menus) == sorted(held), size
        assert not any(button.emoji for button in on_buttons)
        assert len(on_buttons) >= min(size, 16)
        assert len(cards) <= 7 + (size > 36)  # Rows, of 42 px each.
        assert [button.label for button in actions.buttons[2:]] == [say("More")]
