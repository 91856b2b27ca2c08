"""The trainer's copy of the rules, the features and the network, held to the bot's."""

import ctypes
import random
import shutil
from pathlib import Path

import numpy as np
import pytest

from bot.ai import network
from bot.ai.bitsets import BIT
from bot.ai.estimates import chance, log_odds, settled_score
from bot.ai.features import describe
from bot.ai.knowledge import Knowledge
from bot.engine import Card, Game, Move, Rules, shuffled_deck
from tests.ai.games import ALL_TABLES
from tools.training.simulator import COMPILER, Learner, Simulator, pointers, table_fields

pytestmark = pytest.mark.skipif(not shutil.which(COMPILER), reason="needs a C compiler")

KINDS = ["attack", "beat", "transfer", "show", "take", "done"]


@pytest.fixture(scope="module")
def simulator() -> Simulator:
    return Simulator(["-O1"])


def ints(values: list[int]) -> ctypes.Array[ctypes.c_int32]:
    return (ctypes.c_int32 * len(values))(*values)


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
    rng, learners = random.Random(1), [Learner(net) for net in network.load()]
    features, stalls = (ctypes.c_int32 * 257)(), 0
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
                value = twin.library.follow_judge(seat, fields, pointers(learners), features)
                rows = sorted(features[1 : 1 + features[0]])
                assert rows == sorted(describe(Knowledge(game, seat, held)))
                assert value == pytest.approx(
                    chance(log_odds(game, seat, held).own_games), abs=1e-4
                )
            twin.library.follow_move(seat, fields)
            twin.check(game)
        stalls += game.result.stalled
    assert stalls


def test_training_is_seeded_and_soon_beats_an_untrained_network(simulator: Simulator) -> None:
    def untrained() -> list[Learner]:
        return [Learner.untrained(np.random.default_rng(1)) for _ in range(2)]

    tables, first, second = [(Rules(deck=24), 2)] * 300, untrained(), untrained()
    for learners in (first, second):
        simulator.play(tables, learners, None, rate=1e-3, noise=1, seed=1)
    assert np.array_equal(first[1].memory, second[1].memory)
    assert simulator.play(tables, first, untrained(), rate=0, noise=0, seed=2) > 0.7


def test_saved_weights_load_again_and_the_shipped_ones_are_small(tmp_path: Path) -> None:
    before = Learner.untrained(np.random.default_rng(1)).network()
    network.save(network.Networks(before, before), tmp_path / "weights.npz")
    after = network.load(tmp_path / "weights.npz").duel
    assert after.value(range(60)) == pytest.approx(before.value(range(60)), abs=1e-3)
    assert network.SHIPPED.stat().st_size < 3_000_000
