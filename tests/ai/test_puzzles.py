import random

import pytest

from bot.ai.coach import Puzzle, best_defence, missed_wins, shipped_puzzles, winning_moves
from bot.ai.coach.notation import RIVAL, YOU, read_position, write_position
from bot.ai.coach.puzzles import make_puzzle, solution
from bot.engine import Move
from tests.ai.games import arrange
from tests.ai.test_endgame import solve, worth
from tools.puzzles import generate


@pytest.mark.parametrize(
    "text", ["8D JC/7S 10C/H", "8D JC/7S 10C*/S transfer", "2C AH/3D 4D/H show no-piling"]
)
def test_a_position_is_written_as_it_was_read(text: str) -> None:
    game = read_position(text)
    assert (write_position(game, YOU), game.waiting_for) == (text, (YOU,))
    assert game.view(YOU).known[RIVAL] == game.hands[RIVAL]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "8D/7S",
        "8D/7S/",
        "8D/7S/X",
        "8D/8D/H",
        "/7S/H",
        "8D*/7S/H",
        "8D/7S* 9S*/H",
        "8D/7S/H x",
        "8D/7S */H",
    ],
)
def test_a_bad_position_is_refused(text: str) -> None:
    with pytest.raises(ValueError):
        read_position(text)


def test_every_shipped_puzzle_is_proved_again() -> None:
    puzzles = shipped_puzzles()
    assert [make_puzzle(puzzle.position) for puzzle in puzzles] == list(puzzles)
    assert list(dict.fromkeys(puzzle.grade for puzzle in puzzles)) == ["easy", "medium", "hard"]
    assert len(set(puzzles)) == len(puzzles) > 366


def test_the_engine_alone_agrees_on_small_puzzles() -> None:
    small = [p for p in shipped_puzzles() if sum(map(len, p.start().hands)) <= 6]
    for puzzle in random.Random(1).sample(small, 10):
        game = puzzle.start()
        _, duraks = solve(game)
        for step in solution(game):
            wins = [m for m in game.legal_moves(step.seat) if worth(game, m, duraks) == 1]
            assert wins == winning_moves(game)
            assert step.move in wins if step.seat == YOU else not wins
            game = game.play(step.seat, step.move)
        assert game.durak == RIVAL


def test_a_wrong_first_move_never_wins_against_the_best_defence() -> None:
    for puzzle in shipped_puzzles()[::25]:
        game = puzzle.start()
        game = game.play(
            YOU, next(m for m in game.legal_moves(YOU) if m not in winning_moves(game))
        )
        for _ in range(30):
            if game.waiting_for == (RIVAL,):
                game = game.play(RIVAL, best_defence(game))
            elif not game.over:
                assert not winning_moves(game)
                game = game.play(YOU, game.legal_moves(YOU)[0])
        assert game.durak != RIVAL


def test_a_missed_win_becomes_a_puzzle_and_a_found_one_does_not() -> None:
    start = arrange("KS AD", "KC KH AC")
    assert missed_wins(start, [(0, Move.parse("attack AD"))], 0) == []
    (puzzle,) = missed_wins(start, [(0, Move.parse("attack KS"))], 0)
    assert puzzle == Puzzle("KS AD/KC KH AC/H", puzzle.key_moves)
    assert winning_moves(puzzle.start()) == [Move.parse("attack AD")]


def test_the_generator_is_seeded() -> None:
    assert set(generate(1, seed=1)) < set(shipped_puzzles())
