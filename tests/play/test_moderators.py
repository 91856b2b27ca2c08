"""A permission is held in a channel, so it gives power only over that channel's tables."""

import pytest


@pytest.fixture
def moderator(staged):
    return staged.player("Mod", manage_messages=True)


@pytest.fixture(params=["another channel", "another server"])
def elsewhere(request, staged, moderator):
    """The same moderator, typing away from the table."""
    if request.param == "another server":
        channel = staged.other_server()
    else:
        channel = staged.guild.create_text_channel("other")
    return staged.player("Mod", channel=channel, user=moderator.actor.user, manage_messages=True)


async def test_a_game_in_another_channel_cannot_be_stopped(staged, moderator, elsewhere):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)

    await elsewhere.run("stop")
    assert "9C" in ann.hand.enabled

    await moderator.run("stop")
    assert "9C" not in ann.hand.enabled


async def test_a_guest_cannot_close_a_lobby_from_another_channel(staged, moderator, elsewhere):
    board = await staged.lobby(staged.player("Ann"), moderator)

    await elsewhere.run("stop")
    assert "Join" in board.enabled

    await moderator.run("stop")
    assert "Join" not in board.enabled


async def test_a_moderator_who_has_left_a_game_cannot_close_it_and_another_is_logged(
    staged, moderator
):
    ann, bob = staged.players(2)
    boss = staged.player("Boss", manage_guild=True)
    await staged.deal(ann, bob, moderator)
    await staged.abandon(moderator)
    assert "a game of your own" in (await moderator.run("stop")).text
    assert ann.table.phase == "playing"

    await boss.run("stop")
    assert ann.table is None
    assert staged.query("SELECT manager_name, action FROM admin_log") == [("Boss", "close_table")]
