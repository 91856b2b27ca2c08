from itertools import product

import pytest

from bot.features.ahead import screens
from bot.i18n import LANGUAGES
from bot.screens.hand import NEWS_LINE
from bot.screens.translator import Translator
from bot.tables import view
from bot.tables.plan import Plan
from tests.screens.test_widths import PROMPT
from tests.tables.builders import ANN, BOB, VERA, dealt

HANDS = ("6C", "10C 10D 10S 10H QS", "9C 9D 9S 9H QD")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plan_is_told_without_wrapping_a_line(language):
    say, table = Translator(language), dealt(ANN, BOB, VERA, hands=HANDS, speed="day")
    for seat, count, gives_up in product((1, 2), range(6), (False, True)):
        plan = Plan(seat, table.game.hands[seat][:count], gives_up)
        seen = view.for_player(table.with_plan(seat, plan), seat)
        assert len(screens.overlay(say, seen).prompt) <= PROMPT[language]
        assert len(screens.in_words(say, seen).strip("*").replace("\ufe0e", "")) <= NEWS_LINE
