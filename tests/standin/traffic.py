"""What happens to a request whatever it asks for: latency, rate limits and injected faults."""

import asyncio
import math
import random
import re
import time
from dataclasses import dataclass

# (requests, seconds). A channel's and a token's are reported figures, not documented ones.
LIMITS = {"global": (50, 1.0), "send": (5, 5.0), "edit": (5, 5.0), "token": (5, 2.0)}


class TooFast(Exception):
    """A 429."""

    def __init__(self, retry_after, headers=(), scope="user"):
        self.body = {
            "message": "You are being rate limited.",
            "retry_after": retry_after,
            "global": scope == "global",
        }
        self.headers = {
            **dict(headers),
            "Retry-After": str(math.ceil(retry_after)),
            "X-RateLimit-Scope": scope,
            "Via": "1.1 google",  # without it discord.py takes a 429 for a Cloudflare ban
        }
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"


@dataclass(eq=False)
class Fault:
    status: int | None = None
    delay: float = 0.0
    count: float = math.inf
    rate: float = 1.0
    path: str = ""
    uploads: bool = False
    kind: str | None = None
    after: bool = False
    retry_after: float = 0.05
    scope: str = "shared"
    body: dict | None = None
    gate: asyncio.Event | None = None
    hits: int = 0

    def stop(self):
        self.count = 0

    def release(self):
        """Let the requests that `Discord.hold` has caught go on, and catch no more."""
        self.stop()
        self.gate.set()


class Traffic:
    def __init__(self, discord, seed):
        self.discord = discord
        self.limits = dict(LIMITS)
        self.faults = []
        # Apart, so that switching latency on does not change which requests fail.
        self._delays, self._luck = random.Random(seed), random.Random(f"faults {seed}")
        self._windows = {}
        self._sweep_at = 0.0

    def one_way(self):
        latency = self.discord.latency
        return self._delays.uniform(*latency) / 2 if latency else 0.0

    def fault(self, kind, request):
        """The injected fault that strikes this request, if any."""
        if not self.faults:
            return None
        self.faults = [fault for fault in self.faults if fault.hits < fault.count]
        for fault in self.faults:
            if (
                fault.kind in (None, kind)
                and re.search(fault.path, f"{request.method} {request.path}")
                and (not fault.uploads or request.content_type.startswith("multipart"))
                and self._luck.random() < fault.rate
            ):
                fault.hits += 1
                return fault
        return None

    def spend(self, bucket, key=None):
        """Count a request against a limit. Gives the headers to send, or raises TooFast."""
        now = time.monotonic()
        if now > self._sweep_at:
            self._windows = {k: w for k, w in self._windows.items() if w[1] > now}
            self._sweep_at = now + 10
        limit, seconds = self.limits[bucket]
        used, ends = self._windows.get((bucket, key), (0, 0.0))
        if ends <= now:
            used, ends = 0, now + seconds
        self._windows[bucket, key] = used + 1, ends
        left = math.ceil((ends - now) * 1000) / 1000
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(limit),
            "X-RateLimit-Remaining": str(max(0, limit - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left:.3f}",
        }
        if used >= limit:
            raise TooFast(left, scope="global") if bucket == "global" else TooFast(left, headers)
        return headers
