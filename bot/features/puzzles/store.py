"""Each person's puzzles and streak."""

from pydantic import TypeAdapter

from bot.features.puzzles.attempts import Progress
from db.connection import Database

EXPORTS = {"puzzles": "SELECT progress FROM puzzles WHERE user_id = ?"}
ERASURES = ("DELETE FROM puzzles WHERE user_id = ?",)
_PROGRESS = TypeAdapter(Progress)


class PuzzleStore:
    """One JSON row a person, so that a move and the streak that it earns commit together."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, user_id: int) -> Progress | None:
        rows = await self._database.browse(
            "SELECT progress FROM puzzles WHERE user_id = ?", user_id
        )
        return _PROGRESS.validate_json(rows[0][0]) if rows else None

    async def add(self, user_id: int, progress: Progress) -> None:
        row = (user_id, _PROGRESS.dump_json(progress).decode())
        await self._database.write(("INSERT OR IGNORE INTO puzzles VALUES (?, ?)", row))

    async def update(self, user_id: int, progress: Progress) -> None:
        """Does nothing for someone who has been forgotten meanwhile."""
        row = (_PROGRESS.dump_json(progress).decode(), user_id)
        await self._database.write(("UPDATE puzzles SET progress = ? WHERE user_id = ?", row))
