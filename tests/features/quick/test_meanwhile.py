"""Playing a computer while the search goes on."""

import pytest

from bot.features.quick import mode
from bot.tables.limits import LATELY
from tests.play.strangers import stranger


@pytest.fixture
async def ann(staged):
    ann = staged.player("Ann")
    await ann.run("quick")
    await ann.tap("Play a computer")
    return ann


async def test_the_seeker_is_called_and_the_computer_game_waits(staged, ann):
    zoe, practice = stranger(staged), ann.hand
    grid, cards = practice.grid, practice.cards
    assert "Looking for an opponent" in practice.text and len(ann.private) == 1
    await zoe.run("quick")
    (call,) = staged.messages(ann.actor.user.dm_channel)
    assert f"<@{ann.id}>" in call.text and "Opponent found" in practice.text
    assert practice.grid == [*grid[:-1], [*grid[-1][:-1], "Go"]]
    # She tapped a moment ago, but has seen none of these cards.
    assert "Pick up cards" in (await ann.tap("Go", practice)).labels
    await ann.tap("Pick up cards")
    assert (practice.grid, call.exists, "pponent" in practice.text) == (grid, False, False)
    await staged.abandon(zoe)
    await ann.tap("New game")
    assert (await ann.tap("Play a computer")).cards == cards


async def test_whoever_ignores_the_call_loses_nothing(staged, ann):
    zoe, practice = stranger(staged), ann.hand
    await zoe.run("quick")
    await staged.pick_up(zoe)
    if zoe.hand.moves:
        await zoe.tap(zoe.hand.moves[0])
    await staged.wait(60)
    assert "You missed your opponent" in practice.text and "More" in practice.labels
    assert "Looking for an opponent" in zoe.hand.text
    assert (ann.table.phase, staged.query("SELECT * FROM games")) == ("playing", [])


async def test_someone_stood_up_is_not_dealt_again_unseen(staged, ann):
    zoe, yan = stranger(staged), stranger(staged, "Yan")
    await zoe.run("quick", rules="throw-in")
    await yan.run("quick")
    table = zoe.table
    await staged.bot.core.registry.change(
        table.id, lambda t: t.with_seat(t.people[zoe.id], touched=False)
    )
    await zoe.run("leave")
    assert ann.table is yan.table and "Go" in ann.hand.labels
    assert not ann.table.seats[ann.table.people[ann.id]].touched


async def test_the_search_lasts_while_they_play_and_says_when_it_ends(staged, ann):
    await staged.wait(mode.SEARCH_SECONDS - 60)
    await ann.tap(ann.hand.moves[0])
    await staged.wait(120)
    await staged.restart()
    assert "Looking for an opponent" in ann.hand.text
    await staged.wait(mode.SEARCH_SECONDS - 60)
    assert "No opponent turned up" in ann.hand.text and ann.table.against_computers


async def test_the_search_can_be_stopped_from_the_game(staged, ann):
    practice, zoe = ann.hand, stranger(staged)
    await ann.tap("More")
    assert "cancelled" in (await ann.tap("Stop the search", practice)).text
    assert "Stop the search" not in practice.labels
    await zoe.run("quick")
    assert zoe.table.phase == "lobby"


@pytest.mark.parametrize("label", ["Play a computer", "Slow game", "Post here"])
async def test_a_tap_that_crosses_the_match_only_shows_it(staged, label):
    ann, zoe = staged.player("Ann"), stranger(staged)
    button = (await ann.run("quick")).buttons[label]
    await staged.wait(LATELY)
    await ann.run("help")  # A tap elsewhere does not show that she is watching.
    await zoe.run("quick")
    assert "Pick up cards" in (await ann.tap_late(button)).labels
    assert (len(staged.bot.core.registry.tables), staged.public) == (1, [])
