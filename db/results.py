"""The statements that put a finished game on record."""

from collections.abc import Iterator
from dataclasses import astuple, fields
from itertools import permutations
from typing import NamedTuple

from bot.records import standings
from bot.records.games import FinishedGame, made_durak_by
from bot.records.standings import (
    EVERYWHERE,
    Ledger,
    Standing,
    Standings,
)
from bot.tables.results import Strike
from bot.tables.seat import Rated
from bot.tables.waits import STRIKE_SECONDS
from db import notation, pairs
from db.connection import Database, Statement
from db.listing import RELIST

STANDING = ", ".join(field.name for field in fields(Standing))

_PUT_STANDING = (
    f"INSERT OR REPLACE INTO standings (user_id, scope, book, period, listed, {STANDING})"
    f" VALUES (?, ?, ?, ?, ?, {', '.join('?' for _ in fields(Standing))})"
)
_ADD_RIVAL = (
    "INSERT INTO rivals VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (user_id, scope, rival_id)"
    " DO UPDATE SET name = excluded.name, games = games + 1, won = won + excluded.won,"
    " lost = lost + excluded.lost, made_durak = made_durak + excluded.made_durak"
)
_CLIMB = (
    "INSERT INTO profiles (user_id, career) VALUES (?, ?)"
    " ON CONFLICT (user_id) DO UPDATE SET career = max(career, excluded.career)"
)


class Recording(NamedTuple):
    statements: list[Statement]
    ratings: dict[int, Rated]
    """By seat: in the game's server if it has one, or else overall."""


async def recording(database: Database, game: FinishedGame, now: float) -> Recording:
    """Call and commit under `database.scoring`: the new standings follow from the old."""
    if not game.scored:
        return Recording([], {})
    ((game_id,),) = await database.read("SELECT coalesce(max(id), 0) + 1 FROM games")
    before = await _ledger(database, game, now)
    after = standings.updated(game, before, now)
    found = [*_game(game, game_id, now), *_standings(after.standings, game_id, now)]
    found += pairs.put(after.pairs, now)
    rated = {}
    if game.book == "people":
        found += [*_rivals(game), *[(RELIST, (user_id,)) for user_id in game.scored.values()]]
        for seat, user_id in game.scored.items():
            key = (user_id, standings.scopes(game)[-1], game.book)
            rating = after.standings[key].rating
            rated[seat] = Rated(rating, rating - before.standings.get(key, Standing()).rating)
    if game.career_level:
        found += [(_CLIMB, (user_id, game.career_level)) for user_id in game.scored.values()]
    # Alike statements go to SQLite together. The game stays first, as results refer to it, and
    # updates sort after the inserts that they build on.
    return Recording(found[:1] + sorted(found[1:], key=lambda statement: statement[0]), rated)


def striking(strikes: list[Strike], now: float) -> list[Statement]:
    rows = [(s.user_id, now, rival_id) for s in strikes for rival_id in s.opponents or (None,)]
    expiry: Statement = ("DELETE FROM strikes WHERE at < ?", (now - STRIKE_SECONDS,))
    return (
        [*[("INSERT INTO strikes VALUES (?, ?, ?)", row) for row in rows], expiry] if rows else []
    )


async def _ledger(database: Database, game: FinishedGame, now: float) -> Ledger:
    users = [player.user_id for player in game.players if player.user_id]
    scopes = standings.scopes(game)
    rows = await database.read(
        f"SELECT user_id, scope, book, period, {STANDING} FROM standings"
        f" WHERE user_id IN ({', '.join('?' * len(users))}) AND scope IN (?, ?)",
        *users,
        scopes[0],
        scopes[-1],
    )
    current = {r[:3]: Standing(*r[4:]) for r in rows if r[3] == standings.period(r[2], now)}
    rated = game.book == "people"
    return Ledger(current, await pairs.among(database, users, scopes, now) if rated else {})


def _game(game: FinishedGame, game_id: int, now: float) -> Iterator[Statement]:
    rules = notation.RULES.dump_json(game.position.rules).decode()
    deck, turns = notation.write_deck(game.deck), notation.write_turns(game.turns)
    proof = notation.PROOF.dump_json(game.proof).decode() if game.proof else None
    row = (game_id, game.table_id, game.game_number, now, game.ending, rules, deck, turns, proof)
    yield "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, game.lead)
    for seat, player in enumerate(game.players):
        yield "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game_id, seat, *player)


def _standings(after: Standings, game_id: int, now: float) -> Iterator[Statement]:
    for (user_id, scope, book), new in after.items():
        key = (user_id, scope, book, standings.period(book, now))
        yield _PUT_STANDING, (*key, scope != EVERYWHERE, *astuple(new))
        if book == "people":
            yield "INSERT INTO ratings VALUES (?, ?, ?, ?)", (user_id, scope, game_id, new.rating)


def _rivals(game: FinishedGame) -> Iterator[Statement]:
    lost = [player.outcome == "durak" for player in game.players]
    for (seat, user_id), (other, rival_id) in permutations(game.scored.items(), 2):
        score = (lost[other] and not lost[seat], lost[seat] and not lost[other])
        finisher, name = made_durak_by(game, seat) == other, game.players[other].name
        for scope in standings.scopes(game):
            yield _ADD_RIVAL, (user_id, scope, rival_id, name, *score, finisher)
