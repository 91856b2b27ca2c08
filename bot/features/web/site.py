"""The page and its socket over HTTP, and who may have them."""

import asyncio
import ipaddress
from collections import Counter

from aiohttp import web
from yarl import URL

from bot.core import Core
from bot.features.web import assets
from bot.features.web.activity import Activity
from bot.features.web.connection import Connection
from bot.features.web.links import LinkStore
from bot.features.web.outbox import Outbox
from bot.features.web.verbs import Verbs
from bot.i18n import LANGUAGES
from bot.tables.limits import Allowance

LONGEST_MESSAGE = 1024
HEARTBEAT = 30
SOCKETS_AN_ADDRESS, SOCKETS = 100, 10_000
NEW_SOCKETS_AN_ADDRESS = 300
"""In a minute."""
CLOSING_SECONDS = 2

_DISCORD = ("discord.com", "*.discord.com", "discordapp.com", "*.discordapp.com")


class Site:
    def __init__(
        self, core: Core, verbs: Verbs, links: LinkStore, activity: Activity | None, url: str
    ) -> None:
        self._core, self._verbs, self._links, self._activity = core, verbs, links, activity
        self._url, self.ready = URL(url), False
        self._open: dict[web.WebSocketResponse, asyncio.Transport] = {}
        self._by_address = Counter[str]()
        self._opened = Allowance(NEW_SOCKETS_AN_ADDRESS, 60, core.clock.now)
        self.app = web.Application()
        self.app.router.add_get("/{path:.*}", self._get)
        self.app.on_response_prepare.append(self._guard)
        self.app.on_shutdown.append(self._hang_up)

    async def _get(self, request: web.Request) -> web.StreamResponse:
        # A proxy may pass on the path of the public address, or take it off.
        if request.path + "/" == self._url.path:
            raise web.HTTPFound(self._url)
        path = request.path.removeprefix(self._url.path).lstrip("/") or "index.html"
        if path == "socket":
            return await self._socket(request)
        if path == "site.json":
            client_id = self._activity and self._core.client.application_id
            return web.json_response(
                {"languages": list(LANGUAGES), "clientId": client_id and str(client_id)}
            )
        if path in assets.sources():
            return _file(request, assets.asset(path))
        if "text/html" in request.headers.get("Accept", ""):  # The page says how to get a link.
            raise web.HTTPFound(self._url)
        raise web.HTTPNotFound

    async def _guard(self, _: web.Request, response: web.StreamResponse) -> None:
        socket = self._url.with_scheme("wss" if self._url.scheme == "https" else "ws").origin()
        framers = ["'self'", *(f"https://{host}" for host in _DISCORD)]
        policy = {
            "default-src": ["'none'"],
            **{kind: ["'self'"] for kind in ("script-src", "style-src", "img-src")},
            "connect-src": ["'self'", str(socket)],
            "base-uri": ["'none'"],
            "form-action": ["'none'"],
            "frame-ancestors": framers if self._activity else ["'none'"],
        }
        rules = (" ".join([kind, *sources]) for kind, sources in policy.items())
        response.headers["Content-Security-Policy"] = "; ".join(rules)
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault("Cache-Control", "no-cache")

    def _is_ours(self, origin: str | None) -> bool:
        inside_discord = f"https://{self._core.client.application_id}.discordsays.com"
        return origin == str(self._url.origin()) or bool(
            self._activity and origin == inside_discord
        )

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if not self._is_ours(request.headers.get("Origin")):
            raise web.HTTPForbidden
        if not self.ready or request.transport is None:
            raise web.HTTPServiceUnavailable
        address, transport = _address(request), request.transport
        crowded = self._by_address[address] >= SOCKETS_AN_ADDRESS or len(self._open) >= SOCKETS
        if crowded or self._opened.spent(hash(address)):
            raise web.HTTPTooManyRequests
        self._opened.use(hash(address))
        socket = web.WebSocketResponse(
            compress=False,
            heartbeat=HEARTBEAT,
            max_msg_size=LONGEST_MESSAGE,
            timeout=CLOSING_SECONDS,
        )
        self._open[socket] = transport
        self._by_address[address] += 1
        try:
            await socket.prepare(request)
            outbox = Outbox(socket, transport, self._core.clock.tasks)
            core, verbs, links = self._core, self._verbs, self._links
            await Connection(core, verbs, links, self._activity, socket, outbox).serve(address)
            await outbox.finish(CLOSING_SECONDS)
        finally:
            del self._open[socket]
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
        return socket

    async def _hang_up(self, _: web.Application) -> None:
        self.ready = False
        for transport in self._open.values():
            transport.abort()


def _file(request: web.Request, asset: assets.Asset) -> web.Response:
    headers = {"ETag": asset.etag, "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == asset.etag:
        return web.Response(status=304, headers=headers)
    body = asset.plain
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = asset.compressed, "gzip"
    return web.Response(
        body=body, headers=headers, content_type=asset.content_type, charset="utf-8"
    )


def _address(request: web.Request) -> str:
    """Only a proxy on the host's own network is believed about whom it speaks for."""
    try:
        address = ipaddress.ip_address(request.remote or "")
        if address.is_private and (given := request.headers.get("X-Forwarded-For")):
            address = ipaddress.ip_address(given.rpartition(",")[2].strip())
    except ValueError:
        return request.remote or ""
    if isinstance(address, ipaddress.IPv6Address):  # One household has a whole network of these.
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)
