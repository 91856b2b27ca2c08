"""Refits `hard`'s evaluation by evolutionary search: python -m tools.tune_hard

It prints weights to paste into bot/ai/evaluation.py. Judge them in the arena first.
"""

import argparse
import random
from statistics import fmean

from tqdm import tqdm

from bot.ai import hard
from bot.ai.estimates import SCORES
from bot.ai.evaluation import MORE_SEATS, TWO_SEATS, Anchors, Weights
from bot.engine import PRESETS
from bot.process import arena

RIVALS = ("cheapest", "normal", "hard")
SPREAD = 0.15
"""The standard deviation of a mutation, for each weight."""


def fitness(weights: Anchors, seats: int, games: int, seed: int) -> float:
    """The mean score. One seed gives every candidate the same deals, rules and rivals."""
    arena.PLAYERS["candidate"] = lambda view, rng: hard.choose(view, rng, weights)
    rng, scores = random.Random(seed), []
    for number in range(games):
        rules, rival = rng.choice(list(PRESETS.values())), rng.choice(RIVALS)
        records = arena.play_game(rules, ["candidate", *[rival] * (seats - 1)], seed, number)
        scores += [SCORES[record.outcome] for record in records if record.player == "candidate"]
    return fmean(scores)


def mutated(weights: Anchors, rng: random.Random) -> Anchors:
    empty, half, full = (Weights(*(rng.gauss(w, SPREAD) for w in anchor)) for anchor in weights)
    return empty, half, full


def averaged(candidates: list[Anchors]) -> Anchors:
    empty, half, full = (
        Weights(*(round(fmean(values), 2) for values in zip(*anchors, strict=True)))
        for anchors in zip(*candidates, strict=True)
    )
    return empty, half, full


def tune(seats: int, generations: int, population: int, games: int, seed: int) -> Anchors:
    """Each generation mutates the weights, and averages the best quarter of the mutants."""
    weights, rng = TWO_SEATS if seats == 2 else MORE_SEATS, random.Random(seed)
    for _ in tqdm(range(generations), unit="generation", disable=None):
        deals = rng.getrandbits(32)
        mutants = [mutated(weights, rng) for _ in range(population)]
        scores = {mutant: fitness(mutant, seats, games, deals) for mutant in mutants}
        mutants.sort(key=scores.__getitem__, reverse=True)
        weights = averaged(mutants[: max(1, population // 4)])
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune_hard", description=__doc__)
    defaults = {"seats": 2, "generations": 20, "population": 16, "games": 200, "seed": 1}
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=int, default=default, help="default: %(default)s")
    for anchor in tune(**vars(parser.parse_args())):
        print(f"Weights{tuple(anchor)},")


if __name__ == "__main__":
    main()
