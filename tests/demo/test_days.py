"""A skipped day, a plain member, the second server and a DM."""

import re

import discord
import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.app import DurakBot
from bot.demo.skipping import DAY, SkippingClock
from tests.demo.test_tours import HEADLONG, names_at, table_of_visitor
from tests.demo.visitors import PHONE, hosting
from tests.shuffling import Seeded

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def club(browser, tmp_path):
    options = {"pace": HEADLONG, "clock": SkippingClock(), "shuffler": Seeded(1), "shard_count": 1}
    async with hosting(DurakBot(tmp_path / "demo.sqlite3", **options), browser, HEADLONG) as demo:
        yield demo


async def test_a_skipped_day_ages_tables_tokens_dates_and_countdowns(club):
    ann = await club.visit(PHONE)
    await ann.tour("puzzle")
    await expect(ann.last).to_contain_text("Puzzle of the day")
    number = int(re.search(r"#(\d+)", await ann.last.inner_text())[1])
    await ann.tour("challenge")
    await club.until(lambda: len(names_at(table_of_visitor(club))) == 2)
    await ann.button("deal").click()
    await club.until(lambda: (table := table_of_visitor(club)) and table.phase == "playing")
    clock, old = club.bot.clock, club.heard[0]
    before, rung = clock.wall(), []
    for seconds in (DAY / 2, DAY + 3600):
        clock.after(seconds, lambda: rung.append(clock.wall() - before))

    await ann.tour("skip")
    await expect(ann.page.locator("#notice")).to_have_text("It is a day later.")
    assert (rung, clock.wall() - before) == (
        [pytest.approx(DAY / 2, abs=60)],
        pytest.approx(DAY, abs=60),
    )
    assert not club.bot.core.registry.tables
    ((game,),) = [await club.bot.core.records.games(old.user.id, 0, 2)]
    assert [seat.outcome for seat in game.seats if seat.user_id != old.user.id] != ["durak"]
    with pytest.raises(discord.NotFound):
        await old.original_response()
    await expect(ann.page.locator('time[data-style="R"]').first).to_contain_text("ago")
    await ann.tour("puzzle")
    await expect(ann.last).to_contain_text(f"#{number + 1}")


async def test_a_plain_member_a_second_server_and_a_direct_message(club):
    ann = await club.visit()
    page = ann.page
    admin = page.locator('#picker [data-key^="durak-admin"]')
    await ann.tour("club")
    await page.locator('[data-id="d1:settings:roles"]').wait_for()
    await page.locator("#manages").uncheck()
    await page.locator('[data-id="d1:settings:roles"]').click()
    await expect(ann.last).to_contain_text("Manage Server")

    await page.locator(".channel", has_text="cards").click()
    await expect(page.locator("#manages")).not_to_be_checked()
    await ann.tour("challenge")
    await club.until(lambda: len(names_at(table_of_visitor(club))) == 2)
    await ann.button("deal").click()
    await club.until(lambda: (table := table_of_visitor(club)) and table.phase == "playing")
    assert table_of_visitor(club).mode.guild_id == club.community.servers[1].id
    await ann.tour("all")
    await page.locator('#picker [data-key="durak start"]').wait_for()
    await expect(admin).to_have_count(0)
    await page.locator("#manages").check()
    await ann.tour("all")
    await expect(admin.first).to_be_attached()

    direct = await club.bot.create_dm(discord.Object(next(iter(club.community.people))))
    await direct.send("Your move")
    await page.locator("#mail").click()
    await expect(ann.last).to_contain_text("Your move")
    await expect(page.locator("#mail")).to_be_hidden()
