"""How the days' deals turn out: `python -m tests.features.daily.measure [DAYS]`."""

import asyncio
import random
import statistics
import sys
import time
from collections import Counter

from bot.ai import choose_move
from bot.features.daily import deals
from bot.records.deals import Shuffler


async def choose(view, level, seed):
    return choose_move(view, level, random.Random(seed))


async def main(days):
    seconds, wins = [], Counter()
    for day in range(days):
        began = time.process_time()
        trial = await deals.search(day, Shuffler(), choose)
        seconds.append(time.process_time() - began)
        # Afresh, with none of the search's replies.
        again = deals.Trial(trial.deal, choose)
        won = {level: await again.play(level) > 0 for level in ("easy", "normal", "expert")}
        won["normal or expert"] = won["normal"] or won["expert"]
        won["a cheap style"] = any([await again.play(style) >= 0 for style in deals.CHEAP_STYLES])
        wins.update(won)
    print(f"Days of {days} won by:", ", ".join(f"{who} {int(n)}" for who, n in wins.items()))
    print(f"CPU to find one: median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 30))
