"""Follows hints against `normal`, and checks their reasons: python -m tools.measure.hints"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import fmean

from bot.ai.coach import Hint, advise
from bot.ai.coach.claims import NO_RULE
from bot.ai.coach.hints import coach_scores
from bot.ai.estimates import SCORES
from bot.engine import TAKE, Game
from tests.ai.fact_check import fault, is_far_fetched
from tools.measure.coach import deals, margin, move_of

LONG_RUNS = (6, 12)


def follow(game: Game, seat: int, rng: random.Random) -> Iterator[tuple[Game, Hint | None]]:
    """Each position, with the hint that the seat followed in it. The last is the game's end."""
    while not game.over:
        view = game.view(game.waiting_for[0])
        hint = advise(view) if view.seat == seat else None
        yield game, hint
        game = game.play(view.seat, (hint and hint.move) or move_of("normal", view, rng))
    yield game, None


def reasons(games: int, seats: int | None, rng: random.Random) -> None:
    """Each hint against the tests' own check of it."""
    whys, faults, choices = Counter[str](), Counter[str](), 0
    for start in deals(games, seats, rng):
        for game, hint in follow(start, 0, rng):
            if hint:
                whys[hint.why] += 1
                choices += hint.instead_of is not None
                faults.update(filter(None, [fault(game, 0, hint)]))
                faults.update(["far-fetched other move"] * is_far_fetched(game, 0, hint))
    print(f"hints: {whys.total()}, of which {choices} had a choice to make")
    print(f"false, contrary, incomplete or far-fetched: {faults.total()}", dict(faults) or "")
    print("with figures or a proof but no rule:", {str(why): whys[why] for why in NO_RULE})


def takes(games: int, seats: int | None, rng: random.Random) -> None:
    """The longest run of bouts that the seat took in each game, and its score."""
    runs, scores, chosen, plans, given_up = [], [], 0, 0, 0.0
    for number, start in enumerate(deals(games, seats or 2, rng)):
        played = list(follow(start, seat := number % 2, rng))
        taken = {game.bout.number: hint for game, hint in played if hint and hint.move == TAKE}
        end = played[-1][0]
        streaks = groupby(range(1, end.bout.number + 1), key=taken.__contains__)
        runs.append(max((len(list(bouts)) for took, bouts in streaks if took), default=0))
        chosen += sum(hint.instead_of is not None for hint in taken.values())
        plans += sum(hint.plan is not None for hint in taken.values())
        for game, hint in played:
            if hint and not hint.proved:
                given_up += max(coach_scores(game.view(seat)).values()).expected - hint.chance
        assert end.result
        scores.append(SCORES[end.result.outcome(seat)])
    print(f"score: {fmean(scores):.1%} ± {margin(enumerate(scores)):.1%}")
    print(f"given up to teach simpler moves, by the analysis: {given_up / games:.1%} a game")
    print("games by their longest run of takes:", dict(sorted(Counter(runs).items())))
    for length in LONG_RUNS:
        print(f"games with a run of {length} or more: {sum(run >= length for run in runs)}")
    print(f"takes with another move at hand: {chosen}, of which {plans} gave the plan")


def main() -> None:
    checks = {"reasons": reasons, "takes": takes}
    parser = argparse.ArgumentParser(prog="python -m tools.measure.hints", description=__doc__)
    parser.add_argument("check", choices=list(checks))
    parser.add_argument("--games", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--seats", type=int, help="default: any for reasons, and 2 for takes")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    checks[args.check](args.games, args.seats, random.Random(args.seed))


if __name__ == "__main__":
    main()
