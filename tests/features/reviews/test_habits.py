"""The costliest habit, on `/durak stats`."""

import json

import pytest

from bot.ai.coach import Habit, Judgement, Review
from bot.engine import TAKE
from bot.features.reviews import habit_screens, habits, slips
from bot.features.reviews.slips import Slip
from tests.features.reviews.test_reviews import position_before
from tests.play.coaching import open_club, play_thrown_game, quick_workers  # noqa: F401


@pytest.fixture
async def season(path):
    """Ann has thrown away a won game against Bob, and the records hold it twelve times."""
    async with open_club(path) as club:
        club.ann, club.bob = club.players(2)
        await play_thrown_game(club, club.ann, club.bob)
        for copy in range(2, 13):
            for table, key, changes in (
                ("games", "id", f"id = {copy}, number = {copy + 100}"),
                ("results", "game_id", f"game_id = {copy}"),
            ):
                columns = [name for _, name, *_ in club.query(f"PRAGMA table_info({table})")]
                new = dict(change.split(" = ") for change in changes.split(", "))
                values = ", ".join(new.get(name, name) for name in columns)
                club.query(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = 1")
        yield club


async def review_games(player, *game_ids):
    page = await player.run("history")
    for game_id in game_ids:
        await player.tap_late({"custom_id": f"d1:review:0:{game_id}"}, page)
        assert "The cards were" in page.text
        await player.club.wait(1)


async def test_ten_reviewed_games_name_a_habit_and_offer_its_positions(season):
    ann, bob = season.ann, season.bob
    assert "habit" not in (await ann.run("stats")).text
    await review_games(ann, *range(1, 10), 9, 1)
    await season.restart()
    await review_games(ann, 2)
    page = await ann.run("stats")
    assert "Review 1 more game to learn" in page.text and "Practise" not in page.labels

    await review_games(ann, 10)
    page = await ann.run("stats")
    (line,) = [line for line in page.text.splitlines() if "habit" in line]
    assert page.labels.count("Practise") == 1
    for seen in (
        await ann.tap("Share in this channel", page),
        await bob.run("stats", player=ann.actor),
    ):
        assert "habit" not in seen.text and "Practise" not in seen.labels

    practice = await ann.tap("Practise", page)
    assert line.split(": ")[1] in practice.text.lower() and "10 of 10" in practice.text
    assert practice.stored.is_ephemeral and practice.labels == ["Try 1", "Try 2", "Try 3"]
    *_, game_id, turn = practice.buttons["Try 1"]["custom_id"].split(":")
    assert "Trying again" in (await ann.tap("Try 1", practice)).text
    assert (game_id, ann.table.game) == ("10", position_before(int(turn)))


async def test_only_the_latest_games_are_kept_exported_and_erased(season, monkeypatch):
    monkeypatch.setattr(slips, "KEPT_GAMES", 2)
    ann, core = season.ann, season.bot.core
    await review_games(ann, 2, 3, 4, 1)
    await review_games(season.bob, 1)
    exported = json.loads(await core.personal_data.export(ann.id))["reviewed_games"]
    assert [game["game_id"] for game in exported] == [3, 4]
    await ann.tap("Erase my data", await ann.run("forget"))
    # As a review does that was being worked out meanwhile.
    slipped = Review((Judgement(0, TAKE, 1, 0, 1, False, 1),))
    await slips.SlipStore(core.database).note(ann.id, 5, slipped)
    assert season.query("SELECT user_id FROM reviewed_games WHERE user_id = ?", ann.id) == []
    late = await ann.tap_late({"custom_id": "d1:habit"}, await ann.run("stats"))
    assert "Review 10 more games" in late.text


async def test_no_position_is_offered_while_a_live_game_is_like_it(season):
    ann, (vera, gleb) = season.ann, (season.player("Vera"), season.player("Gleb"))
    await review_games(ann, *range(1, 11))
    await season.bob.run("leave")
    await play_thrown_game(season, vera, gleb, until=lambda game: not game.piles.stock)
    practice = await ann.tap("Practise", await ann.run("stats"))
    assert "game in play" in practice.text and practice.labels == []


def test_the_habit_is_the_one_that_costs_most_of_those_that_recur():
    def games(*each):
        return {n: {habit: Slip(cost, 0, 1, 0) for habit, cost in g} for n, g in enumerate(each)}

    once, often = (Habit.ENDGAME_COVERS, 1), (Habit.MISSED_THROW_INS, 0.04)
    found = games([once], [once], *[[often, (Habit.EARLY_TRUMPS, 0.2)]] * 3, *[[often]] * 5)
    assert habits.diagnose(found) == (10, 0, Habit.EARLY_TRUMPS, 3, pytest.approx(0.06))
    slight = [(Habit.ENDGAME_COVERS, 0.04)]
    found = games([once], slight, slight, *[[often]] * 7)
    assert habits.diagnose(found).habit == Habit.MISSED_THROW_INS
    assert habits.diagnose(games([once], *[[]] * 9)).habit is None


def test_every_habit_has_words():
    assert set(habit_screens.HABITS) == set(Habit)
