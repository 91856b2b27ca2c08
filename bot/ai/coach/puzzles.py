"""Puzzles: two-player endgames in which one line wins. Every verdict is the solver's proof."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from bot.ai.coach.notation import RIVAL, YOU, read_position, write_position
from bot.ai.endgame import EndgameSolver, OutOfBudget, is_endgame, is_small
from bot.engine import Game, Move

SHIPPED = Path(__file__).with_name("puzzles.txt")
BUDGET = 200_000
LONGEST_LINE = 80
"""A longer line is going round in transfers, and makes no puzzle."""

Grade = Literal["easy", "medium", "hard"]


class Puzzle(NamedTuple):
    position: str
    """In the notation of `notation.py`."""
    key_moves: int
    """How often the player can go wrong on the way, against the best defence."""

    @property
    def grade(self) -> Grade:
        return "easy" if self.key_moves <= 2 else "medium" if self.key_moves <= 4 else "hard"

    def start(self) -> Game:
        """The player has seat 0, and is to move."""
        return read_position(self.position)


class Step(NamedTuple):
    """One move of a solution."""

    seat: int
    move: Move
    winning: int = 0
    losing: int = 0
    """For the player's moves: how many of the legal moves win, and how many do not."""


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """From easy to hard."""
    lines = (line.split(" ", 1) for line in SHIPPED.read_text(encoding="utf-8").splitlines())
    return tuple(Puzzle(position, int(key_moves)) for key_moves, position in lines)


def winning_moves(game: Game, solver: EndgameSolver | None = None) -> list[Move]:
    """The moves that force a win for the seat that is waited for. Raises OutOfBudget."""
    seat, solver = game.waiting_for[0], solver or EndgameSolver(game.rules, BUDGET)
    return [m for m in game.legal_moves(seat) if solver.secures(game, seat, m, or_draw=False)]


def best_defence(game: Game, solver: EndgameSolver | None = None) -> Move:
    """The rival's move: a win, a draw, or else the loss that is hardest to answer.

    Raises OutOfBudget.
    """
    solver, moves = solver or EndgameSolver(game.rules, BUDGET), game.legal_moves(RIVAL)
    if len(moves) == 1:
        return moves[0]
    if wins := winning_moves(game, solver):
        return solver.quickest_win(game, RIVAL, wins) or wins[0]
    draws = (move for move in moves if solver.secures(game, RIVAL, move, or_draw=True))
    return next(draws, None) or min(moves, key=lambda m: _ease(game.play(RIVAL, m), solver))


def solution(start: Game, budget: int = BUDGET) -> list[Step] | None:
    """The win against the best defence. None if there is none, or no proof within the budget."""
    game, solver = start, EndgameSolver(start.rules, budget)
    steps: list[Step] = []
    with contextlib.suppress(OutOfBudget):
        while not game.over and len(steps) < LONGEST_LINE:
            if game.waiting_for == (RIVAL,):
                steps.append(Step(RIVAL, best_defence(game, solver)))
            elif wins := winning_moves(game, solver):
                move = solver.quickest_win(game, YOU, wins) or wins[0]
                steps.append(Step(YOU, move, len(wins), len(game.legal_moves(YOU)) - len(wins)))
            else:
                return None
            game = game.play(steps[-1].seat, steps[-1].move)
    return steps if game.durak == RIVAL else None


def make_puzzle(position: str, *, one_line: bool = True, budget: int = BUDGET) -> Puzzle | None:
    """A puzzle, if exactly one first move wins. With `one_line`, so must each later key move."""
    steps = solution(read_position(position), budget)
    if not steps or steps[0].winning != 1 or not steps[0].losing:
        return None
    keys = [step for step in steps if step.losing]
    if one_line and any(step.winning > 1 for step in keys):
        return None
    return Puzzle(position, len(keys))


def can_be_puzzle(game: Game, seat: int) -> bool:
    """A small endgame in which the seat is to lead, or to answer the lead."""
    bout = game.bout
    fresh = len(bout.cards) <= 1 and not bout.taken and not bout.sides.shown
    return is_endgame(game) and is_small(game) and fresh and game.waiting_for == (seat,)


def missed_wins(start: Game, turns: Iterable[tuple[int, Move]], seat: int) -> list[Puzzle]:
    """The positions of a finished game in which one move won and the seat played another."""
    game, found = start, []
    for mover, move in turns:
        if mover == seat and can_be_puzzle(game, seat):
            position = write_position(game, seat)
            with contextlib.suppress(OutOfBudget):
                wins = winning_moves(read_position(position))
                if len(wins) == 1 and move not in wins:
                    found.append(make_puzzle(position, one_line=False))
        game = game.play(mover, move)
    return list(dict.fromkeys(filter(None, found)))


def _ease(game: Game, solver: EndgameSolver, depth: int = 6) -> float:
    """The share of the player's moves that win at their next real choice; 2 if none comes."""
    if game.over or not depth:
        return 2.0
    seat = game.waiting_for[0]
    moves = game.legal_moves(seat)
    if seat == YOU and len(moves) > 1:
        return len(winning_moves(game, solver)) / len(moves)
    return min(_ease(game.play(seat, move), solver, depth - 1) for move in moves)
