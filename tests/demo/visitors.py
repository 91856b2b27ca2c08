"""A demo in this process, and people at it in a browser."""

import asyncio
import contextlib
from collections import Counter
from typing import NamedTuple

from playwright.async_api import expect

from bot.demo.launch import running
from bot.demo.regulars import attending
from bot.demo.server import serving

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
PATIENCE = 20
LIVE = ":not([aria-disabled])"
CARDS = ':is([data-id^="d1:move:"], [data-id^="d1:card:"])'

# Notes, apart from the page's own code, what each press began on and what was shown half-loaded.
WITNESS = """
window.pressed = [];
window.broken = [];
addEventListener("pointerdown", ({ target }) => {
  const id = target.closest("button[data-id]:not([aria-disabled])")?.dataset.id;
  if (id) pressed.push(id);
}, true);
new MutationObserver(() => {
  const pictures = [...document.querySelectorAll(".message :is(.picture, .emoji)")];
  for (const { complete, naturalWidth, src } of pictures) {
    if (!complete || !naturalWidth) broken.push(src);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["src"] });
"""

expect.set_options(timeout=PATIENCE * 1000)


@contextlib.asynccontextmanager
async def hosting(bot, browser, pace=None):
    """With a pace, the server has its regulars."""
    async with (
        running(bot) as community,
        attending(bot, community, pace) if pace else contextlib.nullcontext(),
        serving(community, 0) as url,
    ):
        demo = Demo(bot, community, url, browser)
        try:
            yield demo
        finally:
            for context in demo.contexts:
                await context.close()
        assert demo.errors == []


class Demo:
    def __init__(self, bot, community, url, browser):
        self.bot, self.community, self.url, self.browser = bot, community, url, browser
        self.heard, self.contexts, self.errors = [], [], []
        bot.add_listener(self._hear, "on_interaction")

    @property
    def taps(self):
        """The custom ids that reached the bot."""
        return [one.data["custom_id"] for one in self.heard if "custom_id" in one.data]

    async def visit(self, size=DESKTOP, **options):
        context = await self.browser.new_context(viewport=size, **{"locale": "en-US"} | options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda error: self.errors.append(error.error))
        await context.add_init_script(WITNESS)
        page = await context.new_page()
        await page.goto(self.url)
        return await Visitor(page).arrived()

    async def until(self, happened):
        assert await self.community.simulator.until(happened, PATIENCE)

    async def _hear(self, interaction):
        self.heard.append(interaction)


class Visitor:
    def __init__(self, page):
        self.page = page
        self.last = page.locator(".message").last
        self.hand = page.locator(f".message[data-private]:has({CARDS})").last

    async def arrived(self):
        await self.page.locator("body[data-ready]").wait_for()
        return self

    def button(self, verb):
        return self.page.locator(f'[data-id^="d1:{verb}:"]{LIVE}').last

    async def start(self, key):
        await self.page.locator(f'.start[data-key="{key}"]').click()

    async def tour(self, key):
        await self.page.locator('#more:visible, .start[data-key="more"]').first.click()
        await self.page.locator(f'dialog [data-key="{key}"]').click()
        await self.page.evaluate("document.querySelector('dialog').close()")

    async def choose(self, menu, option):
        await self.page.locator(f'[data-id="d1:{menu}"]').last.click()
        await self.page.locator("dialog .option", has_text=option).click()
        if await (apply := self.page.locator("dialog[open] form > .button")).count():
            await apply.click()
        await expect(self.page.locator(f'[data-id="d1:{menu}"]').last).to_contain_text(option)

    async def type(self, text):
        await self.page.locator("#text").fill(text)
        await self.page.keyboard.press("Enter")

    async def opens_tab(self, action):
        async with self.page.context.expect_page() as opened:
            await action
        return await Visitor(await opened.value).arrived()

    async def aim(self, locator):
        box = await locator.bounding_box()
        await self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    async def hand_in_sight(self):
        """Within five seconds, as it may be in the middle of being redrawn."""
        for _ in range(50):
            if await self._hand_fits():
                return True
            await asyncio.sleep(0.1)
        return False

    async def _hand_fits(self):
        return await self.hand.evaluate("""(hand) => {
          const view = document.getElementById("scroller").getBoundingClientRect();
          const { top, bottom, right } = hand.querySelector(".container").getBoundingClientRect();
          return top >= view.top && bottom <= view.bottom && right <= innerWidth;
        }""")


class Tally(NamedTuple):
    taps: int
    lost: int
    missed: int
    """Presses that began beside a live button, which had changed since the person looked."""


async def play_out(demo, visitor, rng, reaction=(0.25, 0.7)):
    """Look, choose, take a moment, and press where the button was, until the game is over."""
    page, presses = visitor.page, 0
    await page.evaluate("pressed.length = 0")
    while not await visitor.button("rematch").count():
        spots = await page.locator(f".message[data-private] {CARDS}{LIVE}").evaluate_all(
            """(buttons) => buttons.map((button) => {
              const { x, y, width, height } = button.getBoundingClientRect();
              return { id: button.dataset.id, x: x + width / 2, y: y + height / 2 };
            })"""
        )
        if not spots:
            await asyncio.sleep(0.05)
            continue
        # A move before a card that asks what to do, and any card before taking.
        spot = min(spots, key=lambda one: (":take" in one["id"], ":card:" in one["id"]))
        await asyncio.sleep(rng.uniform(*reaction))
        await page.mouse.click(spot["x"], spot["y"], delay=rng.uniform(60, 140))
        presses += 1
        await expect(page.locator("[data-waiting]")).to_have_count(0)
        await asyncio.sleep(0.1)
    pressed = Counter(await page.evaluate("pressed"))
    lost = pressed - Counter(demo.taps)
    return Tally(pressed.total(), lost.total(), presses - pressed.total())
