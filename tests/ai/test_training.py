"""The trainer's copy of the rules, the features and the network, held to the bot's."""

import ctypes
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from bot.ai import network
from bot.ai.bitsets import BIT
from bot.ai.estimates import settled_score
from bot.ai.features import describe, stack
from bot.ai.knowledge import Knowledge
from bot.engine import Card, Game, Move, Rules, shuffled_deck
from tests.ai.games import ALL_TABLES
from tools.training import run
from tools.training.run import Run, Trainer
from tools.training.simulator import COMPILER, GRAIN, Learner, Match, Simulator, table_fields

pytestmark = pytest.mark.skipif(not shutil.which(COMPILER), reason="needs a C compiler")

KINDS = ["attack", "beat", "transfer", "show", "take", "done"]


@pytest.fixture(scope="module")
def simulator() -> Simulator:
    return Simulator(["-O1"])


def ints(values: list[int]) -> ctypes.Array[ctypes.c_int32]:
    return (ctypes.c_int32 * len(values))(*values)


class Features(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int), ("stack", ctypes.c_int), ("rows", ctypes.c_uint16 * 192))


class Twin:
    """One game in the simulator, with its moves and cards translated."""

    def __init__(self, simulator: Simulator, rules: Rules, seats: int, deck: tuple[Card, ...]):
        self.library, self.bits = simulator.library, BIT[deck[-1].suit]
        self.table, self.deck = ints(table_fields(rules, seats)), ints([*map(self.number, deck)])
        self.library.follow_deal(self.table, self.deck)

    def number(self, card: Card | None) -> int:
        return self.bits[card].bit_length() - 1 if card else 0

    def fields(self, move: Move) -> list[int]:
        return [KINDS.index(move.kind), self.number(move.card), self.number(move.target)]

    def check(self, game: Game) -> None:
        assert self.library.follow_waiting_for() == sum(1 << seat for seat in game.waiting_for)
        moves = (ctypes.c_int32 * 768)()
        for seat in range(len(game.hands)):
            count = self.library.follow_legal_moves(seat, moves)
            listed = sorted(moves[3 * n : 3 * n + 3] for n in range(count))
            assert listed == sorted(map(self.fields, game.legal_moves(seat)))
            score = settled_score(game, seat)
            assert self.library.follow_score(seat) == (-1 if score is None else score)


def test_the_simulator_agrees_with_the_bot_after_every_move(simulator: Simulator) -> None:
    # The simulator rounds the first layer.
    net = network.load()._replace(first=np.rint(network.load().first / GRAIN) * GRAIN)
    rng, learner = random.Random(1), Learner(net)
    features, stalls = Features(), 0
    for number, (rules, seats) in enumerate(rng.sample(ALL_TABLES, 80)):
        deck = shuffled_deck(rules.deck, rng)
        game, twin = Game.deal(rules, seats, deck), Twin(simulator, rules, seats, deck)
        while not game.over:
            turns = [(seat, move) for seat in range(seats) for move in game.legal_moves(seat)]
            seat, move = rng.choice(turns if rng.random() < 0.5 else turns[:1])
            if number % 20 == 0 and not game.piles.stock:
                # Always taking, and leading the last card, runs into the stall rule.
                seat = game.waiting_for[0]
                move = game.legal_moves(seat)[-1]
            held, game = game.hands[seat], game.play(seat, move)
            fields = ints(twin.fields(move))
            if rng.random() < 0.3 and settled_score(game, seat) is None:
                odds = twin.library.follow_judge(
                    learner.address, seat, fields, ctypes.byref(features)
                )
                known = Knowledge(game, seat, held)
                assert sorted(features.rows[: features.count]) == sorted(describe(known))
                assert features.stack == stack(known)
                assert odds == pytest.approx(net.log_odds(describe(known), stack(known)), abs=1e-3)
            twin.library.follow_move(seat, fields)
            twin.check(game)
        stalls += game.result.stalled
    assert stalls


def untrained() -> Learner:
    return Learner.untrained(np.random.default_rng(1))


def test_training_soon_beats_an_untrained_network(simulator: Simulator) -> None:
    tables, learner, novice = [(Rules(deck=24), 2)] * 500, untrained(), untrained()
    simulator.play(Match(learner.address, None, rate=2e-3, temperature=0.05, random=1), tables)
    assert simulator.play(Match(learner.address, novice.address, random=2), tables[:100]) > 0.7


def test_a_run_resumed_from_its_checkpoint_ends_the_same(simulator, tmp_path, monkeypatch) -> None:
    for name, value in {"ROUND": 3, "STAGE": 6, "LEAGUE_PERIOD": 6, "LEAGUE_GAMES": 0.5}.items():
        monkeypatch.setattr(run, name, value)
    first = Run(learner := untrained(), learner.network)
    with ThreadPoolExecutor(1) as threads:
        trainer = Trainer(12, 1, threads, simulator=simulator)
        trainer.play_stage(first)
        first.save(tmp_path / "checkpoint")
        second = Run.load(tmp_path / "checkpoint")
        before = second.average
        for each in (first, second):
            trainer.play_stage(each)
    assert (second.played, len(second.league)) == (12, 2)
    assert all(map(np.array_equal, first.average, second.average))
    assert not np.array_equal(before.first, second.average.first)


def test_saved_weights_load_again_and_the_shipped_ones_are_small(tmp_path: Path) -> None:
    before = untrained().network
    network.save(before, tmp_path / "weights.npz")
    after = network.load(tmp_path / "weights.npz")
    assert after.log_odds(range(60), 2) == pytest.approx(before.log_odds(range(60), 2), abs=5e-3)
    assert network.SHIPPED.stat().st_size < 3_000_000
