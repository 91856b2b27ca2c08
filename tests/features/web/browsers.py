"""The page in Chromium, used as a person would: by the names of its buttons."""

import asyncio
import contextlib
import os
import shutil

from playwright.async_api import async_playwright, expect

PHONE, SMALL_PHONE = {"width": 390, "height": 844}, {"width": 360, "height": 640}
SIDEWAYS, DESKTOP = {"width": 740, "height": 360}, {"width": 1280, "height": 800}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-audio-output",
]
LIVE = '[aria-disabled="false"]'
PATIENCE = 30

expect.set_options(timeout=PATIENCE * 1000)


def chromium_path():
    """A browser named by CHROMIUM has to work: that is how CI fails instead of skipping."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return path and (shutil.which(path) or path)


@contextlib.asynccontextmanager
async def chromium():
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium_path(), args=QUIET) as browser,
    ):
        yield browser


class Tab:
    def __init__(self, page):
        self.page, self.within, self.errors, self.requests = page, page, [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", self.errors.append)
        page.on(
            "console", lambda line: "Content Security" in line.text and self.errors.append(line)
        )
        page.on("request", self.requests.append)

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, browser, url, size=PHONE, **options):
        # Few pixels, since painting them without a GPU is most of a test's cost.
        options = {"reduced_motion": "reduce", "device_scale_factor": 0.25, **options}
        async with await browser.new_context(viewport=size, locale="en-US", **options) as context:
            tab = cls(await context.new_page())
            if url:
                await tab.page.goto(url)
            yield tab
            assert tab.errors == []

    def __getitem__(self, selector):
        return self.within.locator(selector)

    def button(self, name):
        return self.within.get_by_role("button", name=name, exact=True)

    async def hand(self):
        return await self["#hand button"].evaluate_all("all => all.map((b) => b.ariaLabel)")

    async def drag(self, card, onto, *, drop=True):
        """`onto` is a selector, which is looked for once the card is on its way."""
        await expect(self["#dock button"].first).to_be_visible()
        await self.page.wait_for_function("import('./state.js').then((m) => !m.state.guarded)")
        mouse, start = self.page.mouse, await self.button(card).bounding_box()
        await mouse.move(x := start["x"] + start["width"] / 2, y := start["y"] + 40)
        await mouse.down()
        await mouse.move(x, y - 30)
        end = await self[onto].bounding_box()
        await mouse.move(end["x"] + end["width"] / 2, end["y"] + end["height"] / 2, steps=3)
        if drop:
            await mouse.up()

    async def aim(self):
        """Where to tap for a move, if there is one. Cards come before Take and Done."""
        ways = [
            "#targets button.live",
            f"#hand button{LIVE}",
            '#dock [data-move]:not([data-move=""])' + LIVE,
        ]
        # In one call, so that the page cannot change between the look and the aim.
        return await self["body"].evaluate(
            """(_, ways) => {
              const box = ways.map((way) => document.querySelector(way)).find(Boolean)
                ?.getBoundingClientRect();
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            ways,
        )

    async def move(self):
        if point := await self.aim():
            await self.page.mouse.click(*point)
        return bool(point)

    async def play_until(self, done):
        async with asyncio.timeout(8 * PATIENCE):
            while not done():
                if not await self.move():
                    await asyncio.sleep(0.08)
