"""Screenshots of the web table, played on the real bot.

python -m tools.page.pictures            the README's moving picture, into docs/images
python -m tools.page.pictures FOLDER     every state, at the sizes of phones and of a desktop
"""

import argparse
import asyncio
import contextlib
import io
import tempfile
import time
from pathlib import Path

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from PIL import Image, ImageDraw

from bot.engine import DONE, TAKE, Move
from bot.records.games import Turn
from bot.tables import playing, timing
from tests.features.web.browsers import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, Tab, chromium
from tests.features.web.pages import link_on, open_table, turn_on
from tests.process.rig import Rig
from tests.shuffling import Stacked
from tests.standin import Discord

MOVING_PICTURE = Path(__file__).parents[2] / "docs" / "images" / "table.webp"
HANDS = ("6H 7C 7D 9C 9D KS", "7S 8C JC JD 10H QH", "7H 8D 9H 10C QS KC")
NAMES = ("Ann", "Bob", "Vera", "<b>WWWWWWWWWWWW</b>", "**Dina** 9♣", "Анастасия Петровна")
FILM_SIZE, FRAME = {"width": 820, "height": 520}, 60
ADVANCE = """(step) => document.getAnimations().forEach((each) => {
  each.currentTime += step;
  if (each.currentTime >= each.effect.getComputedTiming().endTime) each.finish();
})"""
SIZES = (SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP)


class Studio:
    def __init__(self, rig, browser, url, folder):
        self.rig, self.browser, self.url, self.folder = rig, browser, url, folder
        self.core = rig.bot.core

    def open(self, *given, **options):
        return Tab.open(self.browser, *given, device_scale_factor=1, **options)

    async def deal(self, seats, locale="en-US", room=False, **options):
        self.core.shuffler.stack(*HANDS[:seats])
        people = [self.rig.discord.person(name, locale=locale) for name in NAMES[:seats]]
        if not room:
            return await self.rig.game(people=people, **options)
        await (game := await self.rig.room({person: person.dm for person in people})).deal()
        return game

    @contextlib.asynccontextmanager
    async def tab(self, game, seat, size=PHONE, **options):
        link = await open_table(game.people[seat], game.hand(game.people[seat]))
        async with self.open(link, size, **options) as tab:
            await tab["#seats li"].first.wait_for(state="attached")
            yield tab

    async def play(self, game, *moves):
        """Each is a seat and its move, such as "0 attack 7C"."""
        for text in moves:
            await self._turn(game, Turn(int(text[0]), Move.parse(text[2:])))

    async def play_on(self, game, until, taker=None, passing=False):
        """By each first legal move. `taker` takes instead, and with `passing` everyone gives up."""
        while (table := self.core.registry.tables[game.id]).phase == "playing":
            if until(table.game):
                return
            legal = table.game.legal_moves(seat := table.game.waiting_for[0])
            gives_up = [
                move for move in legal if (passing or seat == taker) and move in (TAKE, DONE)
            ]
            await self._turn(game, Turn(seat, (gives_up or legal)[0]))

    async def _turn(self, game, turn):
        now = self.core.clock.now()
        await self.core.registry.change(game.id, lambda table: playing.move(table, turn, now))

    async def shoot(self, name, tab):
        print(name, flush=True)
        for size in SIZES:
            await tab.page.set_viewport_size(size)
            await asyncio.sleep(0.9)
            await tab.page.screenshot(path=self.folder / f"{name}-{size['width']}.png")


async def duel(studio):
    game = await studio.deal(2, rules="transfer")
    async with studio.tab(game, 0) as ann, studio.tab(game, 1) as bob:
        await studio.shoot("lead", ann)
        await studio.play(game, "0 attack 7C", "0 attack 7D")
        await studio.shoot("defend", bob)
        await bob.button("10 of hearts").click()
        await studio.shoot("choose", bob)
        await bob.page.keyboard.press("Escape")
        await studio.play(game, "1 beat 7C JC", "1 beat 7D JD")
        await ann.button("king of spades").click(force=True)
        await studio.shoot("refused", ann)
        await ann.button("More").click()
        await studio.shoot("menu", ann)
        await ann.page.keyboard.press("Escape")
        await studio.play_on(game, lambda position: len(position.hands[1]) >= 26, taker=1)
        await studio.play_on(game, lambda position: position.bout.attacks)
        await asyncio.sleep(3)
        await studio.shoot("many", bob)
        await studio.play_on(game, lambda position: False, taker=1)
        await bob.button("Rematch").wait_for()
        await studio.shoot("durak", bob)
        await studio.shoot("win", ann)


async def review(studio):
    game = await studio.deal(2)
    async with studio.tab(game, 1) as bob:
        await studio.play_on(game, lambda position: position.bout.number > 4, taker=1)
        await studio.play_on(game, lambda position: False)
        await bob.button("Review").click()
        await bob.button("Next mistake").wait_for(timeout=120_000)
        await studio.shoot("review", bob)
        await bob.button("Next mistake").click()
        await studio.shoot("mistake", bob)


async def teams(studio):
    game = await studio.deal(6, "ru", teams=True)
    await studio.play_on(game, lambda position: len(position.bout.cards) >= 9)
    async with studio.tab(game, 0) as tab, studio.open(link_on(game.board)) as watcher:
        await studio.shoot("teams", tab)
        await studio.shoot("watching", watcher)
        await studio.play_on(game, lambda position: False)
        await tab["#sheet button"].first.wait_for()
        await studio.shoot("teams-end", tab)
        await tab["#sheet button"].first.click()
        await studio.shoot("teams-replay", tab)


