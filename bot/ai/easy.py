"""The `easy` level: plays low cards first, but is careless with trumps and misses chances."""

import random

from bot.ai.heuristics import cheapest_defence, playable, should_stop_transferring
from bot.engine import DONE, TAKE, Move, PlayerView

FORGETS_TRUMPS = 0.35
MISSES_THROW_IN = 0.4
MISSES_TRANSFER = 0.5


def choose(view: PlayerView, rng: random.Random) -> Move:
    careless = rng.random() < FORGETS_TRUMPS
    if view.seat == view.bout.defender:
        return _defend(view, rng, careless)
    cards = playable(view, "attack")
    if view.bout.attacks and rng.random() < MISSES_THROW_IN:
        return DONE
    return Move("attack", min(cards) if careless else cards[0])


def _defend(view: PlayerView, rng: random.Random, careless: bool) -> Move:
    transfers = playable(view, "transfer")
    if transfers and not should_stop_transferring(view) and rng.random() >= MISSES_TRANSFER:
        return Move("transfer", transfers[0])
    if not careless and (defence := cheapest_defence(view)):
        return Move("beat", *defence[0])
    # Beats what it can, without checking that the rest can be beaten too.
    beats = [(move.card, move) for move in view.legal_moves if move.card and move.target]
    return min(beats, key=lambda beat: beat[0])[1] if beats else TAKE
