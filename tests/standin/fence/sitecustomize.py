"""Python loads this into every BotProcess: it stays on loopback, and dies with its parent."""

import contextlib
import os
import socket
import threading
import time

_getaddrinfo = socket.getaddrinfo


def _loopback_only(host, *args, **kwargs):
    # discord.py falls back on Discord's own gateway whenever it cannot resume.
    if host not in (None, "127.0.0.1", "localhost"):
        raise socket.gaierror(socket.EAI_NONAME, f"tests stay on loopback: refused {host}")
    return _getaddrinfo(host, *args, **kwargs)


async def _loopback_only_in_a_loop(_loop, *args, **kwargs):
    return _loopback_only(*args, **kwargs)


def _die_with(parent):
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


socket.getaddrinfo = _loopback_only
with contextlib.suppress(ImportError):
    import uvloop

    # It looks names up by itself, not through `socket`.
    uvloop.Loop.getaddrinfo = _loopback_only_in_a_loop
threading.Thread(target=_die_with, args=(os.getppid(),), daemon=True).start()
