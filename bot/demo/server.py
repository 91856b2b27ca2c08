"""The page, its pictures and its socket, on loopback only."""

import contextlib
import os
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE

from bot.demo.community import Community
from bot.demo.tab import serve_tab
from bot.process.exits import Exit, Failure

PAGE = Path(__file__).with_name("page")
LOOPBACK = "127.0.0.1"

# Not `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


@contextlib.asynccontextmanager
async def serving(community: Community, port: int) -> AsyncIterator[str]:
    """Yields the page's address."""
    runner = web.AppRunner(Site(community).app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, LOOPBACK, port).start()
        except (OSError, OverflowError) as error:
            code = getattr(error, "errno", None)
            why = os.strerror(code) if code else "a port is a number from 0 to 65535"
            raise Failure(Exit.SETTINGS, f"Cannot open the demo on port {port}: {why}.") from None
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


class Site:
    def __init__(self, community: Community) -> None:
        self._community = community
        self._files = {path.name: path for path in PAGE.iterdir() if path.suffix in _TYPES}
        self._sockets: set[web.WebSocketResponse] = set()
        self.app = web.Application(middlewares=[_only_our_page])
        self.app.on_shutdown.append(self._hang_up)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get(r"/emojis/{id:[0-9]{1,20}}", self._emoji)
        self.app.router.add_get("/attachments/{rest:.+}", self._attachment)
        self.app.router.add_get("/{name:[^/]*}", self._file)

    async def _file(self, request: web.Request) -> web.Response:
        if (path := self._files.get(request.match_info["name"] or "index.html")) is None:
            raise web.HTTPNotFound
        return web.Response(
            text=path.read_text("utf-8"),
            content_type=_TYPES[path.suffix],
            headers={"Cache-Control": "no-cache"},
        )

    async def _emoji(self, request: web.Request) -> web.Response:
        return _upload(self._community.simulator.emoji_pictures.get(int(request.match_info["id"])))

    async def _attachment(self, request: web.Request) -> web.Response:
        return _upload(self._community.simulator.cdn.get(CDN_BASE + request.path))

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await serve_tab(self._community, socket)
        finally:
            self._sockets.remove(socket)
        return socket

    async def _hang_up(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)


@web.middleware
async def _only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that the visitor has open can aim at loopback, even under a name of its own."""
    host = request.headers.get("Host", "")
    own = f"http://{host}"
    local = host.partition(":")[0] in (LOOPBACK, "localhost")
    if not local or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The demo answers only its own page.")
    response = await handler(request)
    if not response.prepared:
        response.headers["Content-Security-Policy"] = _POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
    return response


def _upload(content: bytes | None) -> web.Response:
    if content is None:
        raise web.HTTPNotFound
    kind = "image/png" if content.startswith(b"\x89PNG") else "application/octet-stream"
    return web.Response(body=content, content_type=kind, headers={"Cache-Control": "max-age=86400"})
