import ast
from pathlib import Path

import pytest

from bot.i18n import LANGUAGES
from bot.tables import scene
from bot.ui import ids, layouts
from bot.ui.layout import Row
from bot.ui.layouts.hand import Focus, hand
from bot.ui.views import view_of
from bot.ui.voice import Voice
from tests.standin.limits import problems
from tests.ui import worst_cases
from tests.ui.worst_cases import FACES, FAMILIES, MOMENT, crowded

ENGLISH = Voice("en", FACES)


def buttons(screen):
    return [button for part in screen.parts if isinstance(part, Row) for button in part.buttons]


@pytest.mark.parametrize("faces", [FACES, {}], ids=["emoji", "text"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", FAMILIES)
def test_the_fullest_screens_fit(family, language, faces):
    screens = list(family(Voice(language, faces)))
    assert screens
    assert [
        f"{name}: {problem}"
        for name, screen in screens
        for problem in problems(view_of(screen).to_components())
    ] == []


def test_every_layout_has_a_worst_case():
    drawn = {
        f"{path.stem}.{node.name}("
        for path in Path(layouts.__file__).parent.glob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
        if ast.unparse(node.returns) == "Layout"
    }
    cases = Path(worst_cases.__file__).read_text("utf-8")
    assert "hand.hand(" in drawn
    assert [call for call in drawn if call not in cases] == []


def test_the_questions_offer_five_uses_and_a_way_back():
    assert [len(buttons(screen)) for _, screen in worst_cases.questions(ENGLISH)] == [6, 6]


@pytest.mark.parametrize("defending", [True, False])
def test_paging_reaches_every_card_of_any_hand(defending):
    for size in range(len(FACES)):
        seen = scene.for_player(crowded(size, defending=defending), 0)
        reached, visited, page = [], set(), 0
        while page not in visited:
            visited.add(page)
            for button in buttons(hand(ENGLISH, seen, Focus(MOMENT, page=page))):
                verb, arguments = ids.read_id(button.id)
                if verb == "page":
                    page = int(arguments[-1])
                elif button.emoji:
                    reached.append(button.emoji)
        assert sorted(reached) == sorted(FACES[card] for card in seen.view.hand), size
