"""Hints, read and followed as a beginner would."""

import re

import pytest

from bot.engine import full_deck
from bot.features.reviews import advice
from bot.i18n import LANGUAGES
from bot.screens.translator import Translator
from bot.tables.limits import TAP_SECONDS
from tests.features.reviews.longest_hint import VIEW, every_hint
from tests.play.coaching import quick_workers  # noqa: F401


def hint_on(hand):
    return hand.text.split("💡 ")[1].splitlines()[0]


async def test_the_first_game_can_be_played_on_hints_alone(club):
    ann = club.player("Ann")
    graduation = await ann.tap_late({"custom_id": "d1:learn:99"}, await ann.run("learn"))
    await ann.tap("Play an easy game", graduation)
    while ann.table.phase == "playing":
        move, _, reason = hint_on(await ann.tap("Hint")).partition(". ")
        assert len(reason.split()) > 3
        await ann.tap(move.split()[-1])
        if "What should" in ann.hand.text:
            await ann.tap(ann.hand.enabled[0])
        await club.wait(TAP_SECONDS)
    assert "The cards were" in (await ann.tap("Review")).text
    assert "No clear mistakes" in ann.private[-1].text


async def test_a_hint_names_two_moves_and_answers_while_a_throw_in_is_merely_possible(staged):
    ann = staged.player("Ann")
    await staged.deal(ann, computers=1)
    lead = hint_on(await ann.tap("Hint"))
    assert len(set(re.findall(r"\w+[CDHS]\b", lead))) >= 2
    await ann.refresh()
    assert hint_on(await ann.tap("Hint")) == lead
    assert "You can throw in" in (await ann.tap("7C")).text
    assert "7D" in hint_on(await ann.tap("Hint"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reason_names_the_same_cards_in_every_language(language):
    say, english = Translator(language), Translator("en")
    for hint in every_hint():
        ours, theirs = advice.hint(say, VIEW, hint), advice.hint(english, VIEW, hint)
        named = {card for card in full_deck(36) if english.card(card) in theirs}
        assert named == {card for card in full_deck(36) if say.card(card) in ours}
