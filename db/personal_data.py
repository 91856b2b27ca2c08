"""Everything stored about one person: `/durak data` and `/durak forget`."""

import secrets
from collections.abc import Callable
from typing import Any

import orjson

from db import forgotten, pairs
from db.connection import Database

BATCH = 50
"""Games or opponents to a commit of an erasure. Moves wait behind each commit."""


def at_tables(field: str) -> str:
    return (
        "SELECT tables.id AS table_id, json_extract(value, '$.name') AS name,"
        f" json_extract(value, '$.guild_id') AS server FROM tables, json_each(state, '$.{field}')"
        " WHERE json_extract(value, '$.user_id') = ?"
    )


_EXPORTS = {
    "profile": "SELECT listed, quick_pace, language, time_zone FROM profiles WHERE user_id = ?",
    "standings": (
        "SELECT scope, category, period, name, rating, games, wins, durak, draws, epaulettes,"
        " streak, best_streak, score, opponents FROM standings WHERE user_id = ?"
    ),
    "ratings": "SELECT scope, game_id, rating FROM ratings WHERE user_id = ?",
    "rivals": "SELECT scope, name, games, won, lost, made_durak FROM rivals WHERE user_id = ?",
    "points_from_rivals": "SELECT scope, games, points FROM pairs WHERE user_id = ?",
    "partners": "SELECT scope, name, games, wins FROM partners WHERE user_id = ?",
    "log_about_you": (
        "SELECT guild_id, at, action, player_name, number, text FROM admin_log WHERE player_id = ?"
    ),
    "log_by_you": (
        "SELECT guild_id, at, action, manager_name, number FROM admin_log WHERE manager_id = ?"
    ),
    "games": (
        "SELECT game_id, finished_at, seat, name, outcome, ending, rules, deck, turns"
        " FROM results JOIN games ON id = game_id WHERE user_id = ? ORDER BY game_id"
    ),
    "open_tables": at_tables("seats"),
    "waiting_at_tables": at_tables("waiting"),
    "removed_from_tables": (
        "SELECT tables.id AS table_id FROM tables, json_each(state, '$.cooldowns')"
        " WHERE json_extract(value, '$.user_id') = ? AND json_extract(value, '$.removed')"
    ),
    "tables_set_aside": "SELECT id FROM set_aside WHERE instr(state, ?)",
    "messages": "SELECT table_id, channel_id, message_id, language FROM screens WHERE owner = ?",
}
# Games stay, with a nameless seat, so that the others' records are whole.
_UNSEAT = "UPDATE results SET user_id = NULL, name = '' WHERE user_id = ?1"
_ERASURES = (
    _UNSEAT,
    "DELETE FROM standings WHERE user_id = ?",
    "DELETE FROM ratings WHERE user_id = ?",
    "DELETE FROM rivals WHERE user_id = ?1 OR rival_id = ?1",
    "DELETE FROM pairs WHERE user_id = ?1 OR rival_id = ?1",
    "DELETE FROM partners WHERE user_id = ?1 OR partner_id = ?1",
    "UPDATE admin_log SET manager_id = NULL, manager_name = '' WHERE manager_id = ?",
    "UPDATE admin_log SET player_id = NULL, player_name = '', text = '' WHERE player_id = ?",
    "DELETE FROM profiles WHERE user_id = ?",
    "DELETE FROM screens WHERE owner = ?",
    "DELETE FROM set_aside WHERE instr(state, ?)",
)


class PersonalData:
    """Features add their own SQL, which takes the user id as its one parameter."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.exports = dict(_EXPORTS)
        """Never a live table's cards, secret or tokens, and never another person's id."""
        self.computed: dict[str, Callable[[int], object]] = {}
        """Parts of an export that no query can give."""
        self.erasures = list(_ERASURES)
        self.kept: list[str] = []
        """Untranslated sentences on what an erasure leaves behind."""

    async def export(self, user_id: int) -> bytes:
        """As JSON."""
        found: dict[str, Any] = {"user_id": user_id}
        found |= {name: compute(user_id) for name, compute in self.computed.items()}
        for name, sql in self.exports.items():
            found[name] = await self._database.browse_named(sql, user_id)
        return orjson.dumps(found, option=orjson.OPT_INDENT_2)

    async def erase(self, user_id: int, now: float) -> bool:
        """False if the erased rows cannot be wiped from the disk yet. They will be."""
        database = self._database
        games = "SELECT game_id FROM results WHERE user_id = ? ORDER BY 1"
        for (last,) in (await database.browse(games, user_id))[BATCH::BATCH]:
            await database.write((f"{_UNSEAT} AND game_id <= ?2", (user_id, last)))
        rivals = "SELECT DISTINCT user_id FROM pairs WHERE rival_id = ? ORDER BY 1"
        for (last,) in (await database.browse(rivals, user_id))[BATCH::BATCH]:
            async with database.scoring:
                await database.write(
                    *await pairs.erasure(database, user_id, now, last),
                    ("DELETE FROM pairs WHERE rival_id = ? AND user_id <= ?", (user_id, last)),
                    ("DELETE FROM rivals WHERE rival_id = ? AND user_id <= ?", (user_id, last)),
                )
        async with database.scoring:
            unpaired = await pairs.erasure(database, user_id, now)
            await database.write(*unpaired, *[(sql, (user_id,)) for sql in self.erasures])
        return await database.scrub()

    async def keep_erased(self, user_id: int, now: float) -> None:
        """From now on, a restore erases them again."""
        # In this order, or after a crash the next start would take this file for a backup.
        await self.mark_done([erasure := secrets.randbits(63)])
        await forgotten.add(self._database.path, erasure, user_id, now)

    async def mark_done(self, erasures: list[int]) -> None:
        await self._database.write(*[("INSERT INTO erasures VALUES (?)", (n,)) for n in erasures])
