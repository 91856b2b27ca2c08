"""Tables that are played on the page, and then the same tables on buttons."""

import asyncio
import random
import time

import aiohttp

from tests.features.web.pages import Page, choice, controls, move_request, open_table, web_settings
from tools.bench.floor import BETWEEN_MOVES, WARM_UP, Floor, spread

PING_EVERY = 15
AT_ONCE = 10
"""Tables moving to the page. One at a time, the first would run out of time."""


class PageTable:
    def __init__(self, pages, number):
        self.pages, self.rng = pages, random.Random(number)
        self.moves, self.unanswered, self.waits = 0, 0, []
        self._awaited = {}
        """By page, when the move that it has yet to show was sent."""
        for page in pages:
            page.on_frame = lambda frame, page=page: self._heard(page, frame)

    async def play(self):
        # By the clock, not by the answers: a slow bot must not get fewer moves.
        due = time.monotonic() + self.rng.uniform(0, BETWEEN_MOVES[1])
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += self.rng.uniform(*BETWEEN_MOVES)
            for page in self.rng.sample(self.pages, len(self.pages)):
                if await self._act(page):
                    self.moves += 1
                    break

    async def ping(self):
        await asyncio.sleep(self.rng.uniform(0, PING_EVERY))
        while True:
            for page in self.pages:
                await page.send({"type": "ping"})
            await asyncio.sleep(PING_EVERY)

    async def _act(self, page):
        page.frames.clear()
        if move := choice(page.now):
            self._awaited = {other: time.monotonic() for other in self.pages if other is not page}
            answer = await page.ask(move_request(page.now, move))
            if not answer or "refused" in answer:
                self._awaited = {}
            self.unanswered += answer is None
            return True
        offered = controls(page.now.get("sheet"))
        button = offered.get("Pick up cards") or offered.get("Rematch")
        return button and not button["off"] and await page.press(button)

    def _heard(self, page, frame):
        if frame["type"] == "table" and (sent_at := self._awaited.pop(page, None)):
            self.waits.append(time.monotonic() - sent_at)


async def _sit(session, table, number):
    pages = []
    for person in table.people:
        page = Page(session, await open_table(person, person.private[-1]))
        # As from behind a proxy, and each table from an address of its own.
        await page.connect(headers={"X-Forwarded-For": f"2001:db8:{number:x}::1"})
        pages.append(page)
    return PageTable(pages, number)


async def _on_pages(floor, session, seconds):
    """Gives the CPU a move."""
    tables = []
    for first in range(0, len(floor.tables), AT_ONCE):
        batch = enumerate(floor.tables[first : first + AT_ONCE], first)
        tables += await asyncio.gather(*(_sit(session, table, n) for n, table in batch))
    tasks = [asyncio.create_task(work()) for table in tables for work in (table.play, table.ping)]
    await asyncio.sleep(WARM_UP)
    for table in tables:
        table.moves, table.waits = 0, []
    measured = await floor.measure(seconds)
    moves, waits = sum(t.moves for t in tables), [wait for t in tables for wait in t.waits]
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if not isinstance(outcome, asyncio.CancelledError):
            raise outcome
    print(f"  {len(tables)} tables on the page")
    print(
        f"    {moves / measured.seconds:.0f} moves a second, {sum(t.unanswered for t in tables)}"
        f" unanswered, {measured.cpu / measured.seconds:.0%} of a core"
    )
    print(f"    other seat: {spread(waits)}")
    print(
        f"    a move: {measured.cpu / moves * 1e3:.2f} ms of CPU, {measured.requests / moves:.2f}"
        f" requests to Discord; {measured.memory / 2**20:.0f} MB",
        flush=True,
    )
    for table in tables:
        for page in table.pages:
            await page.close()
    return measured.cpu / moves


async def run(options):
    for count in options.tables or (500,):
        async with (
            Floor.open(process={"env": web_settings()}) as floor,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        ):
            await floor.seat(count)
            a_move = await _on_pages(floor, session, options.seconds)
            async with floor.playing():
                taps = await floor.measure(options.seconds)
        taps.report("the same tables on buttons")
        if taps.unanswered:  # A bot that does less would look cheaper.
            print("  no ratio: some taps went unanswered")
        else:
            print(f"  CPU ratio {a_move / (taps.cpu / taps.taps):.2f}")
