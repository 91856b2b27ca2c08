"""Which shipped puzzle belongs to each day, and which comes next in a grade."""

import hashlib
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import get_args

from bot.ai.coach.puzzles import Grade, Puzzle, shipped_puzzles
from bot.records.periods import local, zone_of

DAY = 86_400
_EPOCH = date(1970, 1, 1)
GRADES: tuple[Grade, ...] = get_args(Grade)
FIRST_DAY = (date(2026, 1, 1) - _EPOCH).days
DAYS_HELD_BACK = 30
"""A puzzle is not given for practice this soon before its day."""


def day_of(timestamp: float, zone: str) -> int:
    return (local(timestamp, zone).date() - _EPOCH).days


def end_of(day: int, zone: str) -> float:
    return datetime.combine(_EPOCH + timedelta(day + 1), time(), zone_of(zone)).timestamp()


def number_of(day: int) -> int:
    return day - FIRST_DAY + 1


def of_the_day(day: int) -> Puzzle:
    """Easy, medium and hard in turn. When all have been used, they come round in other suits."""
    puzzle, lap = _due_on(day)
    return puzzle.in_other_suits(lap)


def next_in(grade: Grade, given: int, today: int) -> tuple[Puzzle, int]:
    """The puzzle for someone who has had `given` of the grade, and their new count."""
    puzzles = _graded(grade)
    held_back = {_due_on(day)[0] for day in range(today - 1, today + DAYS_HELD_BACK)}
    while puzzles[given % len(puzzles)] in held_back:
        given += 1
    # Counted backwards, so that it does not look like the day's puzzle that it once was.
    return puzzles[given % len(puzzles)].in_other_suits(-1 - given // len(puzzles)), given + 1


def _due_on(day: int) -> tuple[Puzzle, int]:
    count, grade = divmod(day - FIRST_DAY, len(GRADES))
    puzzles = _shuffled(GRADES[grade])
    lap, place = divmod(count, len(puzzles))
    return puzzles[place], lap


@cache
def _graded(grade: Grade) -> list[Puzzle]:
    return [puzzle for puzzle in shipped_puzzles() if puzzle.grade == grade]


@cache
def _shuffled(grade: Grade) -> list[Puzzle]:
    # By a hash, as `random` may shuffle differently in another Python.
    return sorted(_graded(grade), key=lambda p: hashlib.sha256(p.position.encode()).digest())
