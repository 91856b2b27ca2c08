"""Checks `analyse` and the review on `expert`'s own games: python -m tools.measure.coach"""

import argparse
import math
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, stdev

from tqdm import tqdm

from bot.ai import choose_move, expert
from bot.ai.analysis import best_first, score_choices
from bot.ai.coach import review
from bot.ai.endgame import is_endgame
from bot.ai.estimates import SCORES
from bot.ai.heuristics import cost, is_trump, should_stop_transferring
from bot.ai.levels import has_choice
from bot.engine import PRESETS, Game, Move, PlayerView, Rules, shuffled_deck
from tools.training.tables import random_table

QUEEN, JACK = 12, 11


def deals(games: int, seats: int | None, rng: random.Random) -> Iterator[Game]:
    for _ in tqdm(range(games), unit="game", leave=False, disable=None):
        preset: Rules = rng.choice(list(PRESETS.values()))
        rules, players = (preset, seats) if seats else random_table(rng)
        yield Game.deal(rules, players, shuffled_deck(rules.deck, rng))


def expert_move(view: PlayerView, rng: random.Random) -> Move:
    return choose_move(view, "expert", rng) or view.legal_moves[0]


def calibration(games: int, seats: int | None, rng: random.Random) -> None:
    """Each unforced move's figure against the mover's final score, by tenths."""
    tenths: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number, game in enumerate(deals(games, seats, rng)):
        quoted = []
        while game.result is None:
            view = game.view(game.waiting_for[0])
            move = view.legal_moves[0]
            if has_choice(view):
                scores = score_choices(view)
                # Outside the endgame `expert` plays the best score, so the work is not done twice.
                move = expert.choose(view, rng) if is_endgame(game) else best_first(scores)[0]
                if should_stop_transferring(view):
                    move = expert.choose(view, rng)
                quoted.append((view.seat, scores[move].expected))
            game = game.play(view.seat, move)
        for seat, chance in quoted:
            score = SCORES[game.result.outcome(seat)]
            tenths[min(9, int(10 * chance))].append((number, chance, score))
    print("tenth   moves  quoted  scored  95% margin")
    for tenth, moves in sorted(tenths.items()):
        _, chances, scores = zip(*moves, strict=True)
        # The moves of one game share a result, so the margin counts games.
        gap, errors = fmean(scores) - fmean(chances), defaultdict(float)
        for number, chance, score in moves:
            errors[number] += score - chance - gap
        margin = 1.96 * math.hypot(*errors.values()) / len(moves)
        figures = f"{fmean(chances):>8.1%}{fmean(scores):>8.1%}{margin:>12.1%}"
        print(f"{10 * tenth:>2}-{10 * tenth + 10:<3}{len(moves):>7}{figures}")


def blunder(view: PlayerView, best: Move) -> Move | None:
    """A trump from the queen up, where `expert` plays a plain card up to the jack.

    It is defined without the network's scores, which are what is being tested.
    """
    if not view.stock or not best.card or is_trump(view, best.card) or best.card.rank > JACK:
        return None
    cards = [
        m.card
        for m in view.legal_moves
        if m.card and (m.kind, m.target) == (best.kind, best.target)
    ]
    dearest = max(cards, key=lambda card: cost(view, card))
    wasteful = is_trump(view, dearest) and dearest.rank >= QUEEN
    return best._replace(card=dearest) if wasteful else None


def blunders(games: int, seats: int | None, rng: random.Random) -> None:
    """Plants at most one blunder a game for seat 0, and reviews the game for that seat."""
    planted, own, seconds, lucks = [], [], [], []
    for start in deals(games, seats, rng):
        game, turns, plant = start, [], None
        while not game.over:
            view = game.view(game.waiting_for[0])
            move = expert_move(view, rng)
            bad = blunder(view, move) if view.seat == 0 and plant is None else None
            if bad and rng.random() < 0.5:
                move, plant = bad, len(turns)
            turns.append((view.seat, move))
            game = game.play(view.seat, move)
        started = time.process_time()
        report = review(start, turns, 0)
        seconds.append(time.process_time() - started)
        lucks.append(report.luck)
        planted += [(m, m in report.mistakes) for m in report.moves if m.turn == plant]
        own += [m for m in report.moves if m.turn != plant and not m.forced]
    open_games = [found for move, found in planted if 0.2 <= move.best_chance <= 0.8]
    print(f"blunders found: {sum(found for _, found in planted)} of {len(planted)}")
    print(f"  with chances of 20% to 80%: {sum(open_games)} of {len(open_games)}")
    print(f"false alarms: {sum(bool(move.why) for move in own)} in {len(own)} unforced moves")
    print(f"luck: mean {fmean(lucks):+.3f}, standard deviation {stdev(lucks):.3f}")
    print(f"seconds of CPU a review: mean {fmean(seconds):.2f}, most {max(seconds):.2f}")


def main() -> None:
    checks = {"calibration": calibration, "blunders": blunders}
    parser = argparse.ArgumentParser(prog="python -m tools.measure.coach", description=__doc__)
    parser.add_argument("check", choices=list(checks))
    parser.add_argument("--games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--seats", type=int, help="default: the trainer's mix of tables")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    checks[args.check](args.games, args.seats, random.Random(args.seed))


if __name__ == "__main__":
    main()
