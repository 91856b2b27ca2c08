import re

import pytest

from bot.screens.guide import PAGES


async def test_the_rules_have_pictures_and_common_questions(staged):
    ann = staged.player("Ann")
    page = await ann.run("rules")
    for topic in PAGES.values():
        await ann.choose(topic.title, page)
        assert topic.title in page.text
        assert bool(page.picture) == bool(topic.attacks)
        assert ("stock 0" in str(page.picture)) == (topic.title == "How a game ends")


async def test_between_games_the_rules_are_those_of_the_next(club):
    ann, bob = club.players(2)
    board = await club.deal(ann, bob)
    await club.abandon(bob)
    await ann.choose("52 cards", board)
    assert "52 cards" in (await ann.run("rules")).text


@pytest.mark.parametrize("locale", ["en-GB", "ru", "uk"])
async def test_help_is_short_and_names_only_what_its_reader_can_run(staged, locale):
    ann, boss = staged.player("Ann"), staged.player("Boss", manage_guild=True)
    for reader in (ann, boss):
        page = await reader.speak(locale).run("help")
        named = re.findall(r"`/([\w-]+ \w+)`", page.text)
        assert (named[0], len(named) <= 8) == ("durak play", True)
        assert set(named) <= set(reader.actor.available_commands(staged.channel))
        assert ("durak-admin settings" in named) == (reader is boss)
