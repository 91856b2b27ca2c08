"""Screenshots of the real bot in SimCord's preview.

python -m tools.pictures                    the README's pictures, into docs/images
python -m tools.pictures FOLDER [SCENE...]  the screens, at the widths of two phones
"""

import argparse
import asyncio
import contextlib
import copy
import io
import json
import os
import re
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

from bot.i18n import LANGUAGES, catalogue
from bot.records.deals import Shuffler
from bot.screens.guide import PAGES
from tests.club import STEPPED, Club
from tests.shuffling import Seeded, Stacked
from tools.preview import preview_of

SMALL_PHONE, PHONE = 360, 390
PATIENCE = 120
README_PICTURES = Path(__file__).parents[1] / "docs" / "images"
HANDS = ("6H 7C 7D 9C 9D KS", "8C 9S JC JD 10H QH", "7S 8D 9H 10C QS KC")
LOADED = "e => [...e.querySelectorAll('img')].every(image => image.naturalWidth)"
AWKWARD_NAMES = (
    "**Bold** _and_ ||spoiled|| `code`",
    "@everyone <@123456789> <#1> @here",
    "# Heading [link](http://a.example)",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "> Анастасия Константинопольская ~",
    "\u202e:smile: 🃏🃏 - * \\ <t:0:R> __x__",
)


class Camera:
    """Copies messages as a scene is played, and shoots them all at its end, on one page."""

    def __init__(self, page, folder):
        self.page, self.folder, self.shots = page, folder, {}
        self.widths = (PHONE, SMALL_PHONE) if folder else (PHONE,)
        self._club, self._taken = None, []

    @contextlib.asynccontextmanager
    async def club(self, **options):
        with tempfile.TemporaryDirectory() as folder:
            async with Club.open(Path(folder, "durak.sqlite3"), **options) as club:
                self._club, self._taken = club, []
                yield club
                await self._shoot()

    def take(self, name, *messages):
        copies = [copy.deepcopy(message.stored) for message in messages]
        self._taken.append((name, self._club.env.backend.clock.now(), copies))

    def _hang(self):
        """In a channel of their own, with each countdown as it was."""
        backend, gallery = self._club.env.backend, self._club.guild.create_text_channel("durak")
        for _, taken_at, copies in self._taken:
            since = int((backend.clock.now() - taken_at).total_seconds())
            for stored in copies:
                stored.id, stored.channel_id = backend.snowflake(), gallery.id
                stored.components = later(stored.components, since)
                stored.visible_to = lambda user_id: True
                backend.messages.setdefault(gallery.id, {})[stored.id] = stored
        return gallery

    async def _shoot(self):
        club, page = self._club, self.page
        options = {"viewers": [club.everyone[0].actor], "layout": "channel"}
        async with preview_of(club.env, self._hang(), **options) as preview:
            await page.goto(preview.url, wait_until="domcontentloaded")
            for width in self.widths:
                await page.set_viewport_size({"width": width, "height": 1300})
                for name, _, copies in self._taken:
                    parts = [await self._message(page, stored) for stored in copies]
                    self.shots[name, width] = shot = joined(parts, across=False)
                    if self.folder:
                        shot.save(self.folder / f"{name}-{width}.png")
                    print(name, width, flush=True)
            await page.goto("about:blank")

    async def _message(self, page, stored):
        element = page.locator(f'.channel-message[data-message-id="{stored.id}"]')
        await element.scroll_into_view_if_needed()
        async with asyncio.timeout(PATIENCE):
            while not await element.evaluate(LOADED):
                await page.wait_for_timeout(50)
        return Image.open(io.BytesIO(await element.screenshot()))


def joined(pictures, *, across):
    widths, heights = zip(*(picture.size for picture in pictures), strict=True)
    size = (sum(widths), max(heights)) if across else (max(widths), sum(heights))
    sheet = Image.new("RGB", size, pictures[0].getpixel((0, 0)))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (sum(widths[:number]), 0) if across else (0, sum(heights[:number])))
    return sheet


def later(components, seconds):
    text = json.dumps(components)
    return json.loads(re.sub(r"(?<=<t:)\d+", lambda time: str(int(time[0]) + seconds), text))


async def a_game(camera):
    async with camera.club(pace=STEPPED, shuffler=Stacked(*HANDS)) as club:
        ann, bob, vera = club.players(3)
        board = await club.lobby(ann, bob, vera)
        camera.take("lobby", board, ann.hand)
        await ann.tap("Deal")
        camera.take("deal", board, ann.hand)
        for player, card in ((ann, "9C"), (bob, "JC"), (ann, "9D")):
            await player.tap(card)
        camera.take("game", board, bob.hand)
        await vera.tap("9H")
        camera.take("which-use", await bob.tap("QH"))
        camera.take("refusal", await bob.run("start"))
        await bob.tap("Take")
        camera.take("taking", board, ann.hand)
        for player in (ann, vera):
            await club.wait(20 if "Done" in player.hand.enabled else 0)
        camera.take("next-bout", bob.hand)


