"""A regular of the demo answers a greeting, in a browser."""

# ruff: noqa: F401, F811

import pytest
from playwright.async_api import expect

from tests.demo.conftest import browser
from tests.demo.test_tours import club

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_regular_takes_up_a_slow_search_and_answers_a_greeting(club):
    ann = await club.visit()
    await ann.type("/durak quick slow:true")
    await ann.button("pick_up").click()
    await ann.button("page").click()
    await ann.page.locator('[data-id^="d1:say:"]').click()
    await ann.page.locator("dialog .option", has_text="Good luck!").click()
    await expect(ann.hand).to_contain_text("Hello!")
