"""Logs that say what happened and never hold a token or a password."""

import logging
import re

import aiohttp
import discord

from bot.process.proxies import ProxyFailure

_PASSWORD_IN_URL = re.compile(r"(://[^/\s:@]*:)\S*@")
_TOKEN_IN_URL = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")
_NETWORK = (aiohttp.ClientError, OSError, discord.ConnectionClosed)


def cause(error: BaseException | None) -> str:
    """Not the error's own text, which may hold an address with a password."""
    if isinstance(error, aiohttp.ClientResponseError):
        return f"status {error.status}"
    return str(error) if isinstance(error, ProxyFailure) else type(error).__name__


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("discord") and isinstance(error, _NETWORK):
            # A dropped connection is weather, not a bug; its name is enough.
            record.exc_info = None
            record.msg, record.args = f"{record.getMessage()} ({cause(error)})", None
        text = _PASSWORD_IN_URL.sub(r"\1***@", super().format(record))
        return _TOKEN_IN_URL.sub(r"\1***", text).replace(self._token, "***")


def set_up(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    chosen = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(chosen, logging.WARNING), handlers=[handler], force=True)
    for ours in ("bot", "cogs", "db"):
        logging.getLogger(ours).setLevel(chosen)
    # At their debug level discord.py prints whole payloads and aiosqlite whole rows: hands too.
    logging.getLogger("discord").setLevel(logging.INFO if level == "debug" else logging.NOTSET)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # It warns that prefix commands need an intent; there are none.
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)
