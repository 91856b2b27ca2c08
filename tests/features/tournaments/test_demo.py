"""The demo's tour of a tournament, in a browser."""

# ruff: noqa: F401, F811

import pytest
from playwright.async_api import expect

from tests.demo.conftest import browser
from tests.demo.test_tours import club
from tests.demo.visitors import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_lone_visitor_plays_a_whole_tournament_and_reviews_a_game(club):
    ann = await club.visit(PHONE)
    page = ann.page
    ways = page.locator('#scroller :is(button, a):not([data-key="table"]):visible')
    await expect(ways).to_have_count(4)
    await expect(page.locator("#more")).to_be_hidden()
    await ann.tour("tournament")
    await expect(page.locator(".message").first).to_contain_text("Ann, Max, Nina, Oleg")
    await ann.tour("autoplay")
    await ann.button("t_start").click()
    await expect(page.locator(".message").first).to_contain_text("champion", timeout=90_000)
    await page.locator("#stop").click()
    await expect(page.locator("#autoplaying")).to_be_hidden()
    await ann.button("review_at").click()
    await expect(ann.last).to_contain_text("Accuracy")
    assert await page.evaluate("broken") == []
