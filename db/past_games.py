"""Reading whole games back."""

from bot.engine import Card
from bot.records.games import Finisher, PastGame
from db import notation
from db.connection import Database


async def read_games(database: Database, ids: str, *parameters: object) -> list[PastGame]:
    """Newest first. `ids` is SQL that gives their ids."""
    rows = await database.browse(
        "SELECT id, finished_at, rules, deck, turns, ending, proof, lead, guild_id, voided,"
        " user_id, name, level, outcome, left_after, excused"
        " FROM games JOIN results ON results.game_id = id"
        " LEFT JOIN server_games ON server_games.game_id = id"
        f" WHERE id IN ({ids}) ORDER BY id DESC, seat",
        *parameters,
    )
    games = dict.fromkeys(row[:10] for row in rows)
    return [
        PastGame(
            game_id,
            finished_at,
            notation.RULES.validate_json(rules),
            tuple(Finisher(*row[10:]) for row in rows if row[0] == game_id),
            Card.parse_all(deck),
            notation.read_turns(turns),
            ending,
            notation.PROOF.validate_json(proof) if proof else None,
            lead,
            guild_id,
            bool(voided),
        )
        for game_id, finished_at, rules, deck, turns, ending, proof, lead, guild_id, voided in games
    ]
