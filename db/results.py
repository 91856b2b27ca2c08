"""The statements that put a finished game on record."""

from collections.abc import Iterator
from dataclasses import astuple, fields
from itertools import permutations

from bot.records import standings
from bot.records.games import FinishedGame, made_durak_by
from bot.records.standings import EVERYWHERE, Standing, Standings
from db import notation
from db.connection import Database, Statement

STANDING = ", ".join(field.name for field in fields(Standing))

_PUT_STANDING = (
    f"INSERT OR REPLACE INTO standings (user_id, scope, book, period, rating, {STANDING}, listed)"
    f" VALUES (?, ?, ?, ?, ?, {', '.join('?' for _ in fields(Standing))},"
    " ? OR coalesce((SELECT listed FROM profiles WHERE user_id = ?), 0))"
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


async def statements(database: Database, game: FinishedGame, now: float) -> list[Statement]:
    """Call and commit under `database.scoring`: the new standings follow from the old."""
    if not game.scored:
        return []
    ((game_id,),) = await database.read("SELECT coalesce(max(id), 0) + 1 FROM games")
    after = standings.updated(game, await _standings_before(database, game, now))
    found = [*_game(game, game_id, now), *_standings(after, game_id, now), *_rivals(game)]
    if game.career_level:
        found += [(_CLIMB, (user_id, game.career_level)) for user_id in game.scored.values()]
    # Alike statements go to SQLite together; the game stays first, as results refer to it.
    return found[:1] + sorted(found[1:], key=lambda statement: statement[0])


async def _standings_before(database: Database, game: FinishedGame, now: float) -> Standings:
    users, scopes = [player.user_id for player in game.players], standings.scopes(game)
    rows = await database.read(
        f"SELECT user_id, scope, book, period, {STANDING} FROM standings"
        f" WHERE user_id IN ({', '.join('?' * len(users))}) AND scope IN (?, ?)",
        *users,
        scopes[0],
        scopes[-1],
    )
    return {row[:3]: Standing(*row[4:]) for row in rows if row[3] == standings.period(row[2], now)}


def _game(game: FinishedGame, game_id: int, now: float) -> Iterator[Statement]:
    rules = notation.RULES.dump_json(game.position.rules).decode()
    deck, turns = notation.write_deck(game.deck), notation.write_turns(game.turns)
    yield (
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game_id, game.table_id, game.game_number, now, game.ending, rules, deck, turns),
    )
    for seat, player in enumerate(game.players):
        yield (
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
            (game_id, seat, player.user_id, player.name, player.level, player.outcome),
        )


def _standings(after: Standings, game_id: int, now: float) -> Iterator[Statement]:
    for (user_id, scope, book), new in after.items():
        key = (user_id, scope, book, standings.period(book, now))
        yield _PUT_STANDING, (*key, new.rating, *astuple(new), scope != EVERYWHERE, user_id)
        if book == "people":
            yield "INSERT INTO ratings VALUES (?, ?, ?, ?)", (user_id, scope, game_id, new.rating)


def _rivals(game: FinishedGame) -> Iterator[Statement]:
    lost = [player.outcome == "durak" for player in game.players]
    for (seat, user_id), (other, rival_id) in permutations(game.scored.items(), 2):
        score = (lost[other] and not lost[seat], lost[seat] and not lost[other])
        finisher, name = made_durak_by(game, seat) == other, game.players[other].name
        for scope in standings.scopes(game):
            yield _ADD_RIVAL, (user_id, scope, rival_id, name, *score, finisher)