async def an_evening(camera):
    async with camera.club(shuffler=Seeded(5)) as club:
        ann, bob, vera = club.players(3)
        board = await club.deal(ann, bob, vera)
        for game in range(4):
            for player in (ann, bob, vera) if game else ():
                await player.tap("Rematch")
            await club.play_out(ann, bob, vera)
            await club.wait(60)
        await ann.tap("Rematch")
        camera.take("result", board)
        camera.take("result-hand", bob.hand)
        camera.take("result-more", await bob.tap("More"))
        await vera.tap("Leave")
        camera.take("seats-changed", ann.hand)
        for command in ("stats", "leaderboard", "history"):
            camera.take(command, page := await ann.run(command))
        await ann.pick(["1"], page.menus[0], page)
        for label in ("Bout »", "→", "→"):
            await ann.tap(label, page)
        camera.take("replay", page)


async def a_club_table(camera):
    async with camera.club(shuffler=Seeded(3)) as club:
        ann, bob, vera, gleb, dina = people = club.players(5)
        card = await ann.run("challenge", player=bob.actor)
        board = club.public[0]
        camera.take("challenge", board, card)
        camera.take("declined", card, await bob.tap("Decline", card))
        await ann.tap("Play in teams", await ann.tap("Options", board))
        for player in (bob, vera):
            await player.tap("Join", board)
        camera.take("teams-lobby", board, vera.hand)
        camera.take("options", ann.hand)
        camera.take("options-guest", await vera.tap("Options", board))
        await gleb.tap("Join", board)
        await ann.tap("Deal")
        await dina.tap("Join next game", board)
        camera.take("teams-game", board, bob.hand)
        camera.take("waiting", dina.hand)
        await club.play_out(*people[:4])
        camera.take("teams-result", board)
        camera.take("teams-result-hand", bob.hand)


async def endings(camera):
    async with camera.club(pace=STEPPED, shuffler=Shuffler()) as club:
        ann, bob, vera = club.players(3)
        board = await club.deal(ann, bob)
        await club.play_out(ann, bob, bouts=1)
        camera.take("ask-leave", asked := await bob.run("leave"))
        await bob.tap("Leave and lose", asked)
        camera.take("conceded", board, bob.hand, asked)
        camera.take("conceded-winner", ann.hand)
        camera.take("check-the-deal", await ann.tap("Check the deal"))
        page = await ann.run("history")
        await ann.pick(["1"], page.menus[0], page)
        camera.take("replay-end", await ann.choose("Go to the end", page))
        camera.take("today", page := await ann.run("leaderboard", ranking="day"))
        camera.take("all-servers", await ann.tap("All servers", page))

        board = await club.lobby(ann, bob, vera)
        await club.wait(60)
        await ann.choose("Unrated", board)
        camera.take("unrated-lobby", board)
        await ann.tap("Deal")
        camera.take("face-down", vera.hand)
        await club.abandon(vera)
        for player in (ann, bob):
            await player.run("stop")
        camera.take("stopped", ann.hand)

        for player in (ann, bob):
            await player.run("quick")
            await club.wait(60)
        await club.wait(60 if ann.table else 0)  # Bob had the lead.
        camera.take("no-show", ann.hand, await ann.tap("New game"))
        camera.take("stood-up", bob.hand)


async def extremes(camera):
    async with camera.club() as club:
        players = [club.player(name[:32]) for name in AWKWARD_NAMES]
        board = await club.lobby(*players)
        camera.take("six-lobby", board)
        await players[0].tap("Deal")
        for _ in range(14):
            mover = next(p for p in players if p.hand.moves)
            await mover.tap(mover.hand.moves[0])
        camera.take("six", board, players[1].hand)
        await club.play_out(*players)
        camera.take("six-result", board)
        camera.take("six-leaderboard", await players[1].run("leaderboard"))


async def big_hands(camera):
    async with camera.club() as club:
        ann, bob = club.players(2)
        await ann.run("room")
        await bob.run("join", code=ann.table.mode.code)
        await ann.tap("Deal")
        lead, taker = (ann, bob) if "Your lead" in ann.hand.text else (bob, ann)

        def held():
            return len(taker.table.game.hands[taker.table.people[taker.id]])

        for size in (16, 28):
            while held() < size or "Take" not in taker.hand.enabled:
                if "Take" in taker.hand.enabled:
                    await taker.tap("Take")
                else:
                    await lead.tap("Done" if "Done" in lead.hand.moves else lead.hand.moves[0])
            camera.take(f"{size}-cards", await taker.speak("en-US").refresh())
            camera.take(f"ru-{size}-cards", await taker.speak("ru").refresh())
            await taker.speak("en-US").refresh()
        club.bot.core.emoji.decks.clear()
        camera.take("without-emoji", await taker.refresh())