async def room(studio):
    game = await studio.deal(4, "uk", room=True)
    await studio.play(game, "0 attack 7C", "1 beat 7C 8C", "2 attack 8D")
    async with studio.tab(game, 1) as tab:
        await tab["#talk"].click()
        await studio.shoot("phrases", tab)
        await tab.page.keyboard.press("Escape")
        await studio.core.talk.say(game.id, 1, game.people[2].id, "hello")
        await studio.shoot("talk", tab)
        await studio.core.registry.change(game.id, lambda table: table.with_seat(1, touched=False))
        await studio.shoot("face-down", tab)


async def computers(studio):
    studio.core.shuffler.stack(*HANDS)
    ann = studio.rig.discord.person("Ann")
    hand = await studio.rig.answer(ann.slash(ann.dm, "durak start", computers=2))
    async with studio.open(await open_table(ann, hand)) as tab:
        await tab.button("Hint").click()
        await tab["#toast span"].first.wait_for()
        await studio.shoot("hint", tab)


async def slow(studio):
    game = await studio.deal(3, clock="day")
    async with studio.tab(game, 2) as tab:
        await tab.button("Plan").click()
        await tab.button("8 of diamonds").click()
        await studio.shoot("plan", tab)


async def closed(studio):
    async with studio.open(f"{studio.url}#table.wrong") as tab:
        await studio.shoot("wrong-link", tab)


class Film:
    """The page's time stands still and is moved on a frame at a time, so load cannot show."""

    def __init__(self, page):
        self.page, self.frames, self.finger = page, [], None

    async def begin(self):
        await self.page.clock.pause_at(time.time() + 1)
        # The bot's time runs on meanwhile, so its countdown would jump.
        await self.page.locator("#clock").evaluate("(clock) => clock.hidden = true")
        debugger = await self.page.context.new_cdp_session(self.page)
        await debugger.send("Animation.setPlaybackRate", {"playbackRate": 0})

    async def roll(self, seconds):
        await asyncio.sleep(0.5)  # For the last move to reach the page.
        for _ in range(round(seconds * 1000 / FRAME)):
            await self.frame()

    async def frame(self):
        await self.page.clock.run_for(FRAME)
        await self.page.evaluate(ADVANCE, FRAME)
        image = Image.open(io.BytesIO(await self.page.screenshot())).convert("RGB")
        if self.finger:
            ImageDraw.Draw(image, "RGBA").circle(self.finger, 15, (255, 255, 255, 110), "white", 2)
        self.frames.append(image)

    async def drag(self, card, onto):
        start, end = [await each.bounding_box() for each in (card, onto)]
        (x, y), (u, v) = [(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in (start, end)]
        for share in (0, 0.06, 0.2, 0.4, 0.62, 0.82, 0.95, 1, 1):
            self.finger = x + (u - x) * share, y + (v + 14 - y) * share
            await self.page.mouse.move(*self.finger)
            if not share:
                await self.page.mouse.down()
            await self.frame()
        await self.page.mouse.up()
        self.finger = None


async def film(studio):
    game = await studio.deal(3)
    link = await open_table(game.people[1], game.hand(game.people[1]))
    async with studio.open(None, FILM_SIZE, reduced_motion="no-preference") as tab:
        await tab.page.clock.install()
        await tab.page.goto(link)
        await tab["#hand button"].nth(5).wait_for()
        await asyncio.sleep(2)
        await (movie := Film(tab.page)).begin()
        await movie.roll(0.2)
        for seat, attack, cover in ((0, "7C", "8 of clubs"), (2, "8D", "jack of diamonds")):
            await studio.play(game, f"{seat} attack {attack}")
            await movie.roll(0.7)
            await movie.drag(tab.button(cover), tab[f'.card:has([href="#art-{attack}"])'])
            await movie.roll(0.5)
        await studio.play(game, "0 attack 7D")
        await movie.roll(0.7)
        await movie.drag(tab.button("10 of hearts"), tab['.card:has([href="#art-7D"])'])
        await movie.roll(0.8)
        await studio.play_on(game, lambda position: position.bout.number > 1, passing=True)
        await movie.roll(1.6)
    first, *rest = movie.frames
    durations = [FRAME] * len(rest) + [900]
    first.save(MOVING_PICTURE, save_all=True, append_images=rest, duration=durations, quality=70)


SCENES = {each.__name__: each for each in (duel, review, teams, room, computers, slow, closed)}


@contextlib.asynccontextmanager
async def opened(folder):
    with tempfile.TemporaryDirectory() as scratch:
        async with Discord(answer_window=30) as discord, chromium() as browser:
            Route.BASE = discord.api_url
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(discord.gateway_url)
            timing.SPEEDS["normal"] = timing.Allowed(600, 600, 600)  # Shooting takes a while.
            rig = Rig(discord, Path(scratch, "durak.db"))
            async with rig.resources:
                await rig.run(shuffler=Stacked())
                rig.allow_open_hands()
                yield Studio(rig, browser, await turn_on(rig), folder)


async def main(folder, names):
    async with opened(folder) as studio:
        if folder is None:
            await film(studio)
            return
        folder.mkdir(parents=True, exist_ok=True)
        for name in names or SCENES:
            await SCENES[name](studio)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.page.pictures", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("names", nargs="*", help=f"of {', '.join(SCENES)} (default: all)")
    asyncio.run(main(**vars(parser.parse_args())))
