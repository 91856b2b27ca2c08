"""Monte Carlo search: samples the hidden cards, and plays each move out on the same samples."""

import random
import time
from collections.abc import Iterator
from itertools import islice

from bot.ai.bitsets import BIT, PLAIN, each, pack
from bot.ai.card_counting import unseen
from bot.ai.evaluation import Anchors, Evaluator
from bot.ai.position import Position, Step
from bot.ai.rollout_policy import cheapest_step, counting_step
from bot.engine import PlayerView

MAX_DEALS = 30
MAX_STEPS = 5000
"""No further deal is begun once this many moves have been played out."""
MAX_ROLLOUT = 300
"""A rollout of more moves than this is taken to be repeating, and counts as a draw."""
LATE_STOCK = 2
"""With a stock this small, rollouts run to the end of the game rather than of the bout."""
RANDOM_LEAD_RATE = 0.3
"""How often an endgame lead is a random plain card, so that rollouts try more than one line."""
COUNTING_PERIOD = 4
"""The other seats count cards in one deal out of this many."""


def sample_deals(view: PlayerView, rng: random.Random) -> Iterator[Position]:
    """Random guesses at the hidden cards, without end. Each fits all that the seat has seen."""
    trump = view.trump.suit
    hidden = [BIT[trump][card] for card in unseen(view)]
    known = [pack(cards, trump) for cards in view.known]
    known[view.seat] = pack(view.hand, trump)
    missing = [size - hand.bit_count() for size, hand in zip(view.hand_sizes, known, strict=True)]
    bottom = [BIT[trump][view.trump]] if view.stock else []
    table = Position(view, known, [])
    while True:
        rng.shuffle(hidden)
        hands, dealt = [], 0
        for hand, count in zip(known, missing, strict=True):
            hands.append(hand + sum(hidden[dealt : dealt + count]))
            dealt += count
        yield table.copy_with(hands, bottom + hidden[dealt:])


def rank_steps(
    view: PlayerView,
    steps: list[Step],
    rng: random.Random,
    deadline: float,
    weights: Anchors | None = None,
) -> list[Step]:
    """The steps, best first. Stops early if this thread's CPU clock passes `deadline`."""
    evaluator = Evaluator(view, weights)
    totals = dict.fromkeys(steps, 0.0)
    played = 0
    for number, deal in enumerate(islice(sample_deals(view, rng), MAX_DEALS)):
        # Every move gets the same random numbers, so only the move explains a difference.
        rolls = [rng.random() for _ in range(16)]
        for step in steps:
            now = deal.copy_with(deal.hands, deal.stock)
            now.play(*step)
            if view.stock > LATE_STOCK:
                played += _finish_bout(now)
                if now.stock:
                    totals[step] += evaluator.evaluate(now)
                    continue
            played += _finish_game(
                now, view.seat, rolls, others_count=number % COUNTING_PERIOD == 1
            )
            totals[step] += now.score(view.seat)
        if played >= MAX_STEPS or time.thread_time() > deadline:
            break
    return sorted(steps, key=lambda step: -totals[step])


def _finish_bout(now: Position) -> int:
    """Play to the end of the bout. Returns the moves made, counting the one being ranked."""
    played = 1
    while now.table and not now.over:
        now.play(*cheapest_step(now))
        played += 1
    return played


def _finish_game(now: Position, seat: int, rolls: list[float], *, others_count: bool) -> int:
    """Play until the seat's fate is settled. Returns the number of moves made."""
    leads = 0
    for played in range(MAX_ROLLOUT):
        if now.settled(seat):
            return played
        if now.stock:
            now.play(*cheapest_step(now))
            continue
        if not now.table:
            leads += 1
            roll, plain = rolls[leads % len(rolls)], now.hands[now.turn] & PLAIN
            if roll < RANDOM_LEAD_RATE and plain:
                cards = list(each(plain))
                now.play("attack", cards[int(roll / RANDOM_LEAD_RATE * len(cards))])
                continue
        now.play(*(counting_step(now) if others_count or now.turn == seat else cheapest_step(now)))
    return MAX_ROLLOUT
