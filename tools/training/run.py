"""One training run: its schedule, its league and its checkpoints."""

import pickle
import random
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from bot.ai.network import TEMPERATURE, Network
from tools.training.simulator import Learner, Match, Simulator
from tools.training.tables import Table, random_table

ROUND = 1_000
"""Games that a thread plays at a time."""
STAGE = 20 * ROUND
"""Games between two checkpoints."""
RATE = 7e-4
FIRST_TEMPERATURE = 0.05
STEADY = 0.3
"""The share of the games after which the learning rate and the temperature start to fall."""
AVERAGING = 0.1
"""How far the average weights move towards the latest after each stage."""
LEAGUE_GAMES = 0.1
"""The share of the games that are against a past self."""
LEAGUE_SIZE = 8
LEAGUE_PERIOD = 15 * STAGE


@dataclass
class Run:
    """All that is needed to go on. `average` is the result: it is steadier than the learner."""

    learner: Learner
    average: Network
    league: list[Network] = field(default_factory=list)
    played: int = 0

    def save(self, path: Path) -> None:
        partial = path.with_suffix(".partial")
        partial.write_bytes(
            pickle.dumps((self.learner.memory, self.average, self.league, self.played))
        )
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> "Run":
        memory, average, league, played = pickle.loads(path.read_bytes())
        learner = Learner(average)
        learner.memory[:] = memory
        return Run(learner, average, league, played)


@dataclass
class Trainer:
    games: int
    seed: int
    threads: Executor
    target: Learner | None = None
    """The one opponent, when a rival is being trained."""
    table: Table | None = None
    """The one table, likewise."""
    simulator: Simulator = field(default_factory=Simulator)

    def play_stage(self, run: Run) -> None:
        end = min(run.played + STAGE, self.games)
        list(self.threads.map(lambda n: self._play_round(run, n), range(run.played, end, ROUND)))
        # A short run, or the start of a long one, must not be held back by its first weights.
        step = max(AVERAGING, min(1, 5 * STAGE / end))
        pairs = zip(run.average, run.learner.network, strict=True)
        run.average = Network(*(old + np.float32(step) * (new - old) for old, new in pairs))
        run.played = end
        if not end % LEAGUE_PERIOD and not self.target:
            run.league = [*run.league, run.average][-LEAGUE_SIZE:]

    def _play_round(self, run: Run, played: int) -> None:
        rng = random.Random(f"{self.seed} {played}")
        left = min(1, (1 - played / self.games) / (1 - STEADY))
        rivals = self.target
        if run.league and rng.random() < LEAGUE_GAMES:
            rivals = Learner(rng.choice(run.league))
        match = Match(
            learner=run.learner.address,
            rivals=rivals.address if rivals else None,
            rate=RATE * left,
            temperature=TEMPERATURE + left * (FIRST_TEMPERATURE - TEMPERATURE),
            rival_temperature=TEMPERATURE,
            random=rng.getrandbits(64),
        )
        games = min(ROUND, self.games - played)
        self.simulator.play(match, [self.table or random_table(rng) for _ in range(games)])
