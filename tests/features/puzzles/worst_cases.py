"""The feature's screens at their fullest."""

from itertools import product

from bot.ai.coach import Puzzle
from bot.ai.coach.puzzles import solution
from bot.engine import Card
from bot.features.puzzles import screens
from bot.features.puzzles.attempts import TRIES, Attempt, Page
from bot.features.puzzles.errors import PuzzleRefusal
from tests.screens.worst_cases import NAMES, refused


def puzzles(say):
    """The most cards that a puzzle can have, nearly all with the player, and then a short one."""
    big = Puzzle("7H 7S 8C 8D 9C 9D 10C 10D JC JD AH/7C* QS KS/H show no-piling", 9)
    short, loss = Puzzle("KS AD/KC KH AC/H", 1), "attack KS"
    played = [(), (loss, "beat KS KH", "done", "attack KC")]
    attempts = [Attempt("daily", big, 30_000), Attempt("missed", big, slipped_at=0, slips=1)]
    won = tuple(str(step.move) for step in solution(short.start()))
    for kind, slips, moves in product(screens.KINDS, (0, TRIES), (*played, won)):
        slipped_at = 0 if loss in moves[:1] else None
        attempts.append(Attempt(kind, short, 30_000, 0, 0, moves, 0, slipped_at, slips))
    for number, attempt in enumerate(attempts):
        page = Page(attempt, 999, 9999, late=number % 2, new_day=True)
        yield f"puzzle {number}", screens.puzzle(say, page, Card.parse("7H"))
        yield f"shared puzzle {number}", screens.public(say, page, NAMES[0])


def every_refusal(say):
    yield from refused(say, PuzzleRefusal)


FAMILIES = (
    puzzles,
    every_refusal,
)
