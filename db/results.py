"""The statements that put a finished game on record."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import astuple, fields
from typing import NamedTuple

from bot.records import standings
from bot.records.games import FinishedGame
from bot.records.standings import EVERYWHERE, Calendar, Ledger, Standing, Standings
from bot.tables.seat import Rated
from db import notation, pairs
from db.connection import Database, Statement
from db.listing import RELIST
from db.servers import ServerStore

ExtraScope = Callable[[int, float], Awaitable[int | None]]
"""Given a server and the time, a further scope in which its rated game counts."""

STANDING = ", ".join(field.name for field in fields(Standing))

_PUT_STANDING = (
    f"INSERT OR REPLACE INTO standings (user_id, scope, category, period, listed, {STANDING})"
    f" VALUES (?1, ?2, ?3, ?4, ?2 != 0, {', '.join('?' for _ in fields(Standing))})"
)
_ADD_RIVAL = (
    "INSERT INTO rivals VALUES (?, ?, ?, ?, 1, ?, ?, ?) ON CONFLICT (user_id, scope, rival_id)"
    " DO UPDATE SET name = excluded.name, games = games + 1, won = won + excluded.won,"
    " lost = lost + excluded.lost, made_durak = made_durak + excluded.made_durak"
)
_ADD_PARTNER = (
    "INSERT INTO partners VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (user_id, scope, partner_id)"
    " DO UPDATE SET name = excluded.name, games = games + 1, wins = wins + excluded.wins"
)


class Recording(NamedTuple):
    statements: list[Statement]
    ratings: dict[int, Rated]
    """By seat: in the game's server if it has one, or else overall."""


async def recording(
    database: Database, game: FinishedGame, now: float, extra_scope: ExtraScope | None = None
) -> Recording:
    """Call and commit under `database.scoring`: the new standings follow from the old."""
    if not game.scored:
        return Recording([], {})
    ((game_id,),) = await database.read("SELECT coalesce(max(id), 0) + 1 FROM games")
    calendar = Calendar((await ServerStore(database).get(game.guild_id)).time_zone)
    if extra_scope and game.guild_id and game.category == "people":
        calendar = Calendar(calendar.zone, await extra_scope(game.guild_id, now))
    before = await _ledger(database, game, now, calendar)
    after = standings.updated(game, before, now, calendar)
    found = [*_game(game, game_id, now), *_standings(game, after.standings, game_id, now, calendar)]
    found += [*pairs.put(after.pairs, now), *_head_to_head(game)]
    if game.guild_id:
        moved = pairs.write_changes(game, before, after.pairs)
        row = (game_id, game.guild_id, game.category, calendar.extra_scope, moved)
        found.append(("INSERT INTO server_games VALUES (?, ?, ?, ?, ?, 0)", row))
    rated = {}
    if game.category == "people":
        found += [
            (RELIST, (user_id,))
            for user_id, scope, category in after.standings
            if (scope, category) == (EVERYWHERE, "people")
        ]
        for seat, user_id in game.scored.items():
            key = (user_id, standings.scopes(game)[-1], game.category)
            rating = after.standings[key].rating
            rated[seat] = Rated(rating, rating - before.standings.get(key, Standing()).rating)
    # Alike statements go to SQLite together. The game stays first, as results refer to it, and
    # updates sort after the inserts that they build on.
    return Recording(found[:1] + sorted(found[1:], key=lambda statement: statement[0]), rated)


async def _ledger(database: Database, game: FinishedGame, now: float, calendar: Calendar) -> Ledger:
    users = [player.user_id for player in game.players if player.user_id]
    scopes = standings.scopes(game, calendar)
    rows = await database.read(
        f"SELECT user_id, scope, category, period, {STANDING} FROM standings"
        f" WHERE user_id IN ({', '.join('?' * len(users))}) "
        f"AND scope IN ({', '.join('?' * len(scopes))})",
        *users,
        *scopes,
    )
    current = {r[:3]: Standing(*r[4:]) for r in rows if r[3] == calendar.period(r[1], r[2], now)}
    rated = game.category == "people"
    return Ledger(current, await pairs.among(database, users, scopes, now) if rated else {})


def _game(game: FinishedGame, game_id: int, now: float) -> Iterator[Statement]:
    rules = notation.RULES.dump_json(game.position.rules).decode()
    deck, turns = notation.write_deck(game.deck), notation.write_turns(game.turns)
    proof = notation.PROOF.dump_json(game.proof).decode() if game.proof else None
    row = (game_id, game.table_id, game.game_number, now, game.ending, rules, deck, turns, proof)
    yield "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, game.lead)
    for seat, player in enumerate(game.players):
        yield "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (game_id, seat, *player)


def _standings(
    game: FinishedGame, after: Standings, game_id: int, now: float, calendar: Calendar
) -> Iterator[Statement]:
    for (user_id, scope, category), new in after.items():
        key = (user_id, scope, category, calendar.period(scope, category, now))
        yield _PUT_STANDING, (*key, *astuple(new))
        if category == "people" and user_id in game.scored.values():
            yield "INSERT INTO ratings VALUES (?, ?, ?, ?)", (user_id, scope, game_id, new.rating)


def _head_to_head(game: FinishedGame) -> Iterator[Statement]:
    for scope in standings.scopes(game):
        for score in standings.rivalries(game):
            yield _ADD_RIVAL, (score.user_id, scope, *score[1:])
        for score in standings.partnerships(game):
            yield _ADD_PARTNER, (score.user_id, scope, score.other_id, score.name, score.won)
