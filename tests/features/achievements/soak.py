"""The soak's achievements: through every kill, each result has counted exactly once."""

from bot.features.achievements.catalogue import ALL

SIZES = SHORT_SIZES = ()
QUICKER = {}
GOALS = {each.key: each.goal for each in ALL}


def in_play(ledger):
    return []


def figures(ledger):
    rows = ledger.rows("SELECT key, progress FROM achievements")
    return sum(progress == GOALS[key] for key, progress in rows)


def check(witness, parties):
    """Yields what is wrong."""
    rows = witness.ledger.rows
    wins = rows(
        "SELECT user_id, count(*) FROM results WHERE outcome = 'win' AND user_id GROUP BY 1"
    )
    for key in ("first_win", "wins"):
        stored = set(rows("SELECT user_id, progress FROM achievements WHERE key = ?", key))
        for user_id, progress in stored ^ {(who, min(n, GOALS[key])) for who, n in wins}:
            yield f"person {user_id} and their results disagree on {key}: {progress}"
