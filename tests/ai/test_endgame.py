"""The solver against a slow and plain solution that uses only the engine."""

import random
from collections.abc import Hashable

import pytest

from bot.ai import LEVELS, Level, analyse, choose_move
from bot.ai.endgame import EndgameSolver, OutOfBudget
from bot.ai.planner import Planner
from bot.engine import STALL_BOUTS, Card, Game, Move, Rules
from tests.ai.games import ALL_RULES, arrange, endgame

RULES = [
    rules
    for rules in ALL_RULES
    if (rules.deck, rules.throwers, rules.first_bout_transfer, rules.teams)
    == (36, "all", True, False)
]


def key(game: Game) -> Hashable:
    bout = game.bout
    table = frozenset(bout.cards), frozenset(bout.unbeaten)
    return game.hands, bout.lead, bout.sides.shown, bout.taken, table, game.result


def solve(start: Game) -> tuple[dict[Hashable, Game], dict[Hashable, int]]:
    """Every position in reach, and the durak of each that is not a draw or an endless game."""
    games, todo, after = {key(start): start}, [start], {}
    while todo:
        game = todo.pop()
        if not game.over:
            seat = game.waiting_for[0]
            nexts = {key(g): g for g in (game.play(seat, m) for m in game.legal_moves(seat))}
            after[key(game)] = seat, list(nexts)
            todo += [g for k, g in nexts.items() if k not in games]
            games.update(nexts)
    duraks = {k: game.durak for k, game in games.items() if game.durak is not None}
    solved = -1
    while solved < (solved := len(duraks)):
        for k, (seat, options) in reversed(after.items()):
            if k not in duraks:
                ends = {duraks.get(option) for option in options}
                if 1 - seat in ends or ends == {seat}:
                    duraks[k] = 1 - seat if 1 - seat in ends else seat
    return games, duraks


def worth(game: Game, move: Move, duraks: dict[Hashable, int]) -> int:
    seat = game.waiting_for[0]
    return {seat: -1, None: 0, 1 - seat: 1}[duraks.get(key(game.play(seat, move)))]


def set_bout_limit(monkeypatch: pytest.MonkeyPatch, limit: int) -> None:
    """Endgames small enough to solve with the engine reach the limit only if it is lowered."""
    for module in ("bot.engine.bout", "bot.ai.endgame"):
        monkeypatch.setattr(f"{module}.BOUT_LIMIT", limit)


def check_against_the_engine(start: Game, rng: random.Random) -> None:
    games, duraks = solve(start)
    live = [game for game in games.values() if not game.over]
    for game in live[:5] + rng.sample(live, min(10, len(live))):
        view = game.view(game.waiting_for[0])
        solver = EndgameSolver(view.rules, 10**6)
        worths = {move: worth(game, move, duraks) for move in view.legal_moves}
        for move, value in worths.items():
            assert solver.secures(game, view.seat, move, or_draw=False) == (value == 1)
            assert solver.secures(game, view.seat, move, or_draw=True) == (value >= 0)
        assert analyse(view, rng) == {move: (value + 1) / 2 for move, value in worths.items()}
        chosen = choose_move(view, rng.choice(["hard", "expert"]), rng)
        assert chosen and worths[chosen] == max(worths.values())


@pytest.mark.parametrize("limit", [6, 2])
@pytest.mark.parametrize("number", range(len(RULES)))
def test_solver_analysis_and_play_are_exact(
    number: int, limit: int, monkeypatch: pytest.MonkeyPatch
) -> None:
    set_bout_limit(monkeypatch, limit)
    rng = random.Random(number)
    for cards in (4, 5, 6):
        check_against_the_engine(endgame(RULES[number], cards, rng), rng)


@pytest.mark.parametrize(
    ("hands", "moves", "transfer", "limit"),
    [
        (("KC KS AC AS", "AD AH"), ("attack AC", "show AH"), "show", 6),
        (("QH KC KS AH", "KH AD"), (), "play", 2),
        (("JC JD QD KC KD KS", "JS AC"), ("attack JC", "beat JC AC"), "play", 6),
    ],
    ids=["one show a bout", "a transfer uses up room", "no transfer after a beat"],
)
def test_solver_is_exact_where_a_rare_rule_decides(hands, moves, transfer, limit, monkeypatch):
    set_bout_limit(monkeypatch, limit)
    rules = Rules(transfer=transfer, throw_after_take=False)
    game = Game.arrange(rules, [Card.parse_all(h) for h in hands], [], Card.parse("AH"), bout=9)
    for move in moves:
        game = game.play(game.waiting_for[0], Move.parse(move))
    check_against_the_engine(game, random.Random(1))


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("transfer", ["play", "show"])
def test_a_won_game_is_finished_against_an_opponent_who_stalls(transfer: str, level: Level) -> None:
    rng, rules = random.Random(3), Rules(transfer=transfer)  # type: ignore[arg-type]
    for _ in range(6):
        game = endgame(rules, 6, rng)
        durak = solve(game)[1].get(key(game))
        while durak is not None and not game.over:
            view = game.view(game.waiting_for[0])
            assert view.quiet_bouts < STALL_BOUTS
            stalls = [m for m in view.legal_moves if m.kind in ("show", "transfer", "take")]
            move = choose_move(view, level, rng)
            assert move is not None
            game = game.play(view.seat, stalls[0] if stalls and view.seat == durak else move)
        assert game.durak == durak


@pytest.mark.parametrize("level", LEVELS)
def test_computers_stop_transferring_when_play_repeats(level: Level) -> None:
    rules = Rules(transfer="show")
    hands = "7C 8C 9C 10C JC QC", "7D 8D 9D 10D JD 6S"
    game = arrange(*hands, stock="6C 6D KS AS 6H", moves="attack 7C", rules=rules)
    repeating = game._replace(piles=game.piles._replace(quiet_bouts=STALL_BOUTS))

    def kinds(game: Game) -> set[str]:
        moves = [choose_move(game.view(1), level, random.Random(seed)) for seed in range(3)]
        return {move.kind for move in moves if move}

    assert kinds(game) & {"transfer", "show"}
    assert kinds(repeating) <= {"beat", "take"}


def test_solver_gives_up_when_its_budget_runs_out() -> None:
    game = endgame(Rules(), 24, random.Random(1))
    solver = EndgameSolver(game.rules, 2000)
    with pytest.raises(OutOfBudget):
        for move in game.legal_moves(0):
            solver.secures(game, 0, move, or_draw=False)
    assert solver.budget == 0


def test_planner_finds_every_forced_win_and_more_against_rules_of_thumb() -> None:
    rng, verdicts = random.Random(5), set()
    for _ in range(40):
        game = endgame(Rules(), 8, rng)
        solver = EndgameSolver(game.rules, 10**6)
        for move in game.legal_moves(0):
            planned = Planner(0).wins(game, move, 10**6)
            verdicts.add((solver.secures(game, 0, move, or_draw=False), planned))
    assert verdicts == {(True, True), (False, True), (False, False)}
