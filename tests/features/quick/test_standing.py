"""A search that stands for days, for a slow game."""

import pytest

from bot.tables import limits, uptime
from bot.tables.timing import DAY
from tests.play.strangers import stranger


@pytest.fixture(autouse=True)
def few_uptime_notes(monkeypatch):
    monkeypatch.setattr(uptime, "NOTE_SECONDS", DAY / 2)


async def skip(staged, seconds):
    await staged.env.advance_time(seconds)
    staged.look()


async def test_it_outlasts_tokens_and_restarts_and_is_dealt_face_down(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("quick")
    assert "Looking for a slow game" in (await ann.tap("Slow game")).text
    await skip(staged, 2 * DAY)
    await staged.restart()
    panel = await zoe.run("quick")
    # Whoever wants a game now is told, and not dealt a slow one unasked.
    assert "Somebody is waiting" in panel.text and zoe.table.phase == "lobby"
    await zoe.tap("Slow game")
    (table,) = staged.bot.core.registry.tables_of(zoe.id)
    assert (table is ann.table, table.speed, bool(panel.cards)) == (True, "day", True)
    assert "Pick up cards" in (await ann.run("hand")).labels


async def test_a_person_has_one_and_it_blocks_no_live_game(staged):
    ann, bob = staged.players(2)
    for _ in range(2):
        standing = await ann.run("quick", slow=True)
    assert len(staged.bot.core.registry.tables) == 1
    assert "Somebody is waiting" not in (await ann.run("quick")).text
    await bob.run("quick")
    assert "cancelled" in (await ann.tap("Cancel", standing)).text
    assert ann.table is bob.table


async def test_the_word_of_a_slow_search_goes_with_it(staged):
    ann, bob = staged.players(2)
    await ann.run("quick", slow=True)
    assert "Somebody is waiting" in (await bob.run("quick")).text
    await ann.tap("Cancel")
    assert "Somebody is waiting" not in bob.hand.text


async def test_the_longest_wait_comes_first_but_for_those_avoided(staged):
    ann, bob, vera, gleb = staged.players(4)
    for one, other in ((ann, bob), (ann, vera), (bob, vera), (gleb, ann)):
        staged.query("INSERT INTO avoids VALUES (?, ?, '', 0)", one.id, other.id)
    for player in (ann, bob, vera):
        await player.run("quick", slow=True)
        await staged.wait(1)
    await staged.restart()
    await gleb.run("quick", slow=True)
    assert gleb.table is bob.table


async def test_it_ends_after_three_days(staged):
    ann = staged.player("Ann")
    await ann.run("quick", slow=True)
    await skip(staged, 3 * DAY + 1)
    assert ann.table is None


async def test_it_stands_again_once_if_the_other_never_comes(staged):
    ann, zoe, yan = staged.player("Ann"), stranger(staged), stranger(staged, "Yan")
    await ann.run("quick", slow=True)
    await zoe.run("quick", slow=True)
    await ann.run("leave")
    assert "Looking for a slow game" in zoe.hand.text
    await yan.run("quick", slow=True)
    await staged.restart()
    await staged.wait(1)
    assert staged.bot.core.registry.tables_of(zoe.id) == [yan.table]
    assert staged.query("SELECT * FROM games") == []


async def test_with_no_room_for_a_slow_game_the_live_search_goes_on(staged, monkeypatch):
    monkeypatch.setattr(limits, "SLOW_PER_PERSON", 1)
    ann, zoe = staged.player("Ann"), stranger(staged)
    await zoe.run("quick", slow=True)
    await ann.run("quick", rules="transfer", slow=True)
    panel = await ann.run("quick")
    assert "which is the limit" in (await ann.tap("Slow game")).text
    assert "Looking for an opponent" in panel.text and zoe.table.phase == "lobby"


async def test_it_is_found_and_cancelled_in_the_list_of_games(staged):
    ann = staged.player("Ann")
    await ann.run("quick", slow=True)
    if "games" not in [command.name for command in staged.bot.core.commands.commands]:
        pytest.skip("The feature that lists games has been removed.")
    await skip(staged, DAY)
    games = await ann.run("games")
    assert "looking for an opponent" in games.text
    await ann.tap("Cancel", await ann.tap(games.labels[0], games))
    assert ann.table is None
