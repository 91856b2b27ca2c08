"""`durak arena`: computer players against each other, playing each deal from every seat."""

import argparse
import math
import multiprocessing
import random
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from tqdm import tqdm

from bot.ai import LEVELS, Level, baselines, choose_move
from bot.ai.levels import has_choice
from bot.engine import PRESETS, Game, Move, Outcome, PlayerView, Rules, shuffled_deck
from bot.engine.rules import OPTIONS

Player = Callable[[PlayerView, random.Random], Move | None]


def _at_level(level: Level) -> Player:
    return lambda view, rng: choose_move(view, level, rng)


PLAYERS: dict[str, Player] = {
    **{level: _at_level(level) for level in LEVELS},
    "cheapest": baselines.cheapest,
    "miser": baselines.miser,
}
HOUSE_RULES = [option for option in OPTIONS if option != "teams"]


class Record(NamedTuple):
    """How one player, or one team, did in one game."""

    player: str
    outcome: Outcome
    seconds: list[float]
    """CPU time for each move that was not forced."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="*",
        default=["hard", "normal"],
        metavar="PLAYER",
        help=f"{', '.join(PLAYERS)}; the last fills any seats left (default: hard normal)",
    )
    parser.add_argument(
        "--rules", choices=list(PRESETS), default="throw-in", help="default: throw-in"
    )
    parser.add_argument(
        "--set",
        type=_house_rule,
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="a house rule on top of --rules, such as deck=52; may be repeated",
    )
    parser.add_argument(
        "--teams", action="store_true", help="a team of each of two players, at 4 or 6 seats"
    )
    parser.add_argument("--seats", type=int, help="2 to 6 (default: one for each player)")
    parser.add_argument(
        "--games",
        type=_positive,
        default=20,
        help="rounded up so that everyone plays each deal from every seat (default: 20)",
    )
    parser.add_argument("--seed", type=int, default=1, help="fixes deals and moves (default: 1)")
    parser.add_argument("--jobs", type=_positive, default=1, help="processes to use (default: 1)")


def run(args: argparse.Namespace) -> int:
    rules = replace(Rules.preset(args.rules), teams=args.teams, **dict(args.set))
    try:
        lineup = _seat(args.players, args.seats, rules)
    except ValueError as error:
        print(f"durak arena: {error}", file=sys.stderr)
        return 2
    games = math.ceil(args.games / len(lineup)) * len(lineup)
    played = _play_all(partial(play_game, rules, lineup, args.seed), games, args.jobs)
    records: list[Record] = []
    try:
        for game in tqdm(played, total=games, unit="game", leave=False, disable=None):
            records += game
    except KeyboardInterrupt:
        print("durak arena: interrupted", file=sys.stderr)
        return 130
    seats = f"{len(lineup)} seats in teams" if rules.teams else f"{len(lineup)} seats"
    house = "".join(f", {option}={str(value).lower()}" for option, value in dict(args.set).items())
    print(f"{games} games, {seats}, {args.rules} rules{house}, seed {args.seed}")
    print(f"{'player':<9}{'score (95% interval)':>22}{'durak (95% interval)':>24}", end="")
    print(f"{'draws':>7}{'ms/move':>9}{'slowest':>9}")
    for player in dict.fromkeys(lineup):
        print(summary([record for record in records if record.player == player]))
    return 0


def play_game(rules: Rules, lineup: Sequence[str], seed: int, number: int) -> list[Record]:
    """Games in a row share a deck, with the players moved one seat round each time."""
    deal, shift = divmod(number, len(lineup))
    players = [*lineup[shift:], *lineup[:shift]]
    deck = shuffled_deck(rules.deck, random.Random(f"deck {seed} {deal}"))
    rng = random.Random(f"moves {seed} {number}")
    game = Game.deal(rules, len(players), deck)
    seconds: list[list[float]] = [[] for _ in players]
    while game.result is None:
        view = game.view(game.waiting_for[0])
        started = time.process_time()
        move = PLAYERS[players[view.seat]](view, rng)
        if has_choice(view):
            seconds[view.seat].append(time.process_time() - started)
        assert move is not None
        game = game.play(view.seat, move)
    if rules.teams:
        # Partners share one result, and counting it twice would narrow the interval falsely.
        players, seconds = players[:2], [list(chain(*seconds[side::2])) for side in (0, 1)]
    return [Record(name, game.result.outcome(s), seconds[s]) for s, name in enumerate(players)]


def summary(records: Sequence[Record]) -> str:
    """One player's line of the report. A draw scores a half."""
    outcomes = [record.outcome for record in records]
    draws = outcomes.count("draw")
    score = _percent(outcomes.count("win") + draws / 2, len(records))
    durak = _percent(outcomes.count("durak"), len(records))
    times = [1000 * seconds for record in records for seconds in record.seconds] or [0.0]
    pace = f"{sum(times) / len(times):>9.2f}{max(times):>9.1f}"
    return f"{records[0].player:<9}{score:>22}{durak:>24}{draws:>7}{pace}"


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound near 0% and 100%."""
    z = 1.96
    centre = points + z * z / 2
    spread = z * math.sqrt(points * (games - points) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), (centre + spread) / (games + z * z)


def _percent(points: float, games: int) -> str:
    low, high = interval(points, games)
    return f"{points / games:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _house_rule(text: str) -> tuple[str, int | str | bool]:
    option, _, spelled = text.partition("=")
    if option not in HOUSE_RULES:
        raise argparse.ArgumentTypeError(
            f"no option {option!r}; choose from {', '.join(HOUSE_RULES)}"
        )
    values = {str(value).lower(): value for value in OPTIONS[option]}
    if spelled.lower() not in values:
        raise argparse.ArgumentTypeError(f"{option} must be one of {', '.join(values)}")
    return option, values[spelled.lower()]


def _seat(players: Sequence[str], seats: int | None, rules: Rules) -> list[str]:
    for player in players:
        if player not in PLAYERS:
            raise ValueError(f"no player {player!r}; choose from {', '.join(PLAYERS)}")
    if len(players) < 2:
        raise ValueError("name at least two players, as in: durak arena hard normal")
    if rules.teams:
        if len(players) != 2 or seats not in (None, *rules.seat_counts):
            counts = " or ".join(map(str, rules.seat_counts))
            raise ValueError(f"teams need two players, one for each side, and {counts} seats")
        return [*players] * ((seats or 4) // 2)
    seats = len(players) if seats is None else seats
    if not 2 <= seats <= rules.max_players:
        raise ValueError(f"a table seats 2 to {rules.max_players}, not {seats}")
    if seats < len(players):
        raise ValueError(f"{len(players)} players do not fit in {seats} seats")
    return [*players, *[players[-1]] * (seats - len(players))]


def _play_all(play: Callable[[int], list[Record]], games: int, jobs: int) -> Iterator[list[Record]]:
    if jobs == 1:
        yield from map(play, range(games))
        return
    spawn = multiprocessing.get_context("spawn")
    # Workers ignore Ctrl-C; leaving the block stops them.
    with spawn.Pool(min(jobs, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, range(games))
