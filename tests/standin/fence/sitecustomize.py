"""Python loads this into every BotProcess: it stays on loopback, and dies with its parent."""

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


def _die_with(parent):
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


socket.getaddrinfo = _loopback_only
threading.Thread(target=_die_with, args=(os.getppid(),), daemon=True).start()
