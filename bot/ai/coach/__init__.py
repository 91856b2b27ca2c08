"""Hints, reviews and puzzles. Each call takes and returns plain values, so a worker can run it."""

from bot.ai.coach.claims import Why
from bot.ai.coach.habits import Habit
from bot.ai.coach.hints import Hint, advise
from bot.ai.coach.puzzles import Puzzle, best_defence, missed_wins, shipped_puzzles, winning_moves
from bot.ai.coach.reviews import Judgement, Review, review

__all__ = [
    "Habit",
    "Hint",
    "Judgement",
    "Puzzle",
    "Review",
    "Why",
    "advise",
    "best_defence",
    "missed_wins",
    "review",
    "shipped_puzzles",
    "winning_moves",
]
