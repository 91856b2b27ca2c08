"""The page itself, with a bot that says whatever a test needs."""

import io
import time

import discord
import pytest
from discord import ui
from playwright.async_api import expect

from tests.demo.showcase import buttons, png, view_of

pytestmark = pytest.mark.asyncio(loop_scope="module")

MARKDOWN = {
    "## Title\n-# small\nplain": '<h3>Title</h3><p class="small">small</p><p>plain</p>',
    "**a *b***, __c__ ~~d~~": "<p><strong>a <em>b</em></strong>, <u>c</u> <s>d</s></p>",
    "**a\nb**\n\nc": '<p><strong>a\nb</strong></p><p class="gap"></p><p>c</p>',
    "- a\n  - b\n- c": "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>",
    "2. a\n3. b": '<ol start="2"><li>a</li><li>b</li></ol>',
    "> a\n> b\nc": "<blockquote><p>a\nb</p></blockquote><p>c</p>",
    "`**a**`\n```py\n# b\n```": "<p><code>**a**</code></p><pre># b</pre>",
    r"\# \*a\* **\*b\*** \<@1\> a_b_c": "<p># *a* <strong>*b*</strong> &lt;@1&gt; a_b_c</p>",
    "<b>a</b> [b](javascript:c) ```": "<p>&lt;b&gt;a&lt;/b&gt; [b](javascript:c) ```</p>",
}


async def test_a_redraw_in_the_middle_of_a_press_keeps_the_tap_and_the_focus(showcase):
    ann = await showcase.visit()
    page, channel = ann.page, showcase.bot.channel
    message = await channel.send(view=view_of(buttons("old", "kept")))
    await ann.aim(page.locator('[data-id="old"]'))
    await page.mouse.down()
    await message.edit(view=view_of(ui.TextDisplay("A"), buttons("new", "kept"), buttons("row")))
    await page.wait_for_timeout(200)
    await page.mouse.up()
    await expect(page.locator('[data-id="new"]')).to_be_focused()

    await page.keyboard.press("Tab")
    await message.edit(view=view_of(buttons("kept", "other")))
    await page.locator('[data-id="other"]').wait_for()
    await expect(page.locator('[data-id="kept"]')).to_be_focused()

    await page.keyboard.down("Space")
    await message.delete()
    await page.wait_for_timeout(200)
    await page.keyboard.up("Space")
    await expect(page.locator(".message")).to_have_count(0)
    await showcase.until(lambda: showcase.taps == ["old", "kept"])


async def test_markdown_is_drawn_and_html_stays_text(showcase):
    ann = await showcase.visit()
    page, bot = ann.page, showcase.bot
    await bot.channel.send(view=view_of(*map(ui.TextDisplay, MARKDOWN)))
    await ann.last.wait_for()
    drawn = await page.locator(".text").evaluate_all("(all) => all.map((one) => one.innerHTML)")
    assert drawn == list(MARKDOWN.values())

    await page.locator("#name").fill("<i>Ann</i>")
    await ann.type("<u>hello</u>")
    await expect(ann.last.locator(".author")).to_have_text("<i>Ann</i>")
    await expect(ann.last.locator(".text")).to_have_text("<u>hello</u>")

    (person,) = showcase.community.people
    await bot.channel.send(f"{bot.emoji} <@{person}> <t:{int(time.time()) + 50}:R>")
    await expect(ann.last.get_by_alt_text("teal")).to_be_visible()
    await expect(ann.last.locator(".mention")).to_have_text("@<i>Ann</i>")
    countdown = ann.last.locator(".text time")
    await expect(countdown).to_contain_text("seconds")
    await expect(countdown).not_to_have_text(await countdown.inner_text())


