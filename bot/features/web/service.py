"""Listening for pages, if the host has asked for that."""

import contextlib
import logging
import os
import socket
from collections.abc import AsyncIterator, Mapping
from ipaddress import ip_address

import aiohttp
from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from pydantic import HttpUrl
from yarl import URL

from bot.core import Core
from bot.features.web.activity import Activity
from bot.features.web.links import LinkStore
from bot.features.web.settings import WebSettings
from bot.features.web.site import Site
from bot.features.web.verbs import Verbs
from bot.services import Misconfigured

log = logging.getLogger(__name__)

CHECK_SECONDS = 10


class WebService:
    def __init__(self, core: Core, verbs: Verbs, links: LinkStore) -> None:
        self._core, self._verbs, self._links = core, verbs, links
        self._site: Site | None = None
        self._resumed = False
        self.url: str | None = None
        """The public address, while it listens."""
        self.activity: Activity | None = None

    @contextlib.asynccontextmanager
    async def running(self, given: Mapping[str, str]) -> AsyncIterator[None]:
        if (settings := WebSettings.read(given)) is None:
            yield
            return
        async with self._serving(settings, _listen(settings)):
            log.info("The web table is at %s, on port %d.", self.url, settings.durak_web_port)
            yield

    @contextlib.asynccontextmanager
    async def demonstrating(self) -> AsyncIterator[None]:
        listener = socket.create_server(("127.0.0.1", 0))
        port = listener.getsockname()[1]
        url = HttpUrl(f"http://127.0.0.1:{port}/")
        async with self._serving(WebSettings(durak_web_url=url, durak_web_port=port), listener):
            yield

    async def resumed(self) -> None:
        """Until the tables are back, a page would be told that its own has gone."""
        self._resumed = True
        if self._site:
            self._site.ready = True

    async def check(self, given: Mapping[str, str]) -> list[str]:
        if (settings := WebSettings.read(given)) is None:
            return []
        async with contextlib.AsyncExitStack() as stack:
            with contextlib.suppress(Misconfigured):  # A running bot holds the port.
                await stack.enter_async_context(self._serving(settings, _listen(settings)))
                await self.resumed()
            await _try_address(settings)
        found = [f"Web table: {settings.url} answers"]
        host = settings.durak_web_url.host
        if settings.durak_web_url.scheme != "https" and host not in ("127.0.0.1", "localhost"):
            found.append("It is not HTTPS, so others on a player's network can take their link.")
        return found

    @contextlib.asynccontextmanager
    async def _serving(self, settings: WebSettings, listener: socket.socket) -> AsyncIterator[None]:
        core, verbs, links = self._core, self._verbs, self._links
        if secret := settings.discord_client_secret:
            self.activity = Activity(core, links, verbs.viewers, secret.get_secret_value())
        self._site = Site(core, verbs, links, self.activity, settings.url)
        self._site.ready = self._resumed
        runner = web.AppRunner(
            self._site.app, access_log=None, shutdown_timeout=0.5, logger=_request_log
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener, backlog=1024).start()
            self.url = settings.url
            yield
        finally:
            await runner.cleanup()


# Anyone can send a malformed request, and aiohttp would log a traceback for each.
_request_log = logging.getLogger(f"{__name__}.requests")
_request_log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
)


def _listen(settings: WebSettings) -> socket.socket:
    host = ip_address(str(settings.durak_web_host))
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    try:
        return socket.create_server((str(host), settings.durak_web_port), family=family)
    except OSError as error:
        raise Misconfigured(
            f"Cannot serve the web table: {os.strerror(error.errno or 0)}. Change DURAK_WEB_PORT or"
            " DURAK_WEB_HOST."
        ) from None


async def _try_address(settings: WebSettings) -> None:
    """As a player's browser would: the page, and then its socket."""
    url, timeout = URL(settings.url), aiohttp.ClientTimeout(CHECK_SECONDS)
    what = "the web table's page"
    try:
        async with aiohttp.ClientSession(timeout=timeout) as session:
            async with session.get(url / "site.json") as answer:
                (await answer.json())["languages"]
            what = "a WebSocket"
            async with session.ws_connect(url / "socket", origin=str(url.origin())):
                return
    except aiohttp.ClientSSLError:
        why = "its certificate is not accepted"
    except (aiohttp.ClientResponseError, ValueError, LookupError, TypeError):
        why = f"something answers there, but not with {what}"
    except (aiohttp.ClientError, OSError):
        why = "nothing answers there"
    raise Misconfigured(
        f"Cannot reach the web table at {url}: {why}. Point that address at port"
        f" {settings.durak_web_port} of this machine, WebSockets included."
    )
