"""Who may have the page, and how much of it."""

import asyncio
import gzip
import re
import socket

import aiohttp
import orjson
import pytest
from yarl import URL

from bot.features.web import assets, connection, links, outbox, site, viewers
from tests.features.web.pages import Page, link_on, needs, open_table

MOST_BYTES = 150_000


def test_the_page_is_small_and_names_no_other_host():
    paths = [path for path in assets.sources() if not re.match("art/|words/(en|uk)", path)]
    assert sum(len(assets.asset(path).compressed) for path in paths) < MOST_BYTES
    own = "".join(assets.asset(path).plain.decode() for path in paths if "vendor" not in path)
    assert set(re.findall(r"https?://[^\s\"']+", own)) == {"http://www.w3.org/2000/svg"}
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML", own)


async def test_files_have_a_strict_policy_and_sockets_need_our_origin(web):
    url, session = URL(web.url), web.session
    async with session.get(url, auto_decompress=False) as answer:
        assert b"<title>" in gzip.decompress(await answer.read())
        policy, etag = answer.headers["Content-Security-Policy"], answer.headers["ETag"]
        assert answer.headers["Referrer-Policy"] == "no-referrer"
    assert policy.startswith("default-src 'none'; script-src 'self';") and "unsafe" not in policy
    async with session.get(url, headers={"If-None-Match": etag}) as answer:
        assert answer.status == 304
    for path in ("types.d.ts", "%2e%2e/site.py", "nothing"):
        async with session.get(URL(f"{url}{path}", encoded=True)) as answer:
            assert answer.status == 404
    async with session.get(url / "some/link", headers={"Accept": "text/html"}) as answer:
        assert (answer.status, answer.url) == (200, url)

    for origin in (None, "null", "https://other.example", "https://1.discordsays.com"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(url / "socket", origin=origin)


async def test_a_link_is_replaced_expires_and_is_not_stored(web, rig, monkeypatch):
    game = await rig.game()
    ann, first = game.people[0], await web.sit(game, 0)
    secret = first.url.fragment.partition(".")[2]
    assert secret not in repr(rig.ledger.rows("SELECT * FROM web_links"))

    second = await web.sit(game, 0)
    await first.until(lambda: first.closed)
    assert "Open table" in first.farewell and (await first.connect()).now is None
    assert "Open table" in (await web.visit(f"{web.url}#{game.id}.guess")).farewell
    assert orjson.loads(await web.core.personal_data.export(ann.id))["table_link"]

    monkeypatch.setattr(web.core.clock, "wall", lambda: web.core.clock.now() + links.LIFE)
    assert await second.play("attack 7C") is None and game.turns == []
    assert "expired" in second.farewell and (await second.connect()).now is None


async def test_a_ban_and_forget_close_the_connection(web, rig):
    needs("moderation")
    game = await rig.game(people=rig.people(3))
    (ann, bob, _), (boss,) = game.people, rig.people(1)
    pages = [await web.sit(game, seat) for seat in range(3)]
    game.channel.guild.permit(boss, manage_guild=True)
    asked = await rig.answer(boss.slash(game.channel, "durak-admin bar", player=ann))
    await boss.tap(asked, asked.buttons[0])
    await pages[0].until(lambda: pages[0].closed)
    assert "barred" in pages[0].farewell and (await pages[0].connect()).now is None

    await bob.tap(await rig.answer(bob.slash(bob.dm, "durak forget")), "Erase my data")
    await pages[1].until(lambda: pages[1].closed)
    assert "erased" in pages[1].farewell and (await pages[1].connect()).now is None
    assert not pages[2].closed


async def test_limits_on_connections_and_messages(web, rig, monkeypatch):
    game = await rig.game()
    link, board = await open_table(game.people[0], game.hand(game.people[0])), link_on(game.board)
    pages = [await web.visit(link) for _ in range(viewers.PAGES_A_PERSON)]
    assert "Too many" in (await web.visit(link)).farewell

    await pages[0].send({"type": "press", "id": 1, "button": "x" * site.LONGEST_MESSAGE})
    await pages[1].socket.send_str("{not json")
    for _ in range(2 * connection.MESSAGES + 1):
        await pages[2].send({"type": "ping"})
    for page in pages[:3]:
        await page.until(lambda p=page: p.closed)
    assert "too much" in pages[2].farewell
    assert "refused" not in await pages[3].play("attack 7C")

    monkeypatch.setattr(site, "SOCKETS_AN_ADDRESS", 1)
    await web.visit(board, headers={"X-Forwarded-For": "2001:db8::1"})
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await web.visit(board, headers={"X-Forwarded-For": "192.0.2.1, 2001:db8::2"})
    assert (await web.visit(board, headers={"X-Forwarded-For": "192.0.2.1"})).now

    monkeypatch.setattr(connection, "HELLO_SECONDS", 0)
    url, elsewhere = URL(web.url), {"X-Forwarded-For": "192.0.2.2"}
    async with web.session.ws_connect(
        url / "socket", origin=str(url.origin()), headers=elsewhere
    ) as silent:
        assert (await silent.receive()).type is aiohttp.WSMsgType.CLOSE


async def test_a_slow_reader_is_dropped(web, rig, monkeypatch):
    game = await rig.game()
    page = Page(web.session, link_on(game.board))
    await page.connect()
    page.socket._conn.transport.pause_reading()
    (service,) = web.core.services
    ((viewer,),) = service._verbs.viewers._at_table.values()
    viewer.outbox._transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
    )
    for _ in range(20_000):
        if viewer.outbox.closed:
            break
        viewer.shown = b""  # As if the table had changed.
        service._verbs.viewers.refresh(viewer)
        await asyncio.sleep(0)
    assert viewer.outbox.closed and len(viewer.outbox._waiting) <= outbox.MOST_WAITING
    await rig.until(lambda: not service._site._open)
    page._reader.cancel()
    await game.goes_on()


async def test_only_discord_says_who_is_in_the_activity(web, rig):
    game, application = await rig.game(), rig.discord.application
    (ann, bob), (stranger,) = game.people, rig.people(1)
    await open_table(ann, game.hand(ann))
    await ann.tap(game.hand(ann), "Open in Discord")
    (instance,) = application.instances

    page = await web.visit(web.url, code=(code := application.authorize(ann)), instance=instance)
    assert page.hand[0] == "7C" and page.frames[0]["type"] == "signed_in"
    for hello in (
        {"code": code, "instance": instance},
        {"code": application.authorize(bob), "instance": instance},
        {"code": application.authorize(ann), "instance": "i-1"},
    ):
        assert "did not confirm" in (await web.visit(web.url, **hello)).farewell

    application.launch(stranger, game.channel)
    page = await web.visit(web.url, code=application.authorize(stranger), instance=instance)
    assert (page.now["me"], page.now["scene"]["hands"]) == (None, [6, 6])
    assert page.now["next"]["label"] == "Play a computer"
