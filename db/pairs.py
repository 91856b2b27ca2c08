"""The stored points between pairs of people."""

from collections.abc import Sequence
from dataclasses import astuple, fields

from bot.records.ratings import FORGOTTEN, FORGOTTEN_SECONDS, Pair
from bot.records.standings import EVERYWHERE, Pairs
from db.connection import Database, Statement
from db.listing import RELIST

_PAIR = ", ".join(field.name for field in fields(Pair))
_SELECT = f"SELECT user_id, scope, rival_id, {_PAIR} FROM pairs"
_PUT = (
    f"INSERT OR REPLACE INTO pairs (user_id, scope, rival_id, expires_at, {_PAIR})"
    f" VALUES (?, ?, ?, ?, {', '.join('?' for _ in fields(Pair))})"
)
_CURRENT = "coalesce(expires_at > ?, 1)"
_UNCOUNT = (
    "UPDATE standings SET opponents = opponents - 1"
    " WHERE user_id = ? AND scope = ? AND book = 'people'"
)


async def among(
    database: Database, users: Sequence[int], scopes: Sequence[int], now: float
) -> Pairs:
    marks = ", ".join("?" * len(users))
    rows = await database.read(
        f"{_SELECT} WHERE user_id IN ({marks}) AND scope IN (?, ?)"
        f" AND rival_id IN ({marks}, {FORGOTTEN}) AND {_CURRENT}",
        *(*users, scopes[0], scopes[-1], *users, now),
    )
    return {row[:3]: Pair(*row[3:]) for row in rows}


def put(pairs: Pairs, now: float) -> list[Statement]:
    return [
        (_PUT, (*key, now + FORGOTTEN_SECONDS if key[2] == FORGOTTEN else None, *astuple(pair)))
        for key, pair in pairs.items()
    ]


async def erasure(database: Database, user_id: int, now: float) -> list[Statement]:
    """Those who beat the person keep the run, with no trace of whom it was against."""
    rows = await database.read(
        f"{_SELECT} WHERE rival_id IN (?, {FORGOTTEN}) AND {_CURRENT}"
        " AND user_id IN (SELECT user_id FROM pairs WHERE rival_id = ?)",
        *(user_id, now, user_id),
    )
    kept: Pairs = {}
    for owner, scope, _, *values in rows:
        pair, key = Pair(*values), (owner, scope, FORGOTTEN)
        if pair.points > 0 or pair.week_wins:
            kept[key] = kept.get(key, pair).merged(pair)
    # They no longer count as an opponent, or one account could come back as five.
    met = [(owner, scope) for owner, scope, rival_id, *_ in rows if rival_id == user_id]
    return [
        *put(kept, now),
        *[(_UNCOUNT, key) for key in met],
        *[(RELIST, (owner,)) for owner, scope in met if scope == EVERYWHERE],
        ("DELETE FROM pairs WHERE user_id = ?1 OR rival_id = ?1", (user_id,)),
    ]
