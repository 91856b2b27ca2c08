"""Who is ranked among all servers."""

from bot.records.standings import GAMES_TO_RANK, OPPONENTS_TO_RANK

RELIST = (
    "UPDATE standings SET listed = EXISTS (SELECT 1 FROM profiles WHERE user_id = ?1 AND listed)"
    " AND EXISTS (SELECT 1 FROM standings WHERE user_id = ?1 AND scope = 0 AND category = 'people'"
    f" AND games >= {GAMES_TO_RANK} AND opponents >= {OPPONENTS_TO_RANK})"
    " WHERE user_id = ?1 AND scope = 0"
)
"""Among all servers a person is ranked once they have asked to be, and have played enough."""
