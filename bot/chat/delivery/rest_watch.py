"""Noticing when Discord's REST API is down while its gateway is not."""

import contextlib
import logging

import aiohttp
import discord

from bot.chat.faults import Undelivered, bounded_call
from bot.tables.clock import Clock
from bot.tables.outages import REST, Outages

log = logging.getLogger(__name__)

FAILURES = 2
"""In a row, over all calls."""
PROBE_SECONDS = 10.0


class RestWatch:
    """Sees every response, the library's own retries included, and so knows at once."""

    def __init__(
        self, trace: aiohttp.TraceConfig, client: discord.Client, clock: Clock, outages: Outages
    ) -> None:
        self._client, self._clock, self._outages = client, clock, outages
        self._failures, self._first_failure, self._probing = 0, 0.0, False
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._unanswered)

    async def _answered(
        self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams
    ) -> None:
        status = call.response.status
        if status == 101:  # The gateway's handshake says nothing of the API.
            return
        # A 429 that Discord itself did not send is Cloudflare's ban.
        if status >= 500 or (status == 429 and "Via" not in call.response.headers):
            self._failed()
        else:
            self._worked()

    async def _unanswered(
        self, _session: object, _context: object, call: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if call.url.scheme.startswith("http") and "Upgrade" not in call.headers:
            self._failed()

    def _failed(self) -> None:
        self._failures += 1
        if self._failures == 1:
            self._first_failure = self._clock.now()
        if self._failures == FAILURES:
            log.warning("Discord's API is not answering. Clocks are paused until it does.")
        # Each time, since the end of the outage before may be handled after this one has begun.
        if self._failures >= FAILURES:
            self._outages.down(REST, since=self._first_failure)
            self._probe_later()

    def _worked(self) -> None:
        if self._failures >= FAILURES:
            log.info("Discord's API is answering again.")
            self._clock.tasks.spawn(self._outages.up(REST))
        self._failures = 0

    def _probe_later(self) -> None:
        # With the clocks paused, there may be no other call to find out by.
        if not self._probing:
            self._probing = True
            self._clock.after(PROBE_SECONDS, lambda: self._clock.tasks.spawn(self._probe()))

    async def _probe(self) -> None:
        if self._failures >= FAILURES:
            with contextlib.suppress(Undelivered):
                async with bounded_call():
                    await self._client.application_info()
        self._probing = False
        if self._failures >= FAILURES:
            self._probe_later()
