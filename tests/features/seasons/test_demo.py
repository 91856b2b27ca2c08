"""The durak's role in the demo."""

# ruff: noqa: F811

import pytest
from playwright.async_api import expect

from tests.demo.conftest import browser  # noqa: F401
from tests.demo.test_tours import club, names_at, table_of_visitor  # noqa: F401

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_challenge_is_a_rated_game_whose_loser_gets_the_role(club):
    ann = await club.visit()
    page = ann.page
    await ann.tour("club")
    await page.locator('[data-id="d1:settings:roles"]').click()
    await page.locator('[data-id^="d1:set_title_role:durak"]').click()

    await ann.tour("challenge")
    await club.until(lambda: names_at(table_of_visitor(club)) == {"Ann", "Max"})
    await ann.tour("autoplay")
    await ann.button("deal").click()
    await ann.button("rematch").wait_for()
    table = table_of_visitor(club)
    (durak,) = table.game.result.duraks
    holder = page.locator(".member", has_text="Reigning durak")
    await expect(holder).to_contain_text(table.seats[durak].name)

    await page.locator("#stop").click()
    await ann.button("rematch").click()
    await club.until(lambda: table_of_visitor(club).game_number == 2)
