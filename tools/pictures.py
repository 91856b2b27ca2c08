"""Screenshots of the real bot in SimCord's preview.

python -m tools.pictures            the README's pictures, into docs/images
python -m tools.pictures FOLDER     every screen, at phone and at desktop width
"""

import argparse
import asyncio
import contextlib
import io
import os
import re
import shutil
import tempfile
from functools import partial
from pathlib import Path

from PIL import Image
from playwright.async_api import async_playwright

from bot.i18n import LANGUAGES, catalogue
from bot.records.deals import Shuffler
from bot.screens.guide import PAGES
from tests.club import STEPPED, Club
from tests.shuffling import Seeded, Stacked
from tools.preview import preview_of

SMALL_PHONE, PHONE, DESKTOP = 360, 390, 1100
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
    def __init__(self, page, folder):
        self.page, self.folder, self.shots = page, folder, {}
        self.widths = (PHONE, DESKTOP) if folder else (PHONE,)

    async def take(self, name, viewer, *messages, widths=None):
        print(name, flush=True)
        club, page = viewer.club, self.page
        options = {"viewers": [viewer.actor], "layout": "channel"}
        async with preview_of(club.env, viewer.channel, **options) as preview:
            await page.goto(preview.url, wait_until="domcontentloaded")
            for width in widths or self.widths:
                await page.set_viewport_size({"width": width, "height": 1300})
                parts = [await self._message(page, message) for message in messages]
                self.shots[name, width] = shot = joined(parts, across=False)
                if self.folder:
                    shot.save(self.folder / f"{name}-{width}.png")
            await page.goto("about:blank")

    async def _message(self, page, message):
        element = page.locator(f'.channel-message[data-message-id="{message.stored.id}"]')
        await element.scroll_into_view_if_needed()
        async with asyncio.timeout(20):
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


@contextlib.asynccontextmanager
async def new_club(**options):
    with tempfile.TemporaryDirectory() as folder:
        async with Club.open(Path(folder, "durak.sqlite3"), **options) as club:
            yield club


async def a_game(camera):
    async with new_club(pace=STEPPED, shuffler=Stacked(*HANDS)) as club:
        ann, bob, vera = club.players(3)
        board = await club.lobby(ann, bob, vera)
        await camera.take("lobby", ann, board, ann.hand)
        await ann.tap("Deal")
        await camera.take("deal", ann, board, ann.hand)
        for player, card in ((ann, "9C"), (bob, "JC"), (ann, "9D")):
            await player.tap(card)
        await camera.take("game", bob, board, bob.hand)
        await vera.tap("9H")
        await camera.take("which-use", bob, await bob.tap("QH"))
        await club.wait(30)
        await camera.take("reminder", bob, club.public[-1], await bob.run("start"))
        await bob.tap("Take", next(m for m in bob.private if "Take" in m.labels))
        await camera.take("taking", ann, board, ann.hand)
        for player in (ann, vera):
            await club.wait(20 if "Done" in player.hand.enabled else 0)
        await camera.take("next-bout", bob, bob.hand)


async def an_evening(camera):
    async with new_club(shuffler=Seeded(5)) as club:
        ann, bob, vera = club.players(3)
        board = await club.deal(ann, bob, vera)
        for game in range(4):
            for player in (ann, bob, vera) if game else ():
                await player.tap("Rematch")
            await club.play_out(ann, bob, vera)
            await club.wait(60)
        await ann.tap("Rematch")
        await camera.take("result", bob, board)
        await camera.take("result-hand", bob, bob.hand)
        await vera.tap("Leave")
        await camera.take("seats-changed", ann, ann.hand)
        for command in ("stats", "leaderboard", "history"):
            await camera.take(command, ann, page := await ann.run(command))
        await ann.pick(["1"], page.menus[0], page)
        for label in ("Next bout", "Next", "Next"):
            await ann.tap(label, page)
        await camera.take("replay", ann, page)


async def a_club_table(camera):
    async with new_club(shuffler=Seeded(3)) as club:
        ann, bob, vera, gleb, dina = people = club.players(5)
        card = await ann.run("challenge", player=bob.actor)
        board = club.public[0]
        await camera.take("challenge", bob, board, card)
        await camera.take("declined", bob, card, await bob.tap("Decline", card))
        await ann.tap("Play in teams", await ann.tap("Options", board))
        for player in (bob, vera):
            await player.tap("Join", board)
        await camera.take("teams-lobby", vera, board, vera.hand)
        await camera.take("options", ann, ann.hand)
        await camera.take("options-guest", vera, await vera.tap("Options", board))
        await gleb.tap("Join", board)
        await ann.tap("Deal")
        await dina.tap("Join next game", board)
        await camera.take("teams-game", bob, board, bob.hand)
        await camera.take("waiting", dina, dina.hand)
        await club.play_out(*people[:4])
        await camera.take("teams-result", bob, board)
        await camera.take("teams-result-hand", bob, bob.hand)


