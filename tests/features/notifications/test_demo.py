"""A slow game in the demo, in a browser."""

# ruff: noqa: F401, F811

from playwright.async_api import expect

from tests.demo.conftest import browser
from tests.demo.test_days import club, pytestmark
from tests.demo.test_tours import names_at, table_of_visitor


async def test_a_skipped_day_leaves_word_in_the_visitors_dms(club):
    ann = await club.visit()
    await ann.tour("slow")
    await club.until(lambda: len(names_at(table_of_visitor(club))) == 2)
    await ann.button("deal").click()
    await club.until(lambda: table_of_visitor(club).phase == "playing")
    await ann.tour("skip")
    await expect(ann.page.locator("#notice")).to_have_text("It is a day later.", timeout=60_000)
    await ann.page.locator("#mail").click()
    await expect(ann.last).to_contain_text("your move")
    await ann.last.get_by_text("My hand").click()
    await expect(ann.last).to_contain_text("Trump")
