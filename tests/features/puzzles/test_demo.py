"""The demo's tour of the daily puzzle, in a browser."""

# ruff: noqa: F401, F811

import pytest
from playwright.async_api import expect

from tests.demo.conftest import browser
from tests.demo.test_tours import club
from tests.demo.visitors import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_visitor_opens_the_puzzle_in_russian(club):
    ann = await club.visit(PHONE, locale="ru-RU")
    await ann.tour("puzzle")
    await expect(ann.last).to_contain_text("Задача дня")
