"""What a lone visitor finds under More to try, and the regulars who make up the numbers."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot import app
from bot.app import DurakBot
from bot.tables.timing import Pace
from tests.demo.visitors import PHONE, hosting
from tests.shuffling import Seeded

pytestmark = pytest.mark.asyncio(loop_scope="module")

HEADLONG = Pace(computer=(0, 0), done=(0, 0), lone_done=0, next_game=0, board=0.5, hand=0.5)


@pytest_asyncio.fixture(loop_scope="module")
async def club(browser, tmp_path):
    bot = DurakBot(tmp_path / "demo.sqlite3", pace=HEADLONG, shuffler=Seeded(1), shard_count=1)
    async with hosting(bot, browser, HEADLONG) as demo:
        yield demo


def table_of_visitor(club):
    return club.bot.core.registry.table_of(next(iter(club.community.people)))


def names_at(table):
    return {seat.name for seat in table.seats if not seat.left} if table else set()


async def test_only_tours_whose_command_exists_are_offered(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(app, "COGS", [name for name in app.COGS if name != "puzzles"])
    async with hosting(DurakBot(tmp_path / "demo.sqlite3", shard_count=1), browser) as demo:
        page = (await demo.visit()).page
        await page.locator('.start[data-key="more"]').click()
        await expect(page.locator('dialog [data-key="all"]')).to_be_visible()
        await expect(page.locator('dialog [data-key="puzzle"]')).to_have_count(0)


async def test_the_regulars_answer_a_call_and_a_search_and_do_not_linger(club):
    ann = await club.visit()
    page = ann.page
    await ann.tour("club")
    await page.locator('[data-id="d1:settings:roles"]').click()
    await ann.choose("set_call_role", "Players")
    await ann.tour("teams")
    await ann.button("options").click()
    await ann.button("call").click()
    await expect(page.locator(".message[data-pings] .mention")).to_have_text("@Players")
    await club.until(lambda: len(names_at(table_of_visitor(club))) == 4)
    assert table_of_visitor(club).rules.teams

    await ann.tour("leave")
    await club.until(lambda: not any(map(club.bot.core.registry.table_of, club.community.regulars)))
    await ann.type("/durak quick rules:transfer")
    await ann.hand.wait_for()
    assert len(table_of_visitor(club).people.keys() & club.community.regulars.keys()) == 1


async def test_the_expert_in_russian(club):
    ann = await club.visit(PHONE, locale="ru-RU")
    await expect(ann.page.locator("#members")).to_contain_text("Максим")
    await ann.tour("review")
    await ann.hand.wait_for()
    assert {seat.level for seat in table_of_visitor(club).seats} == {None, "expert"}
