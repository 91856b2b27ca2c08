"""Whole games, and each way of playing a card, in Chromium."""

import asyncio
import random

import pytest
from playwright.async_api import expect

from bot.app import DurakBot
from tests.demo.conftest import BRISK
from tests.demo.visitors import hosting
from tests.features.web.browsers import DESKTOP, SMALL_PHONE, Tab, chromium, chromium_path
from tests.features.web.pages import open_table, web_settings
from tests.soak.player import Player, attend

pytestmark = pytest.mark.skipif(not chromium_path(), reason="needs chromium, or CHROMIUM")

# The SDK's other side: Discord's client, as far as signing in goes.
CLIENT = """<iframe src="./?frame_id=1&instance_id=%s&platform=desktop"
  width="380" height="700"></iframe>
<script>
window.heard = [];
addEventListener("message", ({ data: [opcode, { cmd, nonce, args, client_id }], source }) => {
  const answer = (frame) => source.postMessage([1, { evt: null, nonce: null, ...frame }], "*");
  heard.push([cmd ?? "HANDSHAKE", args ?? client_id]);
  const config = { api_endpoint: "", environment: "production" };
  if (opcode === 0) answer({ cmd: "DISPATCH", evt: "READY", data: { v: 1, config } });
  if (cmd === "AUTHORIZE") answer({ cmd, nonce, data: { code: "%s" } });
  if (cmd === "AUTHENTICATE") answer({ cmd, nonce, data: {
    ...args, scopes: ["identify"], expires: "", application: { id: "1", name: "", description: "" },
    user: { id: "1", username: "", discriminator: "0", public_flags: 0 },
  } });
});
</script>"""


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


async def link_of(game, seat):
    return await open_table(game.people[seat], game.hand(game.people[seat]))


async def short_game(rig):
    game = await rig.lobby()
    await game.people[0].choose(game.board, f"d1:rule:{game.id}:house", "deck=24")
    await game.deal()
    return game


async def test_page_against_buttons_through_a_kill(rig, browser):
    bot = await rig.spawn(settings=web_settings())
    game = await short_game(rig)
    link, rival = await link_of(game, 0), Player(game.people[1], random.Random(0))
    async with Tab.open(browser, link) as tab:
        attend(rig.discord, [rival])
        await tab.play_until(lambda: len(game.turns) > 3)
        seat = [seat["user_id"] for seat in game.state["seats"]].index(game.people[0].id)
        while seat not in game.game.waiting_for or not await tab.aim():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await bot.kill()
        await expect(tab["#offline"]).to_contain_text("No connection")
        before = len(game.turns)
        assert await tab.move()
        if await tab["#targets button.live"].count():
            await tab.move()
        await bot.start()
        await rig.until(lambda: any(turn.startswith(f"{seat} ") for turn in game.turns[before:]))
        await expect(tab["#offline"]).to_be_empty()
        await tab.play_until(lambda: game.state["phase"] != "playing")
        rival.stop()
        await expect(tab.button("Rematch")).to_be_visible()

        secret = link.rpartition(".")[2]
        assert game.state["ending"] == "played" and secret not in tab.page.url + bot.output
        for request in tab.requests:
            assert request.url.startswith(link.partition("#")[0])
            assert secret not in request.url.partition("#")[0] + str(request.headers)


async def test_page_against_page_and_a_rematch(web, rig, browser):
    web.core.shuffler.stack()
    game = await short_game(rig)
    async with (
        Tab.open(browser, await link_of(game, 0), SMALL_PHONE) as ann,
        Tab.open(browser, await link_of(game, 1), SMALL_PHONE) as bob,
    ):
        over = lambda: game.state["phase"] != "playing"  # noqa: E731
        await asyncio.gather(ann.play_until(over), bob.play_until(over))
        assert game.state["ending"] == "played"
        await ann.button("Review").click()
        await ann.button("Next").click()
        await expect(ann["#replay"]).to_contain_text(f"Move 1 of {len(game.turns)}")
        await ann.page.keyboard.press("Escape")
        await ann.button("Rematch").click()
        await expect(bob["#sheet"]).to_contain_text("Yet to tap Rematch: You")
        await bob.button("Rematch").click()
        await ann.page.reload()
        await expect(ann["#hand button"]).to_have_count(6)
        assert game.state["game_number"] == 2


