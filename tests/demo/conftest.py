import os
import shutil
import warnings

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from bot.app import DurakBot
from bot.tables.timing import Pace
from tests.demo.showcase import Showcase
from tests.demo.visitors import hosting
from tests.shuffling import Seeded

# Computers as quick as a person, so that their moves keep landing in the middle of a tap.
BRISK = Pace(computer=(0.1, 0.5), done=(0.1, 0.3), board=0)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    # A browser named by CHROMIUM has to work: that is how CI fails instead of skipping.
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not path:
        why = "The demo's browser tests need chromium on the path, or CHROMIUM naming a browser."
        warnings.warn(why, stacklevel=1)
        pytest.skip(why)
    async with async_playwright() as playwright:
        path = shutil.which(path) or path
        async with await playwright.chromium.launch(executable_path=path, args=QUIET) as browser:
            yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def demo(browser, tmp_path):
    bot = DurakBot(tmp_path / "demo.sqlite3", pace=BRISK, shuffler=Seeded(1), shard_count=1)
    async with hosting(bot, browser) as demo:
        yield demo


@pytest_asyncio.fixture(loop_scope="module")
async def showcase(browser):
    async with hosting(Showcase(), browser) as demo:
        yield demo
