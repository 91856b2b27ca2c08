"""The real bot, played in a browser."""

import asyncio
import random
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from bot.i18n import catalogue
from tests.demo.visitors import CARDS, LIVE, PATIENCE, PHONE, play_out

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_whole_game_loses_no_tap_and_shows_no_broken_picture(demo):
    ann = await demo.visit()
    await expect(ann.page.locator(".message")).to_have_count(0)
    await ann.start("computer")
    await ann.hand.wait_for()
    assert await ann.hand_in_sight()

    async with asyncio.timeout(240):
        tally = await play_out(demo, ann, random.Random(1))
    assert tally.taps >= 6
    assert tally.lost == 0
    assert await ann.page.evaluate("broken") == []
    await expect(ann.page.locator("#notice")).to_be_empty()

    await ann.type("/durak history")
    played = await ann.page.locator(".message:last-child .text time").first.get_attribute(
        "datetime"
    )
    assert 0 <= (datetime.now(UTC) - datetime.fromisoformat(played)).total_seconds() < 300


async def test_a_second_tab_is_a_second_person_with_a_hand_in_sight_on_a_phone(demo):
    ann = await demo.visit(PHONE, has_touch=True, is_mobile=True)
    bob = await ann.opens_tab(ann.start("two"))
    await bob.button("join").tap()
    await expect(bob.page.locator(".message[data-private]")).to_have_count(1)
    await ann.button("deal").tap()

    for visitor, name in ((ann, "Ann"), (bob, "Bob")):
        await expect(visitor.page.locator("#me bdi")).to_have_text(name)
        await visitor.hand.wait_for()
        await expect(visitor.page.locator(".message[data-private]")).to_have_count(1)
        assert await visitor.hand_in_sight()
    assert await ann.hand.get_attribute("data-key") != await bob.hand.get_attribute("data-key")

    await bob.page.reload()
    await expect(bob.page.locator("#me bdi")).to_have_text("Bob")
    await bob.hand.wait_for()


async def test_each_person_has_their_own_language_and_every_command(demo):
    ann = await demo.visit(locale="ru-RU")
    bob = await ann.opens_tab(ann.page.locator("#another").click())
    await bob.page.locator("#language").select_option("uk")
    leaves = [one for one in demo.bot.tree.walk_commands() if not hasattr(one, "commands")]

    for visitor, language, heading in ((ann, "ru", "Личные"), (bob, "uk", "Особисті")):
        page = visitor.page
        await expect(page.locator("#channels h2").last).to_contain_text(heading)
        await visitor.tour("all")
        names = [f"/{one.qualified_name}" for one in leaves]
        await expect(page.locator("#picker b")).to_have_text(names)
        described = [catalogue(language).gettext(one.description) for one in leaves]
        await expect(page.locator("#picker small")).to_have_text(described)
        await page.locator('[data-key="durak-admin settings"] .option').click()
        # Only someone who can manage the server is shown this menu.
        await page.locator('[data-id^="d1:set_channels"]').wait_for()
        assert demo.heard[-1].locale.value == language


async def test_a_tap_on_a_hand_that_was_just_posted_again_still_counts(demo):
    ann = await demo.visit()
    await ann.start("computer")
    # The deal is still being drawn, so the card may move between the aim and the press.
    async with asyncio.timeout(PATIENCE):
        while len(await ann.page.evaluate("pressed")) < 2:
            await ann.page.mouse.up()
            await ann.hand.locator(CARDS + LIVE).first.hover()
            await ann.page.mouse.down()
    await ann.type("/durak hand")
    await demo.until(lambda: demo.community.simulator.deleted)
    await asyncio.sleep(0.6)  # Longer than the page waits after a release, which Enter is not.
    await ann.page.mouse.up()
    await demo.until(lambda: len(demo.taps) == 2)
    assert demo.taps == await ann.page.evaluate("pressed")
    await expect(ann.page.locator("[data-waiting]")).to_have_count(0, timeout=5000)
    assert await ann.hand_in_sight()
