"""Checks `analyse` and the review by playing games out: python -m tools.measure.coach"""

import argparse
import math
import random
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean, stdev

from tqdm import tqdm

from bot.ai import Level, analyse, choose_move
from bot.ai.coach import review
from bot.ai.coach.reviews import NOISE
from bot.ai.estimates import SCORES, settled_score
from bot.ai.heuristics import cost, is_trump
from bot.ai.levels import has_choice
from bot.engine import PRESETS, TAKE, Game, Move, PlayerView, Rules, shuffled_deck
from tools.training.tables import random_table

QUEEN, JACK = 12, 11
WHOLE_GAMES = 4
"""One game in so many is searched for every kind of correction."""


def deals(games: int, seats: int | None, rng: random.Random) -> Iterator[Game]:
    for _ in tqdm(range(games), unit="game", leave=False, disable=None):
        preset: Rules = rng.choice(list(PRESETS.values()))
        rules, players = (preset, seats) if seats else random_table(rng)
        yield Game.deal(rules, players, shuffled_deck(rules.deck, rng))


def move_of(level: Level, view: PlayerView, rng: random.Random) -> Move:
    return choose_move(view, level, rng) or view.legal_moves[0]


def margin(errors: Iterable[tuple[int, float]]) -> float:
    """The 95% margin of the mean of (game, value) pairs. One game's values are not independent."""
    pairs = list(errors)
    mean, by_game = fmean(value for _, value in pairs), defaultdict[int, float](float)
    for number, value in pairs:
        by_game[number] += value - mean
    return 1.96 * math.hypot(*by_game.values()) / len(pairs)


def play_out(game: Game, seat: int, rng: random.Random) -> float:
    """The seat's score with `expert` in every seat."""
    while (score := settled_score(game, seat)) is None:
        view = game.view(game.waiting_for[0])
        game = game.play(view.seat, move_of("expert", view, rng))
    return score


def corrections(games: int, seats: int | None, rng: random.Random) -> None:
    """Wherever `analyse` finds a mistake of `normal`, plays out both that move and the best.

    Advice to take is rare, so it is sought in every game, and other advice in only some.
    """
    found: dict[str, list[tuple[int, float, float]]] = defaultdict(list)
    for number, game in enumerate(deals(games, seats, rng)):
        takes_only = number % WHOLE_GAMES > 0
        while not game.over:
            view = game.view(seat := game.waiting_for[0])
            before, game = game, game.play(seat, made := move_of("normal", view, rng))
            if not has_choice(view) or (
                takes_only and (made == TAKE or seat != view.bout.defender)
            ):
                continue
            scores = analyse(view, rng)
            best = max(scores, key=scores.__getitem__)
            if (claim := scores[best] - scores[made]) < NOISE or (takes_only and best != TAKE):
                continue
            gain = play_out(before.play(seat, best), seat, rng) - play_out(game, seat, rng)
            advice = "take" if best == TAKE else "the rest"
            for name in [advice, f"{advice}, with a stock"] if view.stock else [advice]:
                found[name].append((number, claim, gain))
    print(f"{'advice':<24}{'moves':>7}{'claimed':>9}{'gained':>8}{'95% margin':>12}")
    for name, moves in sorted(found.items()):
        numbers, claims, gains = zip(*moves, strict=True)
        error = margin(zip(numbers, gains, strict=True))
        print(f"{name:<24}{len(moves):>7}{fmean(claims):>9.1%}{fmean(gains):>8.1%}{error:>12.1%}")


def calibration(games: int, seats: int | None, rng: random.Random) -> None:
    """Each unforced move's figure against the mover's final score, by tenths."""
    tenths: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number, game in enumerate(deals(games, seats, rng)):
        quoted = []
        while game.result is None:
            view = game.view(game.waiting_for[0])
            move = move_of("expert", view, rng)
            if has_choice(view):
                quoted.append((view.seat, analyse(view, rng)[move]))
            game = game.play(view.seat, move)
        for seat, chance in quoted:
            score = SCORES[game.result.outcome(seat)]
            tenths[min(9, int(10 * chance))].append((number, chance, score))
    print("tenth   moves  quoted  scored  95% margin")
    for tenth, moves in sorted(tenths.items()):
        _, chances, scores = zip(*moves, strict=True)
        error = margin((number, score - chance) for number, chance, score in moves)
        figures = f"{fmean(chances):>8.1%}{fmean(scores):>8.1%}{error:>12.1%}"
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
            move = move_of("expert", view, rng)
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
    checks = {"corrections": corrections, "calibration": calibration, "blunders": blunders}
    parser = argparse.ArgumentParser(prog="python -m tools.measure.coach", description=__doc__)
    parser.add_argument("check", choices=list(checks))
    parser.add_argument("--games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--seats", type=int, help="default: the trainer's mix of tables")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    args = parser.parse_args()
    checks[args.check](args.games, args.seats, random.Random(args.seed))


if __name__ == "__main__":
    main()
