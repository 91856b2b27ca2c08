"""When an event loop was stalled, from the gaps between its beats.

As a program it is the bot, writing its own loop's beats to the file in $PULSE.
"""

import asyncio
import bisect
import contextlib
import itertools
import os
import sys
import time
from pathlib import Path

from bot import event_loop
from tests.process import launcher

BEAT = 0.05
OVERLOADED = 0.5
"""Seconds lost, out of the three for an answer, from which a loop counts as overloaded."""


class Pulse:
    def __init__(self, beats=()):
        self.beats = list(beats)  # by `time.monotonic`, which all processes share

    @classmethod
    def read(cls, path):
        return cls(map(float, path.read_text().split()))

    def lost(self, begin, end):
        """For how many seconds of this span a beat was overdue."""
        inside = self.beats[bisect.bisect(self.beats, begin) : bisect.bisect(self.beats, end)]
        return sum(max(0, b - a - BEAT) for a, b in itertools.pairwise([begin, *inside, end]))

    def overloaded_seconds(self):
        starts = range(int(self.beats[0]) + 1, int(self.beats[-1]) - 3, 3)
        return sum(3 for start in starts if self.lost(start, start + 3) >= OVERLOADED)


async def beat(note):
    while True:
        note(time.monotonic())
        await asyncio.sleep(BEAT)


def with_pulse(process, path):
    """The launcher's arguments for BotProcess, changed so that the bot's beats go to `path`."""
    return {"command": (sys.executable, "-m", __name__), "env": process["env"] | {"PULSE": path}}


def main():
    run = event_loop.run

    async def beside(work, file):
        def note(now):
            file.write(b"%.3f\n" % now)
            with contextlib.suppress(OSError):  # On a full disk it stays in the buffer.
                file.flush()

        beating = asyncio.create_task(beat(note))
        try:
            return await work
        finally:
            beating.cancel()

    with Path(os.environ["PULSE"]).open("ab") as file:
        event_loop.run = lambda work: run(beside(work, file))
        return launcher.main()


if __name__ == "__main__":
    sys.exit(main())
