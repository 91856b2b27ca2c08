"""Threads, buried hands, and several tables in one channel."""

import discord
import pytest
import simcord

from tests.club import STEP, Player


def into_thread(club, *players):
    (thread,) = [c for c in club.env.backend.channels.values() if c.is_thread]
    handle = simcord.ChannelHandle(club.env, club.guild, thread)
    return handle, [Player(club, player.actor, handle) for player in players]


def by_bot(club, channel=None):
    return [m for m in club.messages(channel) if m.parts and not m.stored.is_ephemeral]


async def test_a_table_lives_in_its_thread_and_leaves_one_line_in_the_channel(staged):
    ann, bob = staged.players(2)
    await ann.run("start", thread=True)
    thread, (ann, bob) = into_thread(staged, ann, bob)
    ((line,), (board,)) = by_bot(staged), by_bot(staged, thread)
    assert (line.text, line.labels) == (f"Ann opened a Durak table. <#{thread.id}>", [])

    await bob.tap("Join", board)
    await ann.tap("Deal", board)
    await staged.restart()
    await ann.tap("9C")
    await staged.wait(30)

    assert "Ann led 9C" in board.text
    assert f"<#{thread.id}>" in staged.messages(bob.actor.user.dm_channel)[-1].text
    assert len(by_bot(staged)) == 1


async def test_threads_can_be_the_servers_default_and_a_host_can_decline(staged):
    boss, ann, bob = staged.player("Boss", manage_guild=True), *staged.players(2)
    await boss.tap("Tables in threads: off", await boss.run("admin settings"))
    await ann.run("start")
    thread, (bob_inside,) = into_thread(staged, bob)
    await boss.run("start", thread=False)
    await bob_inside.run("start")
    places = [player.table.mode.board.channel_id for player in (ann, boss, bob)]
    assert places == [thread.id, staged.channel.id, thread.id]


async def test_without_the_permission_it_opens_in_the_channel_and_says_why(staged):
    denied = {staged.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = staged.guild.create_text_channel("strict", overwrites=denied)
    ann = staged.player("Ann", channel=channel)
    await ann.run("start", thread=True)
    assert "Create Public Threads" in ann.hand.text
    assert ["Join" in board.labels for board in by_bot(staged, channel)] == [True]


async def test_if_discord_refuses_the_thread_its_line_becomes_the_board(staged):
    staged.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)
    ann, bob = staged.players(2)
    await ann.run("start", thread=True)
    assert "refused a thread" in ann.hand.text
    (board,) = by_bot(staged)
    await bob.tap("Join", board)
    assert bob.table is ann.table


@pytest.mark.parametrize("ended_by", ["the clock", "a tap"])
async def test_a_buried_hand_comes_back_to_the_bottom_between_bouts(staged, ended_by):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    old = [ann.hand, bob.hand]
    chat = await staged.player("Zoe").actor.send(staged.channel, "what a day")
    await ann.tap("KS" if ended_by == "the clock" else "9C")
    if ended_by == "the clock":
        await ann.tap("Done")
    await bob.tap("10H")
    assert all(hand.exists for hand in old)

    await (staged.wait(STEP) if ended_by == "the clock" else ann.tap("Done"))

    assert not any(hand.exists for hand in old)
    assert all(player.hand.stored.id > chat.id for player in (ann, bob))
    await bob.tap("8C")
    assert "Bob led 8C" in ann.hand.text


async def test_with_no_chat_or_in_a_thread_a_hand_stays_where_it_is(staged):
    ann, bob, vera, gleb = staged.players(4)
    await staged.deal(ann, bob)
    await staged.wait(30)  # A reminder is not chat, nor is a private page.
    await ann.run("help")
    hands = [ann.hand, bob.hand]
    await ann.tap("9C")
    await bob.tap("JC")
    await ann.tap("Done")
    assert all(hand.exists for hand in hands)

    await vera.run("start", thread=True)
    thread, (vera, gleb) = into_thread(staged, vera, gleb)
    await gleb.tap("Join", board := by_bot(staged, thread)[0])
    await vera.tap("Deal", board)
    hands = [vera.hand, gleb.hand]
    await vera.actor.send(thread, "good luck")
    await staged.play_out(vera, gleb, bouts=2)
    assert all(hand.exists for hand in hands)


async def test_tables_are_numbered_and_a_spectator_chooses(staged):
    ann, bob, vera, gleb = staged.players(4)
    first, second = await staged.deal(ann, bob), await staged.deal(vera, gleb)
    assert (first.text[:7], second.text[:7]) == ("Table 1", "Table 2")

    zoe = staged.player("Zoe")
    menu = await zoe.run("table")
    assert menu.stored.is_ephemeral
    assert [option["description"] for option in menu.menus[0]["options"]] == [
        "Ann, Bob",
        "Vera, Gleb",
    ]
    posted = await zoe.choose("Table 1 · Throw-in", menu)
    assert (posted.text[:7], first.exists, second.exists) == ("Table 1", False, True)


async def test_a_reminder_does_not_hide_the_chat_before_it(staged):
    ann, bob = staged.players(2)
    staged.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await staged.deal(ann, bob)
    await ann.tap("9C")
    chat = await staged.player("Zoe").actor.send(staged.channel, "what a day")
    await staged.wait(31)
    await bob.tap("JC")
    await ann.tap("Done")
    assert all(player.hand.stored.id > chat.id for player in (ann, bob))


async def test_a_channel_knows_the_tables_in_its_threads(staged):
    ann = staged.player("Ann")
    await ann.run("start", thread=True)
    thread, _ = into_thread(staged)
    assert f"<#{thread.id}>" in (await staged.player("Zoe").run("table")).text
    await staged.player("Mod", manage_messages=True).run("stop")
    assert ann.table is None