async def test_every_kind_of_component_is_drawn_and_menus_reach_the_bot(showcase):
    ann = await showcase.visit()
    page, channel = ann.page, showcase.bot.channel
    options = [
        discord.SelectOption(label=word, description="A suit") for word in ("Clubs", "Hearts")
    ]
    menus = [
        ui.Select(custom_id="suit", options=options),
        ui.UserSelect(custom_id="user"),
        ui.RoleSelect(custom_id="role"),
        ui.ChannelSelect(custom_id="channel", max_values=2, default_values=[channel]),
    ]
    container = ui.Container(
        ui.Section("Beside", accessory=ui.Thumbnail("attachment://a.png", description="Small")),
        ui.Separator(),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://a.png", description="Large")),
        ui.File("attachment://game.txt"),
        *map(ui.ActionRow, menus),
    )
    uploads = {"a.png": png(), "game.txt": b"attack 6C"}
    files = [discord.File(io.BytesIO(content), name) for name, content in uploads.items()]
    await channel.send(view=view_of(container), files=files)

    for part in (page.get_by_alt_text("Small"), page.get_by_alt_text("Large"), page.locator("hr")):
        await expect(part).to_be_visible()
    async with page.expect_download() as download:
        await page.get_by_role("link", name="game.txt").click()
    assert (await (await download.value).path()).read_bytes() == b"attack 6C"

    for menu, choice in (("suit", "Hearts"), ("user", "@Ann"), ("role", "@Managers")):
        await page.locator(f'[data-id="{menu}"]').click()
        await page.get_by_role("dialog").get_by_role("button", name=choice).click()
    await page.locator('[data-id="channel"]').click()
    await page.get_by_role("checkbox", name="#general").check()
    await page.get_by_role("button", name="Apply").click()
    await showcase.until(lambda: len(showcase.heard) == 4)
    suit, user, role, channels = (one.data for one in showcase.heard)
    assert suit["values"] == ["Hearts"]
    assert (
        list(user["resolved"]["members"])
        == user["values"]
        == [*map(str, showcase.community.people)]
    )
    assert [one["name"] for one in role["resolved"]["roles"].values()] == ["Managers"]
    assert [one["name"] for one in channels["resolved"]["channels"].values()] == [
        "durak",
        "general",
    ]


async def test_a_nested_command_takes_its_options_typed_or_from_a_form(showcase):
    ann = await showcase.visit()
    page = ann.page
    await ann.type("/show nested echo two words flag:False who:@ann where:#general")
    await expect(ann.last.locator(".text")).to_have_text("two words False Ann general")

    await ann.type("/echo")  # The required option is missing, so the form opens.
    await page.locator('[name="word"]').fill("hi")
    await expect(page.locator("datalist option")).to_have_attribute("value", "hi!")
    await page.locator('[name="count"]').fill("3")
    for name, label in (("flag", "Yes"), ("suit", "hearts"), ("role", "Managers")):
        await page.locator(f'[name="{name}"]').select_option(label=label)
    await page.get_by_role("button", name="Run").click()
    await expect(ann.last.locator(".text")).to_have_text("hi 3 True hearts Managers")

    await ann.last.get_by_role("button", name="Dismiss").click()
    await expect(page.locator(".message")).to_have_count(1)
    await ann.type("/show nested echo hi count:9")
    await expect(page.locator('[name="count"]:invalid')).to_be_focused()


async def test_threads_and_direct_messages_are_places_to_go(showcase):
    ann = await showcase.visit()
    page = ann.page
    await ann.type("/show thread")
    await page.locator(".text").get_by_role("button", name="#Table 1").click()
    await page.locator('[data-id="inside"]').click()
    await showcase.until(lambda: showcase.taps == ["inside"])
    assert showcase.heard[-1].channel.name == "Table 1"

    direct = await showcase.bot.create_dm(showcase.heard[-1].user)
    reminder = await direct.send("Your move")
    await expect(page.locator(".channel[data-unread]")).to_have_count(1)
    await reminder.delete()
    await expect(page.locator(".channel[data-unread]")).to_have_count(0)
    await direct.send(view=view_of(buttons("direct")))
    await page.get_by_role("button", name="Durak, new messages").click()
    await page.locator('[data-id="direct"]').click()
    await showcase.until(lambda: showcase.taps == ["inside", "direct"])
    assert showcase.heard[-1].context.dm_channel
