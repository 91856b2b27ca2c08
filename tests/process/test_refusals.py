"""Discord refuses or delays one thing, and the player still gets what they asked for."""

import pytest

from bot.chat import reply
from bot.handlers import threads
from tests.soak.player import buttons


@pytest.mark.parametrize("bot", ["never added", "added", "removed", "moderator"])
async def test_a_private_thread_is_reached_only_by_its_members(rig, bot):
    await rig.run()
    thread = rig.discord.guild().channel(manage_threads=bot == "moderator").thread(private=True)
    if bot in ("added", "removed"):
        thread.add_bot()
    if bot == "removed":
        thread.remove_bot()
    game = await rig.game(thread)

    await game.kill_boards_token()

    await game.goes_on(board=thread.open_to_bot)
    await rig.until(lambda: rig.discord.refusals[50027])
    await game.goes_on(board=thread.open_to_bot)
    assert rig.discord.count(status=403) == 0


@pytest.fixture
async def channel(rig, monkeypatch):
    """One in which the bot may open threads, and does not wait long for them."""
    monkeypatch.setattr(threads, "THREAD_WAIT", 1)
    await rig.run()
    return rig.discord.guild().channel(create_public_threads=True)


@pytest.mark.parametrize(("scope", "seconds"), [("shared", 600), ("global", 2)])
async def test_a_rate_limit_on_threads_puts_the_table_in_the_channel(rig, channel, scope, seconds):
    rig.discord.inject(429, kind="thread", scope=scope, retry_after=seconds)
    (host,) = rig.people(1)

    await host.slash(channel, "durak start", thread=True)

    await rig.discord.until(lambda: host.private and buttons(channel.messages[0], "join"), 15)
    assert "in this channel" in host.private[0].text
    await rig.bot.fetch_channel(channel.id)  # No gate is left shut.
    assert rig.discord.count("thread", 200) == 0


async def test_a_thread_that_appears_too_late_is_archived(rig, channel):
    slow, (host,) = rig.discord.hold(kind="thread"), rig.people(1)
    line = (await host.slash(channel, "durak start", thread=True)).message
    await rig.discord.until(lambda: buttons(line, "join"), 15)

    slow.release()

    await rig.until(lambda: line.id in channel.guild.channels)
    await rig.until(lambda: channel.guild.channels[line.id].archived)


async def test_a_thread_whose_receipt_is_late_is_used(rig, channel):
    rig.discord.hold(kind="thread", after=True)
    (host,) = rig.people(1)
    line = (await host.slash(channel, "durak start", thread=True)).message

    await rig.discord.until(lambda: "<#" in line.text, 15)
    await rig.until(lambda: channel.guild.channels[line.id].messages)


@pytest.mark.parametrize("blocked", ["the host", "a guest", "in mid-game"])
async def test_a_board_goes_on_without_a_name_that_automod_blocks(rig, blocked):
    await rig.run()
    channel, people = rig.discord.guild().channel(), [rig.discord.person("Rudeword")]
    people.insert(blocked == "the host", rig.discord.person("Ann"))
    channel.guild.blocked_words = [] if blocked == "in mid-game" else ["Rude"]
    game = await rig.game(channel, people)
    channel.guild.blocked_words = ["Rude"]

    await game.goes_on()

    await game.goes_on()
    assert ("R…d" in game.board.text, rig.discord.refusals[200000] <= 2) == (True, True)


async def test_other_public_messages_go_out_without_the_name_too(rig, channel):
    rude, ann = rig.discord.person("Rudeword"), rig.discord.person("Ann")
    game = await rig.game(channel, [rude, ann])
    await game.concede(ann)
    await rig.until(lambda: buttons(game.hand(rude), "rematch") or game.state["ending"])
    await rude.slash(channel, "durak leave")
    channel = channel.guild.channel(create_public_threads=True)
    channel.guild.blocked_words = ["Rude"]

    async def is_last(*texts):
        await rig.until(lambda: any(all(t in m.text for t in texts) for m in channel.messages[-1:]))

    for command, heading in (("stats", "## R…d"), ("leaderboard", "**R…d**")):
        page = await rig.answer(rude.slash(channel, f"durak {command}"))
        await rude.tap(page, "Share in this channel")
        await is_last(heading)
    await rude.slash(channel, "durak start", thread=True)
    await is_last("R…d opened", "<#")
    await rude.slash(channel, "durak leave")
    await rude.slash(channel, "durak challenge", player=ann)
    await is_last("R…d challenges")
    challenge = channel.messages[-1]
    await rude.slash(channel, "durak leave")
    await rig.until(lambda: "R…d has lapsed" in challenge.text)


@pytest.mark.parametrize("late", [None, "before the deferral", "after the deferral"])
async def test_a_tap_on_a_hand_that_is_gone_gets_a_new_one(rig, patient_disk, monkeypatch, late):
    await rig.run()
    game = await rig.game()
    mover, button = await game.next_move()
    gone = game.hand(mover)
    monkeypatch.setattr(reply, "PATIENCE", 0.01 if late else 30)

    async with rig.commits_held():
        tap = game.tap(mover, button)
        if late == "after the deferral":
            await tap
        gone.delete()
        if late:
            await rig.discord.until(lambda: tap.answered, 10)

    await rig.discord.until(lambda: game.turns and game.shows_now(game.hand(mover)), 10)
    await game.goes_on()
    assert (tap.answered, len(mover.private)) == (True, 1)


async def test_a_tap_on_any_other_message_that_is_gone_is_answered_in_private(rig):
    await rig.run()
    game, played = await rig.lobby(), await rig.game()
    await played.concede(zoe := played.people[0])
    page = await rig.answer(zoe.slash(game.channel, "durak stats"))
    share, join = page.buttons[-1], buttons(game.board, "join")[0]
    board = game.board
    page.delete()
    board.delete()

    # A second Share has nothing to redraw, and a board must not turn private.
    for message, button, text in (
        (page, share, zoe.name),
        (page, share, "has been deleted"),
        (board, join, "You"),
    ):
        tap = zoe.tap(message, button)
        await rig.discord.until(lambda tap=tap: tap.answered, 10)
        assert tap.message in zoe.private and text in tap.message.text

    await rig.until(lambda: game.board and zoe.name in game.board.text)


async def test_a_command_whose_thinking_was_dismissed_is_answered(rig, patient_disk, monkeypatch):
    monkeypatch.setattr(reply, "PATIENCE", 0.01)
    await rig.run()
    (zoe,) = rig.people(1)

    async with rig.commits_held():
        (await zoe.slash(zoe.dm, "durak room")).message.dismiss()

    await rig.discord.until(lambda: any(buttons(panel, "deal") for panel in zoe.private), 10)