async def endings(camera):
    async with new_club(pace=STEPPED, shuffler=Shuffler()) as club:
        ann, bob, vera = club.players(3)
        board = await club.deal(ann, bob)
        await club.play_out(ann, bob, bouts=1)
        await camera.take("ask-leave", bob, asked := await bob.run("leave"))
        await bob.tap("Leave and lose", asked)
        await camera.take("conceded", bob, board, bob.hand, asked)
        await camera.take("conceded-winner", ann, ann.hand)
        await camera.take("check-the-deal", ann, await ann.tap("Check the deal"))
        page = await ann.run("history")
        await ann.pick(["1"], page.menus[0], page)
        await camera.take("replay-end", ann, await ann.tap("End", page))
        await camera.take("today", ann, page := await ann.run("leaderboard", ranking="day"))
        await camera.take("all-servers", ann, await ann.tap("All servers", page))

        board = await club.lobby(ann, bob, vera)
        await club.wait(60)
        await ann.choose("Unrated", board)
        await camera.take("unrated-lobby", ann, board)
        await ann.tap("Deal")
        await camera.take("face-down", vera, vera.hand)
        await club.abandon(vera)
        for player in (ann, bob):
            await player.run("stop")
        await camera.take("stopped", ann, ann.hand)

        for player in (ann, bob):
            await player.run("quick")
            await club.wait(60)
        await club.wait(60 if ann.table else 0)  # Bob had the lead.
        await camera.take("no-show", ann, ann.hand, await ann.tap("Find an opponent"))
        await camera.take("stood-up", bob, bob.hand)


async def extremes(camera):
    async with new_club() as club:
        players = [club.player(name[:32]) for name in AWKWARD_NAMES]
        board = await club.lobby(*players)
        await camera.take("six-lobby", players[0], board)
        await players[0].tap("Deal")
        for _ in range(14):
            mover = next(p for p in players if p.hand.moves)
            await mover.tap(mover.hand.moves[0])
        await camera.take("six", players[1], board, players[1].hand)
        await club.play_out(*players)
        await camera.take("six-result", players[1], board)
        await camera.take("six-leaderboard", players[1], await players[1].run("leaderboard"))

    async with new_club() as club:
        ann, bob = club.players(2)
        await club.deal(ann, bob)
        lead, taker = (ann, bob) if "Your lead" in ann.hand.text else (bob, ann)
        for size in (12, 30):
            while f"You {size}" not in taker.hand.text or "Take" not in taker.hand.enabled:
                if "Take" in taker.hand.enabled:
                    await taker.tap("Take")
                else:
                    await lead.tap("Done" if "Done" in lead.hand.enabled else lead.hand.enabled[0])
            await camera.take(f"{size}-cards", taker, taker.hand)
        club.bot.core.emoji.decks.clear()
        await camera.take("without-emoji", taker, await taker.refresh())


async def pages(camera):
    async with new_club(shuffler=Stacked(*HANDS)) as club:
        ann = club.player("Ann", manage_guild=True)
        await ann.run("career")
        await camera.take("hint", ann, await ann.tap("Hint"))
        await club.abandon(ann)
        for command in ("room", "quick"):
            await camera.take(command, ann, await ann.run(command))
            await ann.run("leave")
        for command in ("help", "admin settings", "forget", "rules"):
            await camera.take(command, ann, page := await ann.run(command))
        for topic in ("beating", "end", "tips", "questions"):
            await camera.take(f"rules-{topic}", ann, await ann.choose(PAGES[topic].title, page))
        await camera.take("learn", ann, page := await ann.run("learn"))
        await camera.take("learn-wrong", ann, await ann.tap("8C", page))
        await camera.take("learn-right", ann, await ann.tap("JC", page))
        await camera.take("learn-end", ann, await ann.tap_late({"custom_id": "d1:learn:99"}, page))


async def languages(camera):
    """On the smallest phone, since these languages run longer than English."""
    take = partial(camera.take, widths=(SMALL_PHONE,))
    for code, name in list(LANGUAGES.items())[1:]:
        say = catalogue(code).gettext
        async with new_club(shuffler=Stacked(*HANDS[:2])) as club:
            ann = club.player("Светлана", manage_guild=True).speak(code)
            bob = club.player("Владимир").speak(code)
            await ann.choose(name, page := await ann.run("admin settings"))
            await take(f"{code}-settings", ann, page)
            board = await club.lobby(ann)
            await bob.tap(say("Join"), board)
            await take(f"{code}-lobby", ann, board, ann.hand)
            await ann.tap(say("Deal"))
            for player, card in ((ann, "9C"), (bob, "JC"), (ann, "9D")):
                await player.tap(card)
            await take(f"{code}-game", bob, board, bob.hand)
            # The club knows a move by its English label.
            for player in (ann, bob):
                await player.speak("en-US").refresh()
            await club.play_out(ann, bob)
            for player in (ann, bob):
                await player.speak(code).run("hand")
            await take(f"{code}-result", bob, board, bob.hand)
            for command in ("stats", "leaderboard"):
                await take(f"{code}-{command}", ann, await ann.run(command))


async def main(folder):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(device_scale_factor=1.5)
        # Fonts for scripts that no screen here uses, and most of each page's weight.
        await page.route(re.compile("-(sc|arabic|hebrew|devanagari)-"), lambda font: font.abort())
        camera = Camera(page, folder)
        scenes = (a_game, an_evening, a_club_table, endings, extremes, pages, languages)
        for scene in scenes if folder else scenes[:2]:
            await scene(camera)
    return camera.shots


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    folder = parser.parse_args().folder
    (folder or README_PICTURES).mkdir(parents=True, exist_ok=True)
    shots = asyncio.run(main(folder))
    if not folder:
        sheet = joined([shots[name, PHONE] for name in ("game", "result", "stats")], across=True)
        sheet.save(README_PICTURES / "game.png", optimize=True)
