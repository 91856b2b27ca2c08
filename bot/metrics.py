"""What the bot measures about itself. Counting is always on; serving it is the host's choice."""

import asyncio
import math
import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()

TABLES = Gauge("durak_tables", "Open tables.", ["mode", "phase"], registry=REGISTRY)
ANSWER_SECONDS = Histogram(
    "durak_answer_seconds",
    "From a tap or command to its first answer. Discord allows 3 seconds.",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5),
    registry=REGISTRY,
)
LOOP_LAG = Gauge("durak_loop_lag_seconds", "How late timers fire, smoothed.", registry=REGISTRY)
DISCORD_ERRORS = Counter(
    "durak_discord_errors", "Calls to Discord that failed.", ["fault"], registry=REGISTRY
)
FALLBACKS = Counter(
    "durak_computer_fallbacks",
    "Moves that `normal` chose for a stronger level.",
    ["level", "reason"],
    registry=REGISTRY,
)

TICK = 0.1
SMOOTHING = 2.0
"""Seconds in which an old reading loses about two thirds of its weight."""


class LoopLag:
    """How long work that is ready waits for the event loop."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """Smoothed, so that one slow moment is not taken for overload. 0 unless started."""
        self._timer: asyncio.Handle | None = None

    def start(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(TICK, self._tick, time.monotonic())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.seconds = 0.0

    def _tick(self, set_at: float) -> None:
        elapsed = time.monotonic() - set_at
        # Weighted by time, because a lagging loop gives fewer readings.
        weight = 1 - math.exp(-elapsed / SMOOTHING)
        self.seconds += weight * (max(0.0, elapsed - TICK) - self.seconds)
        self.start()
