"""Commands, taps, tokens and places, as real discord.py sees them."""

import contextlib
import io

import discord
import pytest
from discord import ui

from tests.standin.tiny_bot import TinyBot, screen


@contextlib.contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


async def reply(bot, person, channel, **how):
    """A command that the bot has answered, as the person and as the bot hold it."""
    sent = person.slash(channel, "durak wait")
    got = await bot.inbox.get()
    await got.response.send_message(view=screen("reply"), **how)
    return await sent, got


async def test_a_wrong_token_is_rejected(world):
    async with TinyBot() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.login("wrong")
    assert world.requests == {("login", 401): 1}


async def test_a_command_and_taps(world, bot, channel, ann):
    seen = []
    world.on_message(lambda message: seen.append(message.text))
    bob = world.person("Bob")
    answer = await ann.slash(channel, "durak start", rules="transfer", computers=1, rival=bob)
    assert answer.answered and answer.seconds > 0
    assert channel.messages == [answer.message]
    await bob.tap(answer.message, "Count")
    bob.tap(answer.message, answer.message.buttons[0])
    await world.until(lambda: answer.message.edits == 2)
    assert seen == ["transfer 1 Bob", "transfer 1 Bob+", "transfer 1 Bob++"]
    assert world.count("callback", 200) == world.outcomes["answered"] == 3
    assert [command.name for command in await bot.tree.fetch_commands()] == ["durak"]
    with pytest.raises(ValueError):
        ann.slash(channel, "durak start", computers=6)
    with pytest.raises(LookupError):
        ann.tap(answer.message, "Deal")


async def test_selects(bot, channel, ann):
    menu = ui.ActionRow(ui.ChannelSelect(custom_id="where"))
    await bot.get_channel(channel.id).send(view=screen("menus", menu))
    for custom_id, value, kind, sent in (("where", channel, 8, channel.id), ("old", "a", 3, "a")):
        ann.choose(channel.messages[0], custom_id, [value])
        data = (await bot.inbox.get()).data
        assert (data["component_type"], data["values"]) == (kind, [str(sent)])


async def test_one_answer_and_only_in_time(world, bot, channel, ann):
    _, got = await reply(bot, ann, channel)
    path = discord.http.Route("POST", f"/interactions/{got.id}/{got.token}/callback")
    with refused(40060):
        await bot.http.request(path, json={"type": 5})
    world.answer_window = 0.01
    assert (await ann.slash(channel, "durak wait")).outcome == "unanswered"
    with refused(10062):
        await (await bot.inbox.get()).response.defer()


async def test_an_ephemeral_message_needs_a_live_token(world, bot, channel, ann):
    sent, first = await reply(bot, ann, channel, ephemeral=True)
    hand = sent.message
    assert (ann.private, hand.owner, channel.messages) == ([hand], ann, [])
    with pytest.raises(LookupError):
        world.person("Bob").tap(hand, "Count")
    with refused(10008):
        await bot.get_channel(channel.id).get_partial_message(hand.id).edit(view=screen("no"))

    hand.expire_tokens()
    for uses in (0, 1):
        with refused(50027):
            await first.edit_original_response(view=screen("no"))
        assert world.dead_token_uses == uses

    ann.tap(hand, custom_id="stale")
    second = await bot.inbox.get()
    await second.response.defer()
    with refused(10008):  # An id is documented only for follow-ups.
        await second.followup.edit_message(hand.id, view=screen("fresh"))
    await second.edit_original_response(view=screen("fresh"))
    assert hand.text == "fresh"
    hand.dismiss()
    assert ann.private == []
    with refused(10008):
        await second.edit_original_response(view=screen("no"))
    world.token_life = 0
    with refused(50027):
        await second.followup.send(view=screen("no"))


async def test_a_token_reaches_only_its_own_messages(bot, channel, ann):
    board = (await ann.slash(channel, "durak start")).message
    sent = ann.tap(board, custom_id="hand")
    got = await bot.inbox.get()
    with refused(10015):
        await got.followup.send(view=screen("early"))
    await got.response.defer(thinking=True, ephemeral=True)
    assert sent.message.loading
    await got.followup.send(view=screen("instead of thinking"))
    assert [message.text for message in ann.private] == ["instead of thinking"]
    extra = await got.followup.send(view=screen("extra"))
    assert (await got.followup.fetch_message(extra.id)).flags.components_v2
    await extra.delete()
    await got.delete_original_response()
    assert (ann.private, channel.messages) == ([], [board])
    with refused(10008):
        await got.followup.edit_message(board.id, view=screen("no"))


