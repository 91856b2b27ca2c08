"""The statements that put a finished game on record."""

from collections.abc import Iterator
from dataclasses import astuple, fields, replace

from bot.tables import career, scoring
from bot.tables.scoring import Book, Standing
from bot.tables.table import Table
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

Standings = dict[tuple[int, int, Book], Standing]
"""By user id, scope and book."""


async def statements(database: Database, table: Table, now: float) -> list[Statement]:
    """Call and commit under `database.scoring`: the new standings follow from the old."""
    scored = _scored(table)
    if not scored:
        return []
    ((game_id,),) = await database.read("SELECT coalesce(max(id), 0) + 1 FROM games")
    users = [seat.user_id for seat in table.seats]
    scopes = scoring.scopes(table)
    rows = await database.read(
        f"SELECT user_id, scope, book, period, {STANDING} FROM standings"
        f" WHERE user_id IN ({', '.join('?' * len(users))}) AND scope IN (?, ?)",
        *users,
        scopes[0],
        scopes[-1],
    )
    before = {row[:3]: Standing(*row[4:]) for row in rows if row[3] == scoring.period(row[2], now)}
    return record(table, game_id, before, now)


def record(table: Table, game_id: int, before: Standings, now: float) -> list[Statement]:
    found = list(_game(table, game_id, now))
    for scope in scoring.scopes(table):
        found += _standings(table, game_id, scope, before, now)
        found += _rivals(table, scope)
    if career.cleared(table):
        found += [(_CLIMB, (user_id, table.rung)) for user_id in _scored(table).values()]
    # Alike statements go to SQLite together; the game stays first, as results refer to it.
    return found[:1] + sorted(found[1:], key=lambda statement: statement[0])


def _scored(table: Table) -> dict[int, int]:
    """The user id at each seat that has a result."""
    return {n: s.user_id for n, s in enumerate(table.seats) if s.user_id and table.outcome(n)}


def _game(table: Table, game_id: int, now: float) -> Iterator[Statement]:
    assert table.play is not None
    rules = notation.RULES.dump_json(table.rules).decode()
    deck, turns = notation.write_deck(table.play.deck), notation.write_turns(table.play.turns)
    yield (
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game_id, table.id, table.number, now, table.ending, rules, deck, turns),
    )
    for number, seat in enumerate(table.seats):
        yield (
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)",
            (game_id, number, seat.user_id, seat.name, seat.level, table.outcome(number)),
        )


def _standings(
    table: Table, game_id: int, scope: int, before: Standings, now: float
) -> Iterator[Statement]:
    skills = {}
    if not table.practice:
        keys = {n: (seat.user_id or 0, scope, "people") for n, seat in enumerate(table.seats)}
        skills = scoring.rate(table, {n: before[key] for n, key in keys.items() if key in before})
    for seat, user_id in _scored(table).items():
        outcome = table.outcome(seat)
        assert outcome is not None
        decorated = seat == table.game.durak and bool(scoring.epaulettes(table.game))
        for book in scoring.books(table):
            old = before.get((user_id, scope, book), Standing())
            mu, sigma = skills.get(seat, (old.mu, old.sigma))
            new = old.after(outcome, epaulettes=decorated)
            new = replace(new, name=table.seats[seat].name, mu=mu, sigma=sigma)
            key = (user_id, scope, book, scoring.period(book, now))
            yield (
                _PUT_STANDING,
                (*key, new.rating, *astuple(new), scope != scoring.EVERYWHERE, user_id),
            )
            if book == "people":
                yield (
                    "INSERT INTO ratings VALUES (?, ?, ?, ?)",
                    (user_id, scope, game_id, new.rating),
                )


def _rivals(table: Table, scope: int) -> Iterator[Statement]:
    scored = _scored(table)
    lost = {seat: table.outcome(seat) == "durak" for seat in scored}
    for seat, user_id in scored.items():
        for other, rival_id in scored.items():
            if other != seat:
                score = (lost[other] and not lost[seat], lost[seat] and not lost[other])
                finisher = scoring.made_durak_by(table, seat) == other
                name = table.seats[other].name
                yield _ADD_RIVAL, (user_id, scope, rival_id, name, *score, finisher)
