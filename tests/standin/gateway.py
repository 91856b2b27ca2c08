"""The gateway: one session at a time on each shard, plain JSON text frames."""

import asyncio
import contextlib
import time
from collections import deque

import orjson
from aiohttp import WSMsgType, web

from .wire import snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYED = 2000  # events; a client further behind has to identify again


class _Link:
    """A socket behind a queue, so that plain functions can send and the order holds."""

    def __init__(self, socket, traffic, shard):
        self.socket, self._traffic, self.shard = socket, traffic, shard
        self._queue = asyncio.Queue()
        self.writer = asyncio.create_task(self._write())
        self.closed_by_us = self.dead = False

    def send(self, frame):
        if self.dead and not isinstance(frame, int):
            return
        self._queue.put_nowait((time.monotonic() + self._traffic.one_way(), frame))

    def say(self, op, data=None):
        self.send(orjson.dumps({"op": op, "d": data, "s": None, "t": None}))

    def close(self, code):
        self.closed_by_us = True
        self.send(code)

    async def _write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                due, frame = await self._queue.get()
                if (wait := due - time.monotonic()) > 0:
                    await asyncio.sleep(wait)
                if isinstance(frame, int):
                    await self.socket.close(code=frame)
                    return
                await self.socket.send_frame(frame, WSMsgType.TEXT)


class Gateway:
    def __init__(self, discord, number=0):
        self.discord, self.number = discord, number
        self.identifies = self.resumes = self.heartbeats = 0
        self.blocked = False  # as by a firewall that lets no WebSocket through
        self.arrivals = []  # (when a client came, whether it was sent what it had missed)
        self.kept_waiting = 0  # callers that an outage has left hanging
        self.heartbeat_interval = 41.25
        self._link = self._session = None
        self._sequence = 0
        self._recent = deque(maxlen=REPLAYED)
        self._up = asyncio.Event()
        self._up.set()

    @property
    def connected(self):
        return self._link is not None

    def dispatch(self, event, payload):
        """Send an event or keep it for a resume. True if a client is there now."""
        if self._session:
            self._sequence += 1
            frame = orjson.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": payload})
            self._recent.append(frame)
            if self._link:
                self._link.send(frame)
        return self.connected

    def drop(self, *, resumable=True, stay_down=False):
        if stay_down:
            self._up.clear()
        if not resumable:
            self._session = None
        self._attach(None)

    def die_silently(self):
        """The socket stays open and carries nothing. Reconnecting hangs until `restore`."""
        self._up.clear()
        self._link.dead = True

    def close(self, code):
        self._link.close(code)

    def restore(self):
        self._up.set()

    async def serve(self, request):
        if self.blocked:
            return web.Response(status=403)
        # An outage leaves callers hanging. Refusing them would start discord.py's random back-off.
        self.kept_waiting += not self._up.is_set()
        await self._up.wait()
        socket = web.WebSocketResponse(compress=False, timeout=1)
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=503)
        link = _Link(socket, self.discord.traffic, self)
        link.say(HELLO, {"heartbeat_interval": self.heartbeat_interval * 1000})
        goodbye = False
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                self._receive(link, orjson.loads(frame.data))
            goodbye = frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001)
            if link.closed_by_us:
                await link.writer
        finally:
            link.writer.cancel()
            if link.shard._link is link:
                link.shard._link = None
                if goodbye:
                    link.shard._session = None
        return socket

    def _receive(self, link, frame):
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            link.shard.heartbeats += 1
            link.say(ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self.discord.token:
            link.close(4004)
        elif op == IDENTIFY:
            link.shard = self.discord.gateways[data.get("shard", [0])[0]]
            link.shard._identify(link, data)
        elif op == RESUME:
            self._resume(link, data)

    def _attach(self, link):
        if self._link and self._link is not link:
            self._link.close(4000)
        self._link = link

    def _identify(self, link, data):
        self._attach(link)
        self._session, self._sequence = str(snowflake()), 0
        self._recent.clear()
        self.identifies += 1
        self.arrivals.append((time.monotonic(), False))
        application = self.discord.application
        guilds = [guild for guild in self.discord.guilds if guild.has_bot]
        guilds = [guild for guild in guilds if self.discord.gateway_of(guild) is self]
        ready = {
            "v": 10,
            "user": application.user,
            "application": {"id": str(application.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": self.discord.gateway_url + f"/{self.number}" * (self.number > 0),
            "shard": data.get("shard", [0, 1]),
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, link, data):
        missed = self._sequence - (data["seq"] or 0)
        if not self._session or data["session_id"] != self._session or missed > len(self._recent):
            link.say(INVALID_SESSION, False)
            return
        self._attach(link)
        self.resumes += 1
        self.arrivals.append((time.monotonic(), True))
        for back in range(missed, 0, -1):
            link.send(self._recent[-back])
        self.dispatch("RESUMED", {})
