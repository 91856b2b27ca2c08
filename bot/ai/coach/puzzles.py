"""Puzzles: two-player endgames in which one line wins. Every verdict is the solver's proof."""

from __future__ import annotations

import contextlib
import random
from collections.abc import Container, Iterable
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Literal, NamedTuple

from bot.ai.coach.notation import RIVAL, YOU, read_position, write_position
from bot.ai.endgame import EndgameSolver, OutOfBudget, is_endgame, is_small
from bot.ai.levels import choose_move
from bot.engine import DONE, Game, Move

SHIPPED = Path(__file__).with_name("puzzles.txt")
BUDGET = 200_000
MISSED_BUDGET = 50_000
"""Well under `BUDGET`, so that a missed win can be played out with quick replies."""
LONGEST_LINE = 80
"""A longer line is going round in transfers, and makes no puzzle."""

Grade = Literal["easy", "medium", "hard"]
_ORDERS = ["C" + "".join(others) for others in permutations("DHS")]
_COLOURINGS = [order[turn:] + order[:turn] for order in _ORDERS for turn in range(4)]
"""In rotations, so that from one to the next every suit usually changes."""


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

    def in_other_suits(self, number: int) -> Puzzle:
        """The same puzzle in the numbered one of its 24 colourings. Number 0 is itself."""
        suits = str.maketrans(_COLOURINGS[0], _COLOURINGS[number % len(_COLOURINGS)])
        game = read_position(self.position.translate(suits))
        return self._replace(position=write_position(game, YOU))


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


class Exchange(NamedTuple):
    """The player's move, and all that follows until they have something to decide."""

    moves: tuple[Move, ...]
    wins: bool
    """The player can still force the win."""


def play_on(game: Game, move: Move | None) -> Exchange:
    """Answer a legal move with the best defence. With no move, play the winning one."""
    solver, wins = EndgameSolver(game.rules, BUDGET), True
    # A side line may be too large to prove, and is then settled by playing it out.
    with contextlib.suppress(OutOfBudget):
        move = move or solver.quickest_win(game, YOU, game.legal_moves(YOU))
        wins = move is not None and solver.secures(game, YOU, move, or_draw=False)
    moves = [move or _experts_move(game)]
    game = game.play(YOU, moves[0])
    while game.waiting_for == (RIVAL,) or game.legal_moves(YOU) == [DONE]:
        try:
            moves.append(DONE if game.waiting_for == (YOU,) else best_defence(game))
        except OutOfBudget:
            moves.append(_experts_move(game))
        game = game.play(game.waiting_for[0], moves[-1])
    return Exchange(tuple(moves), game.durak == RIVAL if game.over else wins)


def _experts_move(game: Game) -> Move:
    move = choose_move(game.view(game.waiting_for[0]), "expert", random.Random(0))
    assert move is not None
    return move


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


def missed_wins(
    start: Game, turns: Iterable[tuple[int, Move]], seat: int, unchosen: Container[int] = ()
) -> list[Puzzle]:
    """The positions of a finished game in which one move won, and the seat let the win go before
    the bout was out. `unchosen` are the turns that a clock or a stand-in played."""
    game, found = start, []
    opening: Game | None = None
    for turn, (mover, move) in enumerate(turns):
        if mover == seat and can_be_puzzle(game, seat):
            opening = game
        same_bout = opening and opening.bout.number == game.bout.number
        if opening and same_bout and game.waiting_for == (seat,) == (mover,):
            with contextlib.suppress(OutOfBudget):
                wins = winning_moves(game, EndgameSolver(game.rules, MISSED_BUDGET))
                if wins and move not in wins and turn not in unchosen:
                    position = write_position(opening, seat)
                    found.append(make_puzzle(position, one_line=False, budget=MISSED_BUDGET))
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
