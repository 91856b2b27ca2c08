"""The soak's people at the page: they lose connections, and send again what had no answer."""

import asyncio
import contextlib
import random

import aiohttp
import orjson

from tests.cards import cards_in
from tests.features.web.pages import Page, choice, controls, link_on, move_request, web_settings
from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons
from tests.soak.witness import in_sight

SIZES, SHORT_SIZES = (2, 3, 4, 2, 6, 2), (2,)
QUICKER = {}
SETTINGS = web_settings()


class Browsing(Guest):
    """Plays on the page while it is connected, and otherwise on the buttons."""

    def __init__(self, *given):
        super().__init__(*given)
        self.page = self._browsing = self._unanswered = None
        self.made, self.frames = [], []

    def see(self, message):
        if link_on(message) and not (self._browsing or self._stopped):
            self._browsing = asyncio.create_task(self._browse(link_on(message)))
        super().see(message)

    def stop(self):
        super().stop()
        if self._browsing:
            self._browsing.cancel()

    def choose(self):
        if self.page and self.page.now and not self.page.closed:
            return None
        if not self._browsing and buttons(self.hand, "page"):
            return (buttons(self.hand, "web") or buttons(self.hand, "page"))[-1]
        return super().choose()

    async def _browse(self, link):
        async with aiohttp.ClientSession() as session:
            self.page = page = Page(session, link)
            page.on_frame = self.frames.append
            try:
                while not page.farewell:
                    with contextlib.suppress(aiohttp.ClientError, OSError, TimeoutError):
                        await self._visit(await page.connect())
                    await page.close()
                    await asyncio.sleep(0.3)
            except Exception as error:
                self.person.discord.fail(error)

    async def _visit(self, page):
        while not page.closed:
            if request := self._unanswered:
                await page.send(request)
                if self.rng.random() < 0.05:
                    self.crowd.did["pages cut off"] += 1
                    return
                if (answer := await page.ask(request)) is None:
                    return
                self._unanswered = None
                self.made += [request] if "refused" not in answer else []
            await page.until(lambda: page.closed or choice(page.now) or self._button(page.now))
            await asyncio.sleep(self.rng.uniform(*self.think) + 0.01)
            if page.closed:
                return
            if move := choice(now := page.now):
                self._unanswered = move_request(now, move)
                meant = f"d1:move:{now['table']}:{now['game']}:{now['bout']}:{move}"
                self.crowd.witness.meant(self.person, meant)
            elif button := self._button(now):
                await page.press(button)

    def _button(self, now):
        offered = controls([*now.get("sheet", ()), now.get("offered", [])])
        wanted = ("Pick up cards", "Refresh", *(["Rematch"] if self.rematches else ()))
        return next((c for label, c in offered.items() if label in wanted and not c["off"]), None)


class AtThePage(Party):
    """All but the last play on the page, or all in every second party."""

    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} web {number}")
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
        self.preset, self.computers = ("throw-in", "transfer")[number % 3 == 1], 0
        self.guests = [
            (Guest if place == size - 1 and number % 2 == 0 else Browsing)(
                crowd,
                crowd.discord.person(f"Browser {number}-{place}"),
                self.channel,
                random.Random(self.rng.random()),
            )
            for place in range(size)
        ]
        BROWSING.extend(guest for guest in self.guests if isinstance(guest, Browsing))


party = AtThePage
BROWSING = []


def in_play(ledger):
    return []


def figures(ledger):
    moves, frames = sum(len(g.made) for g in BROWSING), sum(len(g.frames) for g in BROWSING)
    return f"{moves} moves, {frames} frames checked"


def check(witness, parties):
    """Yields what is wrong. The soak's own audit finds a move that was made twice."""
    guests = [g for party in parties for g in party.guests if isinstance(g, Browsing)]
    # The short form has one, whose quick clocks can run out in a fault before they ask for a link.
    if len(guests) > 1 and not any(guest.frames for guest in guests):
        yield "nobody reached the page"
    for guest in guests:
        for request in guest.made:
            history = witness.games[request["table"]].get(request["game"])
            if history and not any(turn.endswith(request["move"]) for turn in history.turns):
                yield f"{request} was answered, and is not in its game"
        for frame in (frame for frame in guest.frames if "scene" in frame.get("now", ())):
            now, shown = frame["now"], cards_in(orjson.dumps(frame).decode())
            history = witness.games[now["table"]].get(now["game"])
            sights = (
                in_sight(game, now["me"]) | set(game.piles.discard)
                for game in (history.positions if history else ())
            )
            if history and not any(shown <= sight for sight in sights):
                yield f"a frame shows a hidden card: {frame}"
