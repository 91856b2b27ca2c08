"""Discord through proxies that each test starts on loopback."""

import logging
import socket
import ssl
from pathlib import Path

import pytest
import trustme
from aiohttp import web
from yarl import URL

from bot.process import logs
from bot.process.config import load_settings
from bot.process.exits import Exit
from bot.process.proxies import proxy_for
from tests.process.launcher import tuned
from tests.standin import BotProcess, Discord
from tests.standin.proxy import Proxy

WHO = {"user": "ann", "password": "s3cret@:/#"}
ENV = Path(".env")


def write_env(text):
    ENV.write_text(text)


@pytest.mark.parametrize("scheme", ["http", "https", "socks5"])
async def test_a_game_over_tls_and_through_an_outage_of_the_proxy(
    scheme, path, tmp_path, monkeypatch
):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    callers, handle = set(), web.Application._handle

    async def note_caller(app, request):
        callers.add(request.transport.get_extra_info("peername")[1])
        return await handle(app, request)

    monkeypatch.setattr(web.Application, "_handle", note_caller)
    async with (
        Discord(tls=tls, answer_window=60) as world,
        Proxy(world, scheme, tls=tls if scheme == "https" else None, **WHO) as proxy,
    ):
        channel, ann, bob = world.guild().channel(), world.person("Ann"), world.person("Bob")
        options = tuned()
        options["env"] |= {
            "https_proxy": proxy.url,
            "SSL_CERT_FILE": tmp_path / "ca.pem",
            "DURAK_LOG_LEVEL": "debug",
        }
        async with BotProcess(world, path, **options) as bot:
            board = (await ann.slash(channel, "durak start")).message
            await bob.tap(board, "Join")
            await world.until(lambda: world.count("token_edit", 200), 60)
            if scheme == "socks5":  # Once is enough: discord.py waits seconds before it redials.
                proxy.refusing = True
                await proxy.cut()
                await world.until(lambda: "(HTTPS_PROXY) hung up" in bot.output, 60)
                proxy.refusing = False
                await world.until(lambda: world.gateway.connected, 60)
                assert (await ann.slash(channel, "durak help")).answered
            assert (await bot.terminate(30))[0] == Exit.OK
    assert callers and callers <= proxy.exits
    assert f"through the proxy {scheme}://{proxy.address}" in bot.output
    for unwanted in ("s3cret", "Traceback", "Unclosed"):
        assert unwanted not in bot.output


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks5h", "socks4a"])
async def test_check_leaves_the_name_to_a_proxy_from_the_file(world, durak, monkeypatch, scheme):
    monkeypatch.setenv("DISCORD_API_URL", world.api_url.replace("127.0.0.1", "localhost"))
    async with Proxy(world, scheme, **WHO) as proxy:
        write_env(f"all_proxy={scheme}://ann:{WHO['password']}@{proxy.address}")
        code, out, _ = await durak("check")
    assert code == Exit.OK and f"Proxy: {scheme}://{proxy.address} (ALL_PROXY)" in out
    assert set(proxy.asked) == {"localhost"} and "s3cret" not in out


async def test_an_exempt_host_is_reached_directly(world, durak):
    async with Proxy(world) as proxy:
        write_env(f"HTTP_PROXY={proxy.url}\nHTTPS_PROXY=not one\nNO_PROXY=127.0.0.1")
        code, out, _ = await durak("check")
    assert code == Exit.OK and "none of those" in out and not proxy.asked


@pytest.mark.parametrize(
    ("kind", "written", "says"),
    [
        ("http", "http://ann:s3cret-not@{}", "wants another user name or password"),
        ("socks5", "socks5://ann:s3cret-not@{}", "wants another user name or password"),
        ("socks5", "socks5://{}", "wants another user name or password"),
        ("socks5", "http://ann:s3cret@{}", "another kind of proxy"),
        ("http", "socks5://ann:s3cret@{}", "another kind of proxy"),
    ],
)
async def test_a_proxy_that_refuses(world, durak, kind, written, says):
    async with Proxy(world, kind, **WHO) as proxy:
        write_env(f"HTTP_PROXY={written.format(proxy.address)}")
        code, out, err = await durak("check")
    assert code == Exit.NETWORK and says in err and f"{proxy.address} (HTTP_PROXY)" in err
    assert "s3cret" not in out + err and world.count() == 0


async def test_a_proxy_that_is_not_there(world, durak):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        write_env(f"HTTP_PROXY=ann:s3cret@127.0.0.1:{ours.getsockname()[1]}")
        code, _, err = await durak("check")
    assert code == Exit.NETWORK and "cannot be reached" in err and "s3cret" not in err


@pytest.mark.parametrize(
    "written", ["ftp://a:s3cret@127.0.0.1", "127.0.0.1:80:a:s3cret", "a:s3cret@127.0.0.1:99999"]
)
async def test_a_bad_address_stops_only_what_needs_it(world, database, durak, written):
    write_env(f"HTTP_PROXY={written}")
    code, _, err = await durak("check")
    assert code == Exit.SETTINGS and "HTTP_PROXY is not usable" in err and "s3cret" not in err
    assert world.count() == 0
    assert (await durak("backup", "copy")).code == Exit.OK


@pytest.mark.parametrize(
    ("url", "no_proxy", "chosen"),
    [
        ("https://a.test", "", "secure"),
        ("wss://gateway.a.test", "", "secure"),
        ("ws://a.test", "", "any"),
        ("wss://gateway.a.test", "b.test, .A.test", None),
        ("https://a.test", "*.a.test", None),
        ("https://a.test", "*", None),
        ("https://ba.test", "a.test", "secure"),
        ("https://a.test", "a.test:443", None),
        ("https://a.test", "a.test:80", "secure"),
        ("http://127.0.0.1:80", "127.0.0.0/8", None),
        ("http://[::1]:80", "::1", None),
    ],
)
def test_which_proxy_an_address_gets(monkeypatch, url, no_proxy, chosen):
    settings = {"https_proxy": "secure", "HTTPS_PROXY": "loses", "ALL_PROXY": "any"}
    for name, value in (settings | {"NO_PROXY": no_proxy}).items():
        monkeypatch.setenv(name, value)
    proxy = proxy_for(URL(url), load_settings())
    assert (proxy and proxy.host) == chosen


def test_a_password_in_any_logged_address_is_masked(capsys):
    logs.set_up("error", "the.bot.token")
    logging.getLogger("bot").error("via socks5://ann:s3@cret@host:1080")
    assert "via socks5://ann:***@host:1080" in capsys.readouterr().err
