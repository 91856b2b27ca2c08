"""Reaching Discord through the proxy that the usual variables name."""

import contextlib
import ipaddress
import re
import ssl
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import aiohttp
import aiohttp_socks
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnector, ProxyType
from yarl import URL

from bot.process.config import Settings
from bot.process.exits import BadSettings

_KINDS = {
    "http": (ProxyType.HTTP, 80),
    "https": (ProxyType.HTTP, 443),
    "socks": (ProxyType.SOCKS5, 1080),
    "socks5": (ProxyType.SOCKS5, 1080),
    "socks5h": (ProxyType.SOCKS5, 1080),
    "socks4": (ProxyType.SOCKS4, 1080),
    "socks4a": (ProxyType.SOCKS4, 1080),
}
# Not a URL parser, which would misread a password that holds an unescaped @, # or /.
_ADDRESS = re.compile(
    r"(?:(?P<scheme>\w+)://)?(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|\[[0-9a-fA-F:.]+\])(?::(?P<port>[0-9]{1,5}))?/?"
)


class ProxyFailure(aiohttp.ClientConnectionError):
    """A kind of lost connection, so that everything retries it. Its text holds no password."""


@dataclass(frozen=True)
class Proxy:
    variable: str
    scheme: str
    host: str
    port: int
    user: str = field(repr=False)
    password: str = field(repr=False)

    def __str__(self) -> str:
        return f"{self.scheme}://{self.host}:{self.port} ({self.variable})"


def proxy_for(url: URL, settings: Settings) -> Proxy | None:
    """Raises BadSettings. A variable that this address has no use for is never judged."""
    if _is_exempt(url, settings.no_proxy):
        return None
    for name in ("https_proxy" if url.scheme in ("https", "wss") else "http_proxy", "all_proxy"):
        if written := getattr(settings, name):
            return _parse(name.upper(), written.get_secret_value())
    return None


def any_is_set(settings: Settings) -> bool:
    return bool(settings.https_proxy or settings.http_proxy or settings.all_proxy)


class RoutingConnector(aiohttp.TCPConnector):
    """Tunnels each connection through its address's proxy, or else makes it directly.

    discord.py has one session for the gateway, REST and tokens, so none can go round it.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__(limit=0)
        self._settings = settings
        self._tunnels: dict[Proxy, ProxyConnector] = {}

    async def connect(self, req: aiohttp.ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        try:
            proxy = proxy_for(req.url, self._settings)
        except BadSettings as error:
            raise ProxyFailure(str(error)) from None
        if proxy is None:
            return await super().connect(req, *args, **kwargs)
        if proxy not in self._tunnels:
            self._tunnels[proxy] = _tunnel(proxy)
        try:
            return await self._tunnels[proxy].connect(req, *args, **kwargs)
        except Exception as error:  # Whatever answers there can make the library raise anything.
            raise ProxyFailure(f"the proxy {proxy} {_trouble(error)}") from None

    async def close(self, **options: Any) -> None:
        for tunnel in self._tunnels.values():
            await tunnel.close(**options)
        await super().close(**options)


def _parse(variable: str, written: str) -> Proxy:
    match = _ADDRESS.fullmatch(written)
    scheme = (match["scheme"] or "http").lower() if match else ""
    if not match or scheme not in _KINDS or not 0 < int(match["port"] or 1) < 2**16:
        raise BadSettings(
            f"{variable} is not usable: write it as http://host:port or"
            " socks5://user:password@host:port. It may also start with https or socks4."
        )
    port = int(match["port"] or _KINDS[scheme][1])
    user, password = unquote(match["user"] or ""), unquote(match["password"] or "")
    return Proxy(variable, scheme, match["host"], port, user, password)


def _is_exempt(url: URL, no_proxy: str) -> bool:
    host = (url.host or "").lower()
    for entry in re.findall(r"[^,;\s]+", no_proxy.lower()):
        name = entry.removesuffix(f":{url.port}").lstrip("*.").strip("[]")
        if entry == "*" or host == name or host.endswith(f".{name}"):
            return True
        with contextlib.suppress(ValueError):
            if ipaddress.ip_address(host) in ipaddress.ip_network(name, strict=False):
                return True
    return False


def _tunnel(proxy: Proxy) -> ProxyConnector:
    return ProxyConnector(
        host=proxy.host.strip("[]"),
        port=proxy.port,
        proxy_type=_KINDS[proxy.scheme][0],
        username=proxy.user or None,
        password=proxy.password if proxy.user else None,
        # Where Discord is blocked, its names often are too. Plain SOCKS4 cannot carry a name.
        rdns=proxy.scheme != "socks4",
        proxy_ssl=ssl.create_default_context() if proxy.scheme == "https" else None,
        limit=0,
    )


def _trouble(error: Exception) -> str:
    """In our own words, since a proxy's could quote the password."""
    if isinstance(error, aiohttp_socks.ProxyConnectionError):
        return "cannot be reached"
    if isinstance(error, aiohttp_socks.ProxyTimeoutError | TimeoutError):
        return "did not answer in time"
    if isinstance(error, ssl.SSLError):
        return "gave a connection on which TLS failed"
    code = getattr(error, "error_code", None)
    if code in (401, 407) or "authentication" in str(error).lower():
        return "wants another user name or password"
    if code:
        return f"would not make the connection (its code {code})"
    return "hung up, or is another kind of proxy"