async def alone(camera):
    """What one person does with no board, in English and in the language of the longest labels."""
    for code in ("en", "ru"):
        say = catalogue(code).gettext
        async with camera.club(pace=STEPPED, shuffler=Stacked(*HANDS[:2])) as club:
            ann = club.player("Ann" if code == "en" else "Светлана").speak(code)
            camera.take(f"{code}-home", await ann.run("play"))
            camera.take(f"{code}-career", await ann.run("career"))
            camera.take(f"{code}-more", await ann.tap(say("More")))
            await ann.tap(say("Back"))
            camera.take(f"{code}-hint", await ann.tap(say("Hint")))
            await ann.speak("en-US").refresh()
            await club.play_out(ann)
            camera.take(f"{code}-career-result", await ann.speak(code).run("hand"))
            camera.take(f"{code}-puzzle", page := await ann.run("puzzle"))
            camera.take(f"{code}-puzzle-move", await ann.tap(page.enabled[0], page))
            page = await ann.run("history")
            await ann.pick(["1"], page.menus[0], page)
            for label in (say("Bout »"), "→"):
                await ann.tap(label, page)
            camera.take(f"{code}-replay", page)
            camera.take(f"{code}-learn", page := await ann.run("learn"))
            camera.take(f"{code}-learn-wrong", await ann.tap("8C", page))
            await ann.tap_late({"custom_id": "d1:learn:11"}, page)
            camera.take(f"{code}-learn-last", await ann.tap("KH", page))
            camera.take(f"{code}-learn-end", await ann.tap(say("Next"), page))


async def pages(camera):
    async with camera.club(shuffler=Stacked(*HANDS)) as club:
        ann = club.player("Ann", manage_guild=True)
        for command in ("room", "quick"):
            camera.take(command, await ann.run(command))
            await ann.run("leave")
        for command in ("help", "admin settings", "forget", "rules"):
            camera.take(command, page := await ann.run(command))
        for topic in ("beating", "end", "tips", "questions"):
            camera.take(f"rules-{topic}", await ann.choose(PAGES[topic].title, page))


async def languages(camera):
    for code, name in list(LANGUAGES.items())[1:]:
        say = catalogue(code).gettext
        async with camera.club(shuffler=Stacked(*HANDS[:2])) as club:
            ann = club.player("Светлана", manage_guild=True).speak(code)
            bob = club.player("Владимир").speak(code)
            await ann.choose(name, page := await ann.run("admin settings"))
            camera.take(f"{code}-settings", page)
            board = await club.lobby(ann)
            await bob.tap(say("Join"), board)
            camera.take(f"{code}-lobby", board, ann.hand)
            await ann.tap(say("Deal"))
            for player, card in ((ann, "9C"), (bob, "JC"), (ann, "9D")):
                await player.tap(card)
            camera.take(f"{code}-game", board, bob.hand)
            # The club knows a move by its English label.
            for player in (ann, bob):
                await player.speak("en-US").refresh()
            await club.play_out(ann, bob)
            for player in (ann, bob):
                await player.speak(code).run("hand")
            camera.take(f"{code}-result", board, bob.hand)
            for command in ("stats", "leaderboard"):
                camera.take(f"{code}-{command}", await ann.run(command))


SCENES = (a_game, an_evening, a_club_table, endings, extremes, big_hands, alone, pages, languages)


async def main(folder, scenes):
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(device_scale_factor=1.5)
        page.set_default_timeout(PATIENCE * 1000)
        # Fonts for scripts that no screen here uses, and most of each page's weight.
        await page.route(re.compile("-(sc|arabic|hebrew|devanagari)-"), lambda font: font.abort())
        camera = Camera(page, folder)
        for scene in scenes:
            await scene(camera)
    return camera.shots


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    known = {scene.__name__: scene for scene in SCENES}
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(known))
    given = parser.parse_args()
    if unknown := set(given.scenes) - known.keys():
        parser.error(f"no scene {', '.join(unknown)}; there are {', '.join(known)}")
    folder, scenes = given.folder, [known[name] for name in given.scenes or known]
    (folder or README_PICTURES).mkdir(parents=True, exist_ok=True)
    shots = asyncio.run(main(folder, scenes if folder else SCENES[:2]))
    if not folder:
        sheet = joined([shots[name, PHONE] for name in ("game", "result", "stats")], across=True)
        sheet.save(README_PICTURES / "game.png", optimize=True)
