"""What each of a person's latest reviewed games showed of their habits."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.ai.coach import Habit, Review
from db.connection import Database

KEPT_GAMES = 30
"""Older games drop out, so that a habit can be outgrown."""
EXPORTS = {"reviewed_games": "SELECT game_id, slips FROM reviewed_games WHERE user_id = ?"}
ERASURES = ("DELETE FROM reviewed_games WHERE user_id = ?",)

# Someone who was forgotten while their review was worked out no longer has the result.
_NOTE = (
    "INSERT OR IGNORE INTO reviewed_games"
    " SELECT user_id, game_id, ?3 FROM results WHERE user_id = ?1 AND game_id = ?2"
)
_DROP_OLDER = (
    "DELETE FROM reviewed_games WHERE user_id = ?1 AND game_id NOT IN"
    " (SELECT game_id FROM reviewed_games WHERE user_id = ?1 ORDER BY game_id DESC LIMIT ?2)"
)


@dataclass(frozen=True)
class Slip:
    """One habit in one game."""

    cost: float
    """The expected score that all its moves lost, though no more than a whole game."""
    turn: int
    """Of the costliest."""
    before: float
    after: float
    """The chances with the better move, and with that one."""


Slips = dict[Habit, Slip]
_SLIPS = TypeAdapter(Slips)


def slips_in(review: Review) -> Slips:
    found = {}
    for habit in Habit:
        if moves := [move for move in review.moves if move.habit == habit]:
            worst = max(moves, key=lambda move: move.loss)
            before = worst.better.chance if worst.better else worst.best_chance
            cost = min(1.0, sum(move.loss for move in moves))
            found[habit] = Slip(cost, worst.turn, before, worst.chance)
    return found


class SlipStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, user_id: int, game_id: int, review: Review) -> None:
        """A game counts once, and only if its player made a choice in it."""
        noted = "SELECT 1 FROM reviewed_games WHERE user_id = ? AND game_id = ?"
        if review.accuracy is None or await self._database.browse(noted, user_id, game_id):
            return
        slips = _SLIPS.dump_json(slips_in(review)).decode()
        await self._database.write(
            (_NOTE, (user_id, game_id, slips)), (_DROP_OLDER, (user_id, KEPT_GAMES))
        )

    async def load(self, user_id: int) -> dict[int, Slips]:
        """By game."""
        rows = await self._database.browse(EXPORTS["reviewed_games"], user_id)
        return {game_id: _SLIPS.validate_json(slips) for game_id, slips in rows}
