"""Games with a known mistake in them, played by taps."""

import asyncio
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import pytest

from bot.ai import choose_move, worker_queue
from bot.ai.coach import missed_wins
from bot.engine import Game, Rules, shuffled_deck
from bot.tables.limits import TAP_SECONDS
from tests.club import SHORT, Club
from tests.shuffling import Stacked


@cache
def _process(niceness):
    """One for moves and one for advice. Neither is nice, as SimCord will not wait for long."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


@pytest.fixture(autouse=True)
def quick_workers(monkeypatch):
    """The tests share their worker processes, as starting one costs more than most tests do."""

    def run(worker, work):
        return asyncio.get_running_loop().run_in_executor(_process(worker._niceness), work)

    monkeypatch.setattr(worker_queue._Worker, "run", run)


@cache
def thrown_game():
    """The deck and moves of a short duel in which seat 0 throws away a proved win."""
    rng = random.Random(0)
    while True:
        deck = shuffled_deck(24, rng)
        start = game = Game.deal(Rules(deck=24), 2, deck)
        turns = []
        while not game.over:
            seat = game.waiting_for[0]
            turns.append((seat, choose_move(game.view(seat), "normal", rng)))
            game = game.play(*turns[-1])
        if game.durak == 0 and missed_wins(start, turns, 0):
            return deck, turns


def open_club(path, **options):
    return Club.open(path, shuffler=Stacked(), **options)


async def tap_move(player, move, on=None):
    on = on or player.hand
    await player.tap(str(move.card) if move.card else move.kind.title(), on)
    if "What should" in on.text:
        await player.tap(
            next(name for name, b in on.buttons.items() if b["custom_id"].endswith(f":{move}")), on
        )


async def play_thrown_game(club, loser, winner, until=lambda game: False):
    """Gives the board. It stops early at a position for which `until` holds."""
    deck, turns = thrown_game()
    club.shuffler.stack(" ".join(map(str, deck)))
    board = await club.deal_with(SHORT, loser, winner)
    game = Game.deal(Rules(deck=24), 2, deck)
    for seat, move in turns:
        if until(game):
            break
        await tap_move((loser, winner)[seat], move)
        game = game.play(seat, move)
    await club.wait(TAP_SECONDS)
    return board
