"""The web table in tests: turning it on, getting a link, and a page that is only its WebSocket."""

import asyncio
import contextlib
import itertools
import socket

import aiohttp
import orjson
import pytest
from yarl import URL

from bot.features.web.service import WebService
from tests.soak.player import buttons

PATIENCE = 30
_numbers = itertools.count(1)


def needs(*features):
    """Any of them can be removed."""
    for name in features:
        pytest.importorskip(f"bot.features.{name}.setup")


def web_settings(**more):
    """As environment variables, on a port that is free now."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return {"DURAK_WEB_URL": f"http://127.0.0.1:{port}/", "DURAK_WEB_PORT": str(port), **more}


async def turn_on(rig, **more):
    """For the bot in this process. Gives the page's address."""
    (service,) = [each for each in rig.bot.core.services if isinstance(each, WebService)]
    given = {name.lower(): value for name, value in web_settings(**more).items()}
    await rig.resources.enter_async_context(service.running(given))
    return service.url


def link_on(message):
    return next((button.url for button in message.buttons if button.url), None)


async def open_table(person, hand):
    """Tap `Open table`, wherever it is, and give the link."""
    if not buttons(hand, "web"):
        await person.tap(hand, buttons(hand, "page")[-1])
        await person.discord.until(lambda: buttons(hand, "web"), PATIENCE)
    before = link_on(hand)
    await person.tap(hand, buttons(hand, "web")[0])
    return await person.discord.until(lambda: link_on(hand) != before and link_on(hand), PATIENCE)


def choice(frame):
    """A move from those listed. Cards come before Take and Done, so that games end."""
    return next((move["move"] for move in frame.get("moves", ())), None)


def move_request(frame, move):
    seen = sum(card is not None for pair in frame["scene"]["table"] for card in pair)
    where = {key: frame[key] for key in ("table", "game", "bout", "step")}
    return {"type": "move", "id": next(_numbers), "move": move, "seen": seen, **where}


def controls(parts):
    """By label."""
    return {c["label"]: c for part in parts or () if isinstance(part, list) for c in part}


def text_of(parts):
    return "\n".join(part for part in parts or () if isinstance(part, str))


class Page:
    """It keeps every frame that it is sent."""

    def __init__(self, session, link):
        self.session, self.url = session, URL(link)
        self.frames, self.now, self.closed = [], None, False
        self.on_frame = lambda frame: None
        self._news, self._reader = asyncio.Event(), None

    async def connect(self, headers=None, **hello):
        table, _, secret = self.url.fragment.partition(".")
        self.socket = await self.session.ws_connect(
            self.url.with_fragment(None) / "socket", origin=str(self.url.origin()), headers=headers
        )
        self.now, self.closed = None, False
        await self.send({"type": "hello", "table": table or None, "link": secret or None, **hello})
        self._reader = asyncio.create_task(self._read())
        await self.until(lambda: self.now or self.closed)
        return self

    async def close(self):
        if self._reader:
            await self.socket.close()
            await self._reader

    @property
    def hand(self):
        return self.now["scene"]["hands"][self.now["me"]]

    @property
    def farewell(self):
        return next((f["text"] for f in reversed(self.frames) if f["type"] == "closed"), None)

    async def until(self, predicate):
        async with asyncio.timeout(PATIENCE):
            while not (found := predicate()):
                await self._news.wait()
        return found

    async def send(self, request):
        await self.socket.send_str(orjson.dumps(request).decode())

    async def ask(self, request):
        """Gives the answer, or None if the connection ends first."""
        first = len(self.frames)
        await self.send(request)

        def answer():
            return next((f for f in self.frames[first:] if f.get("id") == request["id"]), None)

        await self.until(lambda: answer() or self.closed)
        return answer()

    def play(self, move):
        return self.ask(move_request(self.now, move))

    def press(self, button):
        """A control from a frame, or its id."""
        button = button if isinstance(button, str) else button["id"]
        return self.ask({"type": "press", "id": next(_numbers), "button": button})

    def verb(self, verb, *values):
        return self.press(":".join(map(str, ["d1", verb, self.now["table"], *values])))

    async def ping(self, visible=True):
        """Once it is answered, every earlier frame has come."""
        first = len(self.frames)
        await self.send({"type": "ping", "visible": visible})
        await self.until(lambda: self.closed or any("time" in f for f in self.frames[first:]))

    async def play_out(self):
        while await self.until(lambda: self.now.get("sheet") or choice(self.now)):
            if "sheet" in self.now:
                return
            await self.play(choice(self.now))

    async def _read(self):
        with contextlib.suppress(aiohttp.ClientError):
            async for message in self.socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self.frames.append(frame := orjson.loads(message.data))
                    self.now = frame.get("now", self.now)
                    self.on_frame(frame)
                    self._tell()
        self.closed = True
        self._tell()

    def _tell(self):
        self._news.set()
        self._news = asyncio.Event()
