"""The statements of `/durak forget`. Hold `database.scoring`."""

from db import pairs
from db.connection import Database, Statement

_ERASURES = (
    "UPDATE results SET user_id = NULL, name = '' WHERE user_id = ?",
    "DELETE FROM standings WHERE user_id = ?",
    "DELETE FROM ratings WHERE user_id = ?",
    "DELETE FROM rivals WHERE user_id = ?",
    "DELETE FROM rivals WHERE rival_id = ?",
    "DELETE FROM partners WHERE user_id = ?1 OR partner_id = ?1",
    "UPDATE champions SET user_id = NULL WHERE user_id = ?",
    "DELETE FROM role_holders WHERE user_id = ?",
    "UPDATE honour_roles SET chosen_by = NULL WHERE chosen_by = ?",
    "DELETE FROM unlisted WHERE user_id = ?",
    "UPDATE admin_log SET manager_id = NULL, manager_name = '' WHERE manager_id = ?",
    "UPDATE admin_log SET player_id = NULL, player_name = '', text = '' WHERE player_id = ?",
    "DELETE FROM avoids WHERE user_id = ?",
    # These two keep the id, or being forgotten would be a way round them.
    "UPDATE avoids SET name = '' WHERE other_id = ?",
    "UPDATE bars SET name = '' WHERE user_id = ?",
    "DELETE FROM challenges WHERE player_id = ?",
    "UPDATE challenges SET sender_id = NULL WHERE sender_id = ?",
    "DELETE FROM challenges_off WHERE user_id = ?",
    "DELETE FROM puzzles WHERE user_id = ?",
    "DELETE FROM strikes WHERE user_id = ?",
    "UPDATE strikes SET rival_id = NULL WHERE rival_id = ?",
    "DELETE FROM profiles WHERE user_id = ?",
    "DELETE FROM screens WHERE owner = ?",
    "DELETE FROM set_aside WHERE instr(state, ?)",
)


async def statements(database: Database, user_id: int, now: float) -> list[Statement]:
    """Games stay, with a nameless seat, so that the others' records are whole."""
    unpaired = await pairs.erasure(database, user_id, now)
    return [*unpaired, *[(sql, (user_id,)) for sql in _ERASURES]]
