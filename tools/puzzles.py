"""Generates the shipped puzzles: python -m tools.puzzles"""

import argparse
import random
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from tqdm import tqdm

from bot.ai import choose_move
from bot.ai.coach import puzzles
from bot.ai.coach.notation import YOU, write_position
from bot.ai.coach.puzzles import Grade, Puzzle
from bot.ai.endgame import EndgameSolver, OutOfBudget
from bot.engine import Game, Rules, full_deck

CARDS = (5, 11)
BUDGET = 10_000
"""Far below the bot's, so that every reply in a shipped puzzle is quick."""
TRANSFER_SHARE = 0.25


def random_position(rng: random.Random) -> str:
    rules = Rules(transfer="play" if rng.random() < TRANSFER_SHARE else "off")
    # Few ranks make for throw-ins, and real endgames are mostly high cards too.
    cards = rng.sample(full_deck(rng.choice((24, 28, 36))), rng.randint(*CARDS))
    cut = len(cards) // 2 + rng.choice((0, 1))
    game = Game.arrange(rules, [cards[:cut], cards[cut:]], [], rng.choice(cards), bout=2)
    if rng.random() < 0.7:
        return write_position(game, 0)
    return write_position(game.play(0, rng.choice(game.legal_moves(0))), 1)


def candidates(rng: random.Random) -> Iterator[Puzzle]:
    """Puzzles whose first move is not the one that rules of thumb would make."""
    while True:
        position = random_position(rng)
        game = Puzzle(position, 0).start()
        obvious, solver = (
            choose_move(game.view(YOU), "normal", rng),
            EndgameSolver(game.rules, BUDGET),
        )
        try:
            if solver.secures(game, YOU, obvious, or_draw=False):
                continue
            if len(puzzles.winning_moves(game, solver)) != 1:
                continue
        except OutOfBudget:
            continue
        if puzzle := puzzles.make_puzzle(position, budget=BUDGET):
            yield puzzle


def generate(each: int, seed: int) -> list[Puzzle]:
    found: dict[Grade, set[Puzzle]] = {grade: set() for grade in get_args(Grade)}
    source = candidates(random.Random(seed))
    with tqdm(total=each * len(found), unit="puzzle", disable=None) as bar:
        while any(len(kept) < each for kept in found.values()):
            puzzle = next(source)
            if len(found[puzzle.grade]) < each and puzzle not in found[puzzle.grade]:
                found[puzzle.grade].add(puzzle)
                bar.update()
    every = set().union(*found.values())
    return sorted(every, key=lambda p: (p.key_moves, p.position.count(" "), p.position))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--each", type=int, default=125, help="of a grade (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=puzzles.SHIPPED, help="default: the bot's own")
    args = parser.parse_args()
    lines = [f"{p.key_moves} {p.position}\n" for p in generate(args.each, args.seed)]
    args.out.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
