"""Ranks moves by playing each of them out on the same guessed deals."""

import random
import time
from itertools import islice

from bot.ai.bits import PLAIN, each
from bot.ai.deals import deals
from bot.ai.habits import counting, thrifty
from bot.ai.position import Position, Step
from bot.ai.prospects import Prospects
from bot.engine import PlayerView

DEALS = 30
STEPS = 5000
"""No further deal is begun once this many moves have been played out."""
LONGEST = 300
"""A playout of more moves than this is going in circles, and counts as a draw."""
LATE_STOCK = 2
"""From here on, playouts run to the end of the game rather than of the bout."""
STRAY_LEADS = 0.3
"""How often an endgame lead is any plain card, so that no plan rests on one fixed line."""
COUNTERS = 4
"""The others count cards in one playout of this many."""


def rank_steps(view: PlayerView, steps: list[Step], rng: random.Random, until: float) -> list[Step]:
    """The steps, best first. Stops early if this thread's CPU clock passes `until`."""
    prospects = Prospects(view)
    totals = dict.fromkeys(steps, 0.0)
    played = 0
    for number, deal in enumerate(islice(deals(view, rng), DEALS)):
        # Each move meets the same luck as well as the same cards.
        luck = [rng.random() for _ in range(16)]
        for step in steps:
            now = deal.dealt(deal.hands, deal.stock)
            now.play(*step)
            if view.stock > LATE_STOCK:
                played += _finish_bout(now)
                if now.stock:
                    totals[step] += prospects.of(now)
                    continue
            played += _finish_game(now, view.seat, luck, others_count=number % COUNTERS == 1)
            totals[step] += now.score(view.seat)
        if played >= STEPS or time.thread_time() > until:
            break
    return sorted(steps, key=lambda step: -totals[step])


def _finish_bout(now: Position) -> int:
    played = 1
    while now.table and not now.over:
        now.play(*thrifty(now))
        played += 1
    return played


def _finish_game(now: Position, seat: int, luck: list[float], *, others_count: bool) -> int:
    """Play until the seat's fate is known, and say how many moves that took."""
    leads = 0
    for played in range(LONGEST):
        if now.over or seat not in now.playing:
            return played
        if now.stock:
            now.play(*thrifty(now))
            continue
        if not now.table:
            leads += 1
            roll, plain = luck[leads % len(luck)], now.hands[now.turn] & PLAIN
            if roll < STRAY_LEADS and plain:
                cards = list(each(plain))
                now.play("attack", cards[int(roll / STRAY_LEADS * len(cards))])
                continue
        now.play(*(counting(now) if others_count or now.turn == seat else thrifty(now)))
    return LONGEST
