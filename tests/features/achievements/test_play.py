import json
from dataclasses import replace

import pytest

from bot.features.achievements import screens
from bot.features.achievements.catalogue import ALL
from bot.i18n import LANGUAGES
from bot.screens.translator import Translator
from bot.tables import view
from tests.db.test_formats import DUMPS, reopen_from
from tests.features.achievements.worst_cases import awarded
from tests.screens.worst_cases import ended_tables

SMALL_LINE = 35
"""Letters at 390 px, with the name in bold."""
ATTACKS, COVERS = "7C 7D 7S 7H 8S 9C", "8C 8D 9S 8H 10S JC"


async def six_beaten(club, ann, bob, *, clock_beats=None):
    """Ann attacks with all four sevens and two cards more, Bob beats them all, and Ann leaves."""
    club.shuffler.stack(ATTACKS, COVERS)
    board = await club.deal(ann, bob)
    for attack, cover in zip(ATTACKS.split(), COVERS.split(), strict=True):
        await ann.tap(attack)
        await (club.wait(61) if attack == clock_beats else bob.tap(cover))
    assert bob.table.game.piles.last_bout.unbeaten == ()
    await club.abandon(ann)
    return board


async def exported(player):
    export = json.loads(await player.club.bot.core.personal_data.export(player.id))
    return {row["key"]: row["progress"] for row in export["achievements"]}


async def test_one_is_told_once_and_kept_until_its_owner_is_forgotten(staged):
    ann, bob = staged.players(2)
    board = await six_beaten(staged, ann, bob)
    assert "\n-# 🧱 Achievement: Stone wall +1" in bob.hand.text
    assert "Achievement" not in board.text
    # Nothing that a leaver did counts, and a win that is handed over proves no skill.
    assert await exported(ann) == {}
    assert "Achievements" not in (await ann.run("stats")).text
    assert await exported(bob) == {"first_win": 1, "six_beaten": 6, "streak": 1, "wins": 1}

    await staged.restart()
    assert "Stone wall +1" in (await bob.run("hand")).text
    await bob.run("leave")
    await six_beaten(staged, ann, bob)
    assert ("You win" in bob.hand.text, "Achievement" in bob.hand.text) == (True, False)
    assert (await exported(bob))["wins"] == 2

    await bob.tap("Erase my data", await bob.run("forget"))
    assert staged.query("SELECT * FROM achievements") == []


async def test_stats_name_them_and_the_nearest_and_the_list_is_a_tap_further(staged):
    ann, bob = staged.players(2)
    await six_beaten(staged, ann, bob)
    section = (
        "### Achievements 2/21\n-# 🧱 Stone wall · 🎉 Nobody's fool\n"
        "Nearest: 🔥 On a roll\n-# Win five games in a row · 1/5"
    )
    page = await bob.run("stats")
    await bob.tap("Share in this channel", page)
    for others in (staged.public[-1], await ann.run("stats", player=bob.actor)):
        assert (section in others.text, others.labels) == (True, [])

    await bob.tap("All achievements", page)
    got, to_get = page.text.split("### Still to get")
    assert [each.key for each in ALL if each.name in got] == ["first_win", "six_beaten"]
    assert sum(each.task in to_get for each in ALL) == len(ALL) - 2
    await bob.tap("Back", page)
    assert (section in page.text, page.enabled) == (True, ["All achievements"])


async def test_a_card_that_the_clock_played_leaves_only_the_result(staged):
    ann, bob = staged.players(2)
    await six_beaten(staged, ann, bob, clock_beats="7C")
    assert await exported(bob) == {"first_win": 1, "streak": 1, "wins": 1}


async def test_leaving_breaks_a_run_and_a_game_with_no_result_changes_nothing(staged):
    ann, bob = staged.players(2)
    for _ in range(2):
        await staged.beat(ann, bob)
    await staged.deal(ann, bob)
    for player in (ann, bob):
        await player.run("stop")
    assert (await exported(ann))["streak"] == 2
    await staged.beat(bob, ann)
    assert await exported(ann) == {"first_win": 1, "streak": 0, "wins": 2}


@pytest.mark.parametrize("takebacks", [0, 1])
async def test_a_game_against_computers_counts_unless_a_move_was_undone(club, takebacks):
    ann = club.player("Ann")
    await ann.run("start", computers=1)
    await club.bot.core.registry.change(ann.table.id, lambda t: replace(t, takebacks=takebacks))
    await club.play_out(ann)
    assert bool(await exported(ann)) is not bool(takebacks)


async def test_a_result_and_what_it_earns_are_stored_together_or_not_at_all(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    staged.query("CREATE TRIGGER t BEFORE INSERT ON achievements BEGIN SELECT raise(FAIL, ''); END")
    await staged.abandon(ann)
    assert (bob.table.phase, staged.query("SELECT 1 FROM games")) == ("playing", [])
    staged.query("DROP TRIGGER t")
    await staged.abandon(ann)
    assert "Achievement: Nobody's fool" in bob.hand.text


async def test_wins_from_an_earlier_release_count(staged):
    ann, _, vera, *_ = await reopen_from(staged, DUMPS[0])
    assert (await exported(ann), await exported(vera)) == ({}, {"first_win": 1, "wins": 1})


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_endings_line_fits_a_phone(language):
    _, table = next(ended_tables())
    for count in range(1, len(ALL) + 1):
        line = screens.ending(Translator(language), view.for_player(awarded(table, count), 0))
        assert len(line.replace("**", "").removeprefix("-# ")) <= SMALL_LINE, line