async def test_dragging_the_keyboard_and_names(web, rig, browser):
    web.core.shuffler.stack("6H 7C 7D 9C 9D KS", "7S 8C JC JD 10H QH")
    names = ("<img src=x> **a**", "Bob")
    game = await rig.game(people=[*map(rig.discord.person, names)], rules="transfer")
    async with (
        Tab.open(browser, await link_of(game, 0)) as ann,
        Tab.open(browser, await link_of(game, 1), DESKTOP, reduced_motion="no-preference") as bob,
    ):
        await expect(ann.button("7 of clubs")).to_be_enabled()
        await ann.button("7 of clubs").focus()
        for key in ("ArrowRight", "Enter"):
            await ann.page.keyboard.press(key)
        await expect(bob["#log"]).to_contain_text("<img src=… **a** led 7 of diamonds")
        await expect(ann["#hand button:focus"]).to_have_count(1)

        await bob.drag("8 of clubs", '.card:has([href="#art-7D"])')
        await expect(bob["#toast"]).to_have_text("It does not beat the attack.")
        await expect(bob.button("8 of clubs")).to_be_visible()
        await bob.drag("7 of spades", ".target.transfer")
        await expect(ann["#summary"]).to_contain_text("7 of spades unbeaten")

        await ann.button("6 of hearts").click()
        await ann.button("Beat 7 of spades").click()
        await ann.drag("9 of diamonds", '.card:has([href="#art-7D"])')
        await rig.until(lambda: len(game.turns) == 4)
        assert game.turns == ["0 attack 7D", "1 transfer 7S", "0 beat 7S 6H", "0 beat 7D 9D"]
        assert await ann.page.evaluate("document.getAnimations().length") == 0

        await ann.button("Sound").click()
        await ann.page.reload()
        await expect(ann.button("Sound")).to_have_attribute("aria-pressed", "false")

        await ann.page.goto(f"{web.url}#{game.id}.wrong")
        await expect(ann["#sheet"]).to_contain_text("run /durak hand in Discord")


async def test_the_activity_signs_in_through_the_sdk(web, rig, browser):
    game, application = await rig.game(), rig.discord.application
    ann = game.people[0]
    client = CLIENT % (application.launch(ann, game.channel), application.authorize(ann))
    async with Tab.open(browser, None) as tab:
        await tab.page.route(
            "**/client", lambda route: route.fulfill(body=client, content_type="text/html")
        )
        await tab.page.goto(f"{web.url}client")
        tab.within = tab.page.frame_locator("iframe")
        await tab.button("7 of clubs").dblclick()
        await rig.until(lambda: game.turns)
        await expect(tab.button("7 of diamonds")).to_be_enabled()
        assert game.turns == ["0 attack 7C"]
        heard = dict(await tab.page.evaluate("heard"))
        assert heard["HANDSHAKE"] == str(application.id)
        assert heard["AUTHORIZE"]["scope"] == ["identify"]
        assert application.bearers == {f"Bearer {heard['AUTHENTICATE']['access_token']}": ann}


async def test_the_demo_is_one_tap_from_the_table(browser, tmp_path):
    bot = DurakBot(tmp_path / "demo.sqlite3", pace=BRISK, shard_count=1)
    async with hosting(bot, browser) as demo:
        visitor = await demo.visit(reduced_motion="reduce")
        async with visitor.page.expect_popup() as popup:
            await visitor.page.get_by_text("Play at the card table").click()
        tab = Tab(await popup.value)
        await expect(tab["#hand button"]).to_have_count(6)
        (table_id,) = tables = bot.core.registry.tables
        await tab.play_until(lambda: len(tables[table_id].play.turns) > 2)
