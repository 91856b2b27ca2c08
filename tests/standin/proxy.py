"""A small HTTP, SOCKS4 and SOCKS5 proxy on loopback, which leads only to one stand-in."""

import asyncio
import base64
import contextlib
import socket
from urllib.parse import quote, urlsplit


class Proxy:
    """`asked` lists the hosts asked for. Whatever the name, the tunnel ends at the stand-in."""

    def __init__(self, discord, scheme="http", *, user="", password="", tls=None):
        self.scheme, self.user, self.password, self._tls = scheme, user, password, tls
        self.asked, self.exits, self.refusing = [], set(), False
        self._target = urlsplit(discord.url).port
        self._tasks = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        who = f"{self.user}:{quote(self.password, safe='')}@" if self.user else ""
        self.url = f"{self.scheme}://{who}{self.address}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        await self.cut()

    async def cut(self):
        """Drop every tunnel."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        greet = {"socks4": self._socks4, "socks5": self._socks5}.get(self.scheme[:6], self._http)
        gone = (OSError, asyncio.IncompleteReadError, asyncio.CancelledError)
        with contextlib.closing(writer), contextlib.suppress(*gone):
            if not self.refusing and (host := await greet(reader, writer)):
                self.asked.append(host)
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
                self.exits.add(far_writer.get_extra_info("sockname")[1])
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))

    async def _http(self, reader, writer):
        if await reader.readexactly(1) != b"C":
            return None
        head = await reader.readuntil(b"\r\n\r\n")
        if self.user and base64.b64encode(f"{self.user}:{self.password}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return None
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return head.split()[1].decode().rpartition(":")[0]

    async def _socks4(self, reader, writer):
        address = (await reader.readexactly(8))[4:]
        await reader.readuntil(b"\0")
        named = address[:3] == bytes(3)
        host = (await reader.readuntil(b"\0"))[:-1].decode() if named else socket.inet_ntoa(address)
        writer.write(b"\0\x5a" + bytes(6))
        return host

    async def _socks5(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        if await reader.readexactly(1) != b"\5":
            return None
        method = 2 if self.user else 0
        if method not in await counted():
            writer.write(b"\5\xff")
            return None
        writer.write(bytes([5, method]))
        if self.user:
            await reader.readexactly(1)
            right = (await counted(), await counted()) == (
                self.user.encode(),
                self.password.encode(),
            )
            writer.write(bytes([1, not right]))
            if not right:
                return None
        named = (await reader.readexactly(4))[3] == 3
        host = (
            (await counted()).decode() if named else socket.inet_ntoa(await reader.readexactly(4))
        )
        await reader.readexactly(2)
        writer.write(b"\5\0\0\1" + bytes(6))
        return host


async def _pipe(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
