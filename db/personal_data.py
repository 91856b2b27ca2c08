"""Everything stored about one person, as JSON."""

import asyncio
import json
from typing import Any

from db.connection import Database

# Never a live table's cards, secret or tokens, and never another person's id.
_QUERIES = {
    "profile": ("career, listed, quick_pace", "profiles WHERE user_id = ?"),
    "standings": (
        "scope, book, period, name, rating, games, wins, durak, draws, epaulettes, streak,"
        " best_streak, score, opponents",
        "standings WHERE user_id = ?",
    ),
    "ratings": ("scope, game_id, rating", "ratings WHERE user_id = ?"),
    "rivals": ("scope, name, games, won, lost, made_durak", "rivals WHERE user_id = ?"),
    "points_from_rivals": ("scope, games, points", "pairs WHERE user_id = ?"),
    "dropped_games": ("at", "(SELECT DISTINCT at FROM strikes WHERE user_id = ?)"),
    "games": (
        "game_id, finished_at, seat, name, outcome, ending, rules, deck, turns",
        "results JOIN games ON id = game_id WHERE user_id = ? ORDER BY game_id",
    ),
    "open_tables": (
        "table_id, name, server",
        "(SELECT tables.id AS table_id, json_extract(value, '$.name') AS name,"
        " json_extract(value, '$.guild_id') AS server FROM tables, json_each(state, '$.seats')"
        " WHERE json_extract(value, '$.user_id') = ?)",
    ),
    "messages": ("table_id, channel_id, message_id, language", "screens WHERE owner = ?"),
}


class PersonalDataStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, user_id: int) -> bytes:
        found: dict[str, Any] = {"user_id": user_id}
        for name, (columns, source) in _QUERIES.items():
            rows = await self._database.browse(f"SELECT {columns} FROM {source}", user_id)
            found[name] = [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
        text = await asyncio.to_thread(json.dumps, found, ensure_ascii=False, indent=1)
        return text.encode()
