"""The demo's way to the achievements, in a browser."""

# ruff: noqa: F401, F811

import pytest
from playwright.async_api import expect

from tests.demo.conftest import browser
from tests.demo.test_tours import club

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_visitor_plays_a_game_and_finds_what_to_aim_for(club):
    ann = await club.visit()
    await ann.type("/durak start computers:1 level:easy")
    await ann.tour("autoplay")
    await ann.button("ending").wait_for(timeout=60_000)
    await ann.page.locator("#stop").click()
    await ann.tour("stats")
    await ann.page.get_by_role("button", name="All achievements").click()
    await expect(ann.last).to_contain_text("Still to get")
