"""Everything stored about one person, as JSON."""

import asyncio
import json
from typing import Any

from db.connection import Database


def _at_tables(field: str) -> tuple[str, str]:
    return (
        "table_id, name, server",
        "(SELECT tables.id AS table_id, json_extract(value, '$.name') AS name,"
        f" json_extract(value, '$.guild_id') AS server FROM tables, json_each(state, '$.{field}')"
        " WHERE json_extract(value, '$.user_id') = ?)",
    )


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
    "partners": ("scope, name, games, wins", "partners WHERE user_id = ?"),
    "seasons": (
        "scope, server, number, champion",
        "(SELECT scope, guild_id AS server, number, EXISTS (SELECT 1 FROM champions"
        " WHERE season_id = id AND user_id = ?1) AS champion"
        " FROM standings JOIN seasons ON id = -scope WHERE user_id = ?1)",
    ),
    "roles_held": ("guild_id, role_id", "role_holders WHERE user_id = ?"),
    "roles_chosen": ("guild_id, honour, role_id", "honour_roles WHERE chosen_by = ?"),
    "bars": ("scope, name, until", "bars WHERE user_id = ?"),
    "taken_off_boards": ("guild_id, name", "unlisted WHERE user_id = ?"),
    "log_about_you": (
        "guild_id, at, action, player_name, number, text",
        "admin_log WHERE player_id = ?",
    ),
    "log_by_you": ("guild_id, at, action, manager_name, number", "admin_log WHERE manager_id = ?"),
    "avoided": ("name, at", "avoids WHERE user_id = ?"),
    "challenges": ("at, declined", "challenges WHERE ?1 IN (sender_id, player_id)"),
    "challenges_off": ("user_id", "challenges_off WHERE user_id = ?"),
    "puzzles": ("progress", "puzzles WHERE user_id = ?"),
    "dropped_games": ("at", "(SELECT DISTINCT at FROM strikes WHERE user_id = ?)"),
    "games": (
        "game_id, finished_at, seat, name, outcome, ending, rules, deck, turns",
        "results JOIN games ON id = game_id WHERE user_id = ? ORDER BY game_id",
    ),
    "open_tables": _at_tables("seats"),
    "waiting_at_tables": _at_tables("waiting"),
    "invited_to_tables": _at_tables("invited"),
    "removed_from_tables": (
        "table_id",
        "(SELECT tables.id AS table_id FROM tables, json_each(state, '$.cooldowns')"
        " WHERE json_extract(value, '$.user_id') = ? AND json_extract(value, '$.removed'))",
    ),
    "tournaments": (
        "tournament_id, name, server, status",
        "(SELECT tournaments.id AS tournament_id, json_extract(value, '$.name') AS name,"
        " json_extract(value, '$.guild_id') AS server, json_extract(value, '$.status') AS status"
        " FROM tournaments, json_each(state, '$.entrants')"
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
