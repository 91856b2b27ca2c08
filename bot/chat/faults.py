"""The ways in which a call to Discord fails, sorted by what can be done about each."""

import asyncio
import contextlib
import logging
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any

import aiohttp
import discord

from bot import metrics

log = logging.getLogger(__name__)

GIVE_UP = 30
"""Seconds for one call, the library's own retries included."""
DMS_TOO_FAST = 40003


class Fault(Enum):
    DEAD_TOKEN = auto()
    MESSAGE_GONE = auto()
    FROZEN = auto()
    """The message can no longer be edited, but a new one can be posted."""
    CHANNEL_GONE = auto()
    NO_ACCESS = auto()
    PASSING = auto()
    """Worth another try."""
    ANSWERED = auto()
    """Discord took an earlier try at this answer, and its receipt was lost."""
    UPLOAD = auto()
    """A file was blocked: too large, filtered, or over a limit on uploads."""
    AUTOMOD = auto()
    REJECTED = auto()


NOT_WITH_A_PICTURE = (Fault.NO_ACCESS, Fault.UPLOAD, Fault.AUTOMOD, Fault.REJECTED)
"""After these, the same message may well go through as text."""

_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.DEAD_TOKEN,
    10062: Fault.DEAD_TOKEN,
    20009: Fault.UPLOAD,
    30005: Fault.NO_ACCESS,
    30046: Fault.FROZEN,
    DMS_TOO_FAST: Fault.PASSING,
    40005: Fault.UPLOAD,
    40060: Fault.ANSWERED,
    40094: Fault.NO_ACCESS,
    50027: Fault.DEAD_TOKEN,
    50083: Fault.FROZEN,
    160005: Fault.CHANNEL_GONE,
    200000: Fault.AUTOMOD,
    400001: Fault.UPLOAD,
}
_BY_STATUS = {
    401: Fault.DEAD_TOKEN,
    403: Fault.NO_ACCESS,
    404: Fault.MESSAGE_GONE,
    413: Fault.UPLOAD,
}


class Undelivered(Exception):
    def __init__(self, fault: Fault, code: int = 0) -> None:
        super().__init__(fault.name)
        self.fault, self.code = fault, code


class bounded_call:
    """Raises Undelivered in place of the library's errors, whose text can hold a token.

    A call that hangs is given up, so that later edits can go. It is a class for the sake of speed.
    """

    def __init__(self, *, patient: bool = False) -> None:
        self._timeout = asyncio.timeout(None if patient else GIVE_UP)

    async def __aenter__(self) -> None:
        await self._timeout.__aenter__()

    async def __aexit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        try:
            await self._timeout.__aexit__(kind, error, traceback)
        except TimeoutError as late:
            error = late
        if isinstance(error, discord.HTTPException):
            raise _counted(_fault_of(error), error.code or error.status) from None
        if isinstance(error, aiohttp.ClientError | OSError):
            raise _counted(Fault.PASSING) from None


def _fault_of(error: discord.HTTPException) -> Fault:
    if fault := _BY_CODE.get(error.code) or _BY_STATUS.get(error.status):
        return fault
    if error.status == 429 or error.status >= 500:
        return Fault.PASSING
    log.error("Discord rejected a message: %s (code %s)", error.text, error.code)
    return Fault.REJECTED


def _counted(fault: Fault, code: int = 0) -> Undelivered:
    metrics.DISCORD_ERRORS.labels(fault.name.lower()).inc()
    return Undelivered(fault, code)


@contextlib.contextmanager
def unless_passing() -> Iterator[None]:
    """Ignores a fault that another try would not mend."""
    try:
        yield
    except Undelivered as failure:
        if failure.fault is Fault.PASSING:
            raise
