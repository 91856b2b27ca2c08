"""The demo's tour of the daily deal, in a browser."""

# ruff: noqa: F401, F811

import pytest
from playwright.async_api import expect

from tests.demo.conftest import browser
from tests.demo.test_tours import club

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_visitor_plays_the_deal_and_finds_its_result_a_day_later(club, plain_opponent):
    ann = await club.visit()
    await ann.tour("daily")
    await ann.button("daily_play").click()
    await ann.tour("autoplay")
    await expect(ann.last).to_contain_text("1 day in a row", timeout=60_000)
    await ann.page.locator("#stop").click()
    await ann.tour("skip")
    await expect(ann.page.locator("#notice")).to_have_text("It is a day later.")
    await ann.tour("daily")
    await expect(ann.last).to_contain_text("Yesterday")
