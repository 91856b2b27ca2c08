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


async def test_a_vote_cannot_be_overruled_from_another_channel(staged, moderator, elsewhere):
    await staged.deal(staged.player("Ann"), moderator)
    await staged.begin(moderator)
    here, there = await moderator.run("stop"), await elsewhere.run("stop")
    (overrule,) = [button for button in here.buttons.values() if "overrule" in button["custom_id"]]
    assert overrule["label"] not in there.labels

    await elsewhere.tap_late(overrule, there)
    assert staged.query("SELECT ending FROM games") == []

    await moderator.tap(overrule["label"], here)
    assert staged.query("SELECT ending FROM games") == [("conceded",)]
