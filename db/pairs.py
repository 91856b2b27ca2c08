"""The stored points between pairs of people."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple, fields

from bot.records.games import FinishedGame
from bot.records.ratings import FORGOTTEN, FORGOTTEN_SECONDS, Pair
from bot.records.standings import EVERYWHERE, Ledger, Pairs, pair_before
from db.connection import Database, Statement
from db.listing import RELIST

_PAIR = ", ".join(field.name for field in fields(Pair))
_SELECT = f"SELECT user_id, scope, rival_id, {_PAIR} FROM pairs"
_PUT = (
    f"INSERT OR REPLACE INTO pairs (user_id, scope, rival_id, expires_at, {_PAIR})"
    f" VALUES (?, ?, ?, ?, {', '.join('?' for _ in fields(Pair))})"
)
_CURRENT = "coalesce(expires_at > ?, 1)"
_TAKE_BACK = (
    "UPDATE pairs SET games = max(games - ?4, 0), points = points - ?6,"
    " surplus = max(min(surplus - ?5, games - ?4), min(?4 - games, 0))"
    " WHERE user_id = ?1 AND scope = ?2 AND rival_id = ?3"
)
_UNCOUNT = (
    "UPDATE standings SET opponents = opponents - 1"
    " WHERE user_id = ? AND scope = ? AND category = 'people'"
)


async def among(
    database: Database, users: Sequence[int], scopes: Sequence[int], now: float
) -> Pairs:
    marks = ", ".join("?" * len(users))
    rows = await database.read(
        f"{_SELECT} WHERE user_id IN ({marks}) AND scope IN ({', '.join('?' * len(scopes))})"
        f" AND rival_id IN ({marks}, {FORGOTTEN}) AND {_CURRENT}",
        *(*users, *scopes, *users, now),
    )
    return {row[:3]: Pair(*row[3:]) for row in rows}


def put(pairs: Pairs, now: float) -> list[Statement]:
    expiry: Statement = (
        f"DELETE FROM pairs WHERE rival_id = {FORGOTTEN} AND expires_at <= ?",
        (now,),
    )
    return [expiry] + [
        (_PUT, (*key, now + FORGOTTEN_SECONDS if key[2] == FORGOTTEN else None, *astuple(pair)))
        for key, pair in pairs.items()
    ]


def write_changes(game: FinishedGame, before: Ledger, after: Pairs) -> str:
    """What a game did to the pairs of its server and extra scope, so that it can be voided.

    A JSON list of [seat, scope, other seat, games, surplus, points]. By seat, it names nobody.
    """
    seats = {player.user_id: seat for seat, player in enumerate(game.players) if player.user_id}
    rows = []
    for (user_id, scope, rival_id), new in after.items():
        if scope != EVERYWHERE and rival_id != FORGOTTEN:
            old = pair_before(game, before, (user_id, scope, rival_id))
            moved = (new.games - old.games, new.surplus - old.surplus, new.points - old.points)
            rows.append([seats[user_id], scope, seats[rival_id], *(round(n, 6) for n in moved)])
    return json.dumps(rows, separators=(",", ":"))


def take_back(game: FinishedGame, changes: str) -> Iterator[Statement]:
    for seat, scope, other, *moved in json.loads(changes):
        yield _TAKE_BACK, (game.players[seat].user_id, scope, game.players[other].user_id, *moved)


async def erasure(
    database: Database, user_id: int, now: float, up_to: int = 2**63 - 1
) -> list[Statement]:
    """Those who beat the person keep the run, with no trace of whom it was against."""
    rows = await database.read(
        f"{_SELECT} WHERE rival_id IN (?, {FORGOTTEN}) AND {_CURRENT}"
        " AND user_id IN (SELECT user_id FROM pairs WHERE rival_id = ? AND user_id <= ?)",
        *(user_id, now, user_id, up_to),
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
    ]