async def test_bad_payloads_are_refused_and_recorded(world, bot, channel):
    message = await bot.get_channel(channel.id).send(view=screen("good"))
    for change in ({"view": screen("x" * 4001)}, {"content": "plain"}, {"view": None}):
        with refused(50035):
            await message.edit(**change)
    assert len(world.violations) == 3
    assert channel.messages[0].text == "good"


async def test_attachments(bot, channel):
    view = screen("table", ui.MediaGallery(discord.MediaGalleryItem("attachment://t.png")))
    data = b"\r\n--\x00png\r\n"
    file = discord.File(io.BytesIO(data), "t.png")
    message = await bot.get_channel(channel.id).send(view=view, file=file)
    await message.edit(view=view, attachments=message.attachments)
    assert [(a.filename, a.data) for a in channel.messages[0].attachments] == [("t.png", data)]
    with refused(50035):
        await message.edit(view=view, attachments=[])
    await message.edit(view=screen("text"), attachments=[])
    assert channel.messages[0].attachments == []


async def test_emoji(bot, channel):
    emoji = await bot.create_application_emoji(name="spade", image=b"\x89PNG\r\n\x1a\n")
    assert await bot.fetch_application_emojis() == [emoji]
    view = screen("hand", ui.ActionRow(ui.Button(emoji=emoji, custom_id="card")))
    message = await bot.get_channel(channel.id).send(view=view)
    assert channel.messages[0].buttons[1].emoji == "spade"
    await emoji.delete()
    with refused(50035):
        await message.edit(view=view)


async def test_pings(world, bot, channel, ann):
    bob, send = world.person("Bob"), bot.get_channel(channel.id).send
    view = screen(f"{ann.mention} {bob.mention} @everyone")
    await send(view=view)
    only_bob = discord.AllowedMentions(everyone=False, users=[discord.Object(bob.id)])
    await send(view=view, allowed_mentions=only_bob)
    await (await send(view=screen("quiet"))).edit(view=view)
    assert [m.pings for m in channel.messages] == [{ann, bob, "@everyone"}, {bob}, set()]


async def test_what_an_interaction_says_of_its_place(world, bot, channel, ann):
    channel.guild.permit(ann, manage_guild=True)
    channel.permit(attach_files=False)
    _, got = await reply(bot, ann, channel.thread())
    assert (got.locale.value, got.guild_locale.value, got.user.display_name) == ("ru", "de", "Ann")
    assert got.permissions.manage_guild and not got.app_permissions.attach_files
    assert got.is_guild_integration() and got.channel.parent_id == channel.id
    assert not got.channel.parent.permissions_for(got.guild.me).attach_files

    _, got = await reply(bot, ann, ann.dm)
    assert got.context.dm_channel and got.guild is None
    await (await bot.create_dm(discord.Object(ann.id))).send(view=screen("hello"))
    assert ann.dm.messages[-1].text == "hello"


async def test_user_installs(world, bot, ann):
    bob = world.person("Bob")
    for place in (world.group_dm(ann, bob), world.guild(bot=False).channel()):
        sent, got = await reply(bot, ann, place)
        assert got.is_user_integration() and not got.is_guild_integration()
        assert got.context.guild if place.guild else got.context.private_channel
        assert (await bob.tap(sent.message, "Count")).owners == {"1": str(ann.id)}
        with refused(50001):
            await bot.get_partial_messageable(place.id).send(view=screen("no"))
        for _ in range(5):
            await got.followup.send(view=screen("more"))
        with refused(40094):
            await got.followup.send(view=screen("no"))


async def test_a_thread_is_archived_locked_and_deleted(world, bot, channel):
    thread = channel.thread()
    there = await world.until(lambda: bot.get_channel(thread.id))
    message = await there.send(view=screen("board"))
    thread.archive()
    with refused(50083):
        await message.edit(view=screen("no"))
    await there.send(view=screen("reopens"))
    await message.edit(view=screen("yes"))
    thread.lock()
    with refused(160005):
        await there.send(view=screen("no"))
    thread.reopen()
    deleted = bot.wait_for("raw_thread_delete", timeout=5)
    thread.delete()
    assert (await deleted).thread_id == thread.id
    with refused(10003):
        await message.edit(view=screen("no"))


async def test_access_is_lost(world, bot, channel):
    there = bot.get_channel(channel.id)
    message = await there.send(view=screen("board"))
    channel.permit(send_messages=False)
    with refused(50013):
        await there.send(view=screen("no"))
    channel.messages[0].delete()
    with refused(10008):
        await message.edit(view=screen("no"))
    channel.permit(view_channel=False)
    with refused(50001):
        await message.edit(view=screen("no"))
    channel.delete()
    await world.until(lambda: not bot.get_channel(channel.id))
    channel.guild.remove_bot()
    await world.until(lambda: not bot.guilds)
