"""What fits a 360 px phone, in characters.

The widths were measured in SimCord's preview, where a message's text has 235 px. Letters differ in
width, so a count is a close guide and no proof: `python -m tools.pictures FOLDER` shows the rest.
"""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from bot.engine import Game, Rules, shuffled_deck
from bot.i18n import LANGUAGES
from bot.records.games import Turn
from bot.screens.hand import NEWS_LINE, Focus, hand
from bot.screens.layout import ChannelMenu, Menu, RoleMenu
from bot.screens.refusals import ILLEGAL_MOVES
from bot.screens.translator import Translator
from bot.tables import view
from bot.tables.errors import Refusal
from bot.tables.seat import Seat
from bot.tables.table import Play
from tests.bots import built
from tests.screens import worst_cases, worst_history, worst_records, worst_seating
from tests.screens.worst_cases import EMOJI, LOBBY

CLOSED_MENU = {"en": 23, "ru": 20, "uk": 20}
"""A placeholder or the chosen option has 185 px, and is cut off beyond them."""
OPTION_LABEL, OPTION_DESCRIPTION = 32, 60
"""An open menu wraps at 149 px: a label to two lines, a description to about four."""
PROMPT = {"en": 26, "ru": 24, "uk": 24}
LINE = {"en": 29, "ru": 27, "uk": 27}
TIMED_OUT = {"en": 13, "ru": 9, "uk": 9}
"""What is left of the clock's line beside its longest countdown, such as «через 23 секунды»."""
CONTROLS = 16
"""The three labels together."""

MENU_FAMILIES = (
    worst_cases.lobbies,
    worst_seating.options,
    worst_records.records,
    worst_records.server_settings,
    worst_cases.pages,
)
PEOPLE = tuple(Seat(name, n) for n, name in enumerate(("Светлана", "Владимир", "Вероника"), 1))

each_language = pytest.mark.parametrize("language", LANGUAGES)


def longer_than(limit, texts):
    return sorted({text for text in texts if len(text) > limit})


def menus(language, families):
    say = Translator(language, EMOJI)
    parts = (part for family in families for _, screen in family(say) for part in screen.parts)
    return [part for part in parts if isinstance(part, Menu | ChannelMenu | RoleMenu)]


@each_language
def test_a_closed_menu_is_not_cut_off(language):
    found = menus(language, (*MENU_FAMILIES, worst_history.histories, worst_cases.short_answers))
    shown = [menu.placeholder for menu in found]
    for menu in found:
        if isinstance(menu, Menu) and any(option.chosen for option in menu.options):
            shown += [option.label for option in menu.options]
    assert longer_than(CLOSED_MENU[language], shown) == []


@each_language
def test_options_are_short(language):
    """The menus of games and of tables are left out: their options are made of names."""
    found = [menu for menu in menus(language, MENU_FAMILIES) if isinstance(menu, Menu)]
    options = [option for menu in found for option in menu.options]
    assert options
    assert longer_than(OPTION_LABEL, (option.label for option in options)) == []
    assert longer_than(OPTION_DESCRIPTION, (option.description or "" for option in options)) == []


@cache
def positions():
    """Every seat's view of some random games, and of each deal by someone who is away."""
    rules, seen = Rules(transfer="show"), []
    for seed in range(4):
        rng = random.Random(seed)
        deck = shuffled_deck(rules.deck, rng)
        game, turns = Game.deal(rules, len(PEOPLE), deck), ()
        while not game.over and len(turns) < 150:
            play = Play(deck, turns, game)
            table = replace(LOBBY, rules=rules, seats=PEOPLE, phase="playing", play=play)
            seen += [view.for_player(table, seat) for seat in range(len(PEOPLE))]
            if not turns:
                seen.append(view.for_player(table.with_seat(0, missed=2), 0))
            seat = rng.choice(game.waiting_for)
            turns += (Turn(seat, rng.choice(game.legal_moves(seat))),)
            game = game.play(seat, turns[-1].move)
    return seen


def as_shown(line):
    """Without markdown, and with a card's emoji as wide as two letters."""
    return re.sub(r"^### |\*\*", "", re.sub(r"<:\w+:\d+>", "##", line))


@each_language
def test_the_lines_that_change_with_a_move_do_not_wrap(language):
    say = Translator(language, EMOJI)
    hands = [
        hand(say, seen, Focus(), None, built().added).parts[0].splitlines() for seen in positions()
    ]
    assert longer_than(PROMPT[language], (as_shown(lines[0]) for lines in hands)) == []
    table = [as_shown(line) for lines in hands for line in lines[1:3]]
    worded = [line for line in table if any(map(str.isalpha, line))]
    assert say("(the lowest trump decides)") in worded
    assert longer_than(LINE[language], worded) == []


@each_language
def test_the_clock_and_the_controls_take_a_line_each(language):
    say = Translator(language)
    assert len(say("You timed out")) <= TIMED_OUT[language]
    for done in (say("Done"), say.in_sense("after a take", "Done")):
        for last in ("More", "Back", "Refresh"):
            assert len(say("Take") + done + say(last)) <= CONTROLS
        assert len(say("Hint") + done + say("Back")) <= CONTROLS


@each_language
def test_a_late_tap_is_answered_within_the_line_for_news(language):
    texts = (*ILLEGAL_MOVES.values(), Refusal.OLD_TAP, Refusal.TABLE_CHANGED)
    assert longer_than(NEWS_LINE, map(Translator(language), texts)) == []
