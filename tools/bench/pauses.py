"""How long a duel with a computer keeps its person waiting."""

import random
from dataclasses import replace
from statistics import mean

from bot.ai import choose_move
from bot.engine import DONE, Rules
from bot.records.games import Turn
from bot.tables import dealing, playing, timing
from bot.tables.modes.solo import Solo
from bot.tables.seat import Seat
from bot.tables.table import Table
from tests.shuffling import Seeded

GAMES = 300


def _pauses(seed, quick):
    """The person plays as `normal` does, and at once."""
    rng = random.Random(seed)
    seats = (Seat("Ann", 10, quick_pace=quick), Seat("Fox", level="normal"))
    table, waited = dealing.deal(Table("t", Solo(), 10, Rules(), seats, 0), Seeded(seed)), 0.0
    while table.phase == "playing":
        (seat,) = table.game.waiting_for
        alarm = timing.next_alarm(replace(table, since=0), timing.Pace(), {1 - seat})
        waited += alarm.due if alarm.what in ("computer", "done") else 0
        move = choose_move(table.game.view(seat), "normal", rng) or DONE
        table = playing.move(table, Turn(seat, move), 0)
    return waited


async def pauses(options):
    for quick in (False, True):
        times = sorted(_pauses(seed, quick) for seed in range(GAMES))
        print(
            f"  {'quicker' if quick else 'default'} pace: {mean(times):.1f} s a duel on average,"
            f" {times[GAMES * 9 // 10]:.1f} s at the 90th percentile"
        )
