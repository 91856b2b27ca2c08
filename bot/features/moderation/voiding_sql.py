"""The statements that take back what a game gave in its server. Hold `database.scoring`."""

from collections.abc import Iterator
from dataclasses import astuple, fields
from itertools import groupby

from bot.engine import team_of
from bot.features.moderation.voiding import Counted, without
from bot.records import standings
from bot.records.games import Category, FinishedGame, PastGame
from bot.records.periods import PERIODS
from bot.records.ratings import FORGOTTEN, START
from bot.records.standings import Standing
from db import pairs
from db.connection import Database, Statement
from db.results import STANDING

_ROW = "standings WHERE user_id = ? AND scope = ? AND category = ?"
_UPDATE = (
    f"UPDATE standings SET ({STANDING}) = ({', '.join('?' for _ in fields(Standing))})"
    " WHERE user_id = ? AND scope = ? AND category = ?"
)
_HISTORY = "user_id = ?1 AND scope = ?2 AND game_id"
_RIVAL = "user_id = ?1 AND scope = ?2 AND rival_id = ?3"
_PARTNER = "user_id = ?1 AND scope = ?2 AND partner_id = ?3"


async def points(database: Database, user_id: int, scope: int, game_id: int) -> int:
    """Read off the rating's history, so it is right by whatever formula the game was rated."""
    rows = await database.browse(
        f"SELECT game_id, rating FROM ratings WHERE {_HISTORY} <= ?3 ORDER BY game_id DESC LIMIT 2",
        *(user_id, scope, game_id),
    )
    if not rows or rows[0][0] != game_id:
        return 0
    return int(rows[0][1] - (rows[1][1] if rows[1:] else START))


async def statements(
    database: Database, past: PastGame, category: Category, extra: int | None, moved: str | None
) -> list[Statement]:
    assert past.guild_id is not None
    game, guild_id = past.as_finished(category), past.guild_id
    found: list[Statement] = [("UPDATE server_games SET voided = 1 WHERE game_id = ?", (past.id,))]
    categories = [category, *PERIODS] if category == "people" else [category]
    places = [(guild_id, each) for each in categories] + ([(extra, category)] if extra else [])
    for seat, user_id in game.scored.items():
        for scope, each in places:
            found += await _from_standing(database, game, past.id, seat, (user_id, scope, each))
    return [*found, *pairs.take_back(game, moved or "[]"), *_head_to_head(game, guild_id)]


async def _from_standing(
    database: Database, game: FinishedGame, game_id: int, seat: int, key: tuple[int, int, Category]
) -> list[Statement]:
    user_id, scope, category = key
    if not (rows := await database.browse(f"SELECT period, {STANDING} FROM {_ROW}", *key)):
        return []
    period, old = rows[0][0], Standing(*rows[0][1:])
    games = await _counted(database, user_id, game.guild_id or 0, game.category, scope, old.games)
    if (voided := next((each for each in games if each.game_id == game_id), None)) is None:
        return []  # It was played in an earlier day or week.
    gain = await points(database, user_id, scope, game_id) if category == "people" else 0
    new = without(old, category, games, voided, gain, epaulettes=seat == game.decorated)
    found: list[Statement]
    found = [(_UPDATE, (*astuple(new), *key)) if new.games else (f"DELETE FROM {_ROW}", key)]
    if category in PERIODS:
        uncount = f"UPDATE pairs SET {category}_wins = max({category}_wins - 1, 0) WHERE {_RIVAL}"
        beaten = [rival_id for rival_id in voided.beaten if rival_id != FORGOTTEN]
        found += [(f"{uncount} AND {category} = ?4", (user_id, scope, r, period)) for r in beaten]
    if category == "people":
        # Later ratings move too, so that each game's own points can still be read off.
        later = f"UPDATE ratings SET rating = rating - ?4 WHERE {_HISTORY} > ?3"
        found += [
            (f"DELETE FROM ratings WHERE {_HISTORY} = ?3", (user_id, scope, game_id)),
            (later, (user_id, scope, game_id, gain)),
        ]
    return found


async def _counted(
    database: Database, user_id: int, guild_id: int, category: Category, scope: int, count: int
) -> list[Counted]:
    """A standing counts the person's last so many games, whichever day or week it is for."""
    rows = await database.browse(
        "SELECT own.game_id, own.seat, own.outcome, json_extract(rules, '$.teams'),"
        " other.seat, other.user_id, other.outcome, other.level FROM ("
        "  SELECT game_id, seat, outcome FROM results CROSS JOIN server_games USING (game_id)"
        "  WHERE user_id = ?1 AND guild_id = ?2 AND category = ?3 AND ?4 IN (guild_id, extra_scope)"
        "  AND outcome IS NOT NULL AND NOT voided ORDER BY game_id DESC LIMIT ?5"
        ") AS own JOIN games ON id = own.game_id JOIN results AS other USING (game_id)"
        " ORDER BY own.game_id",
        *(user_id, guild_id, category, scope, count),
    )
    games = []
    for (game_id, seat, outcome, teams), group in groupby(rows, key=lambda row: row[:4]):
        others = [row[4:] for row in group]
        side = team_of(seat, len(others)) if teams else (seat,)
        beaten = (
            rival_id or FORGOTTEN
            for other, rival_id, theirs, level in others
            if outcome == "win" and other not in side and theirs in ("durak", "draw") and not level
        )
        games.append(Counted(game_id, outcome, tuple(beaten)))
    return games


def _head_to_head(game: FinishedGame, scope: int) -> Iterator[Statement]:
    for score in standings.rivalries(game):
        key = (score.user_id, scope, score.other_id)
        yield (
            "UPDATE rivals SET games = games - 1, won = max(won - ?4, 0), lost = max(lost - ?5, 0),"
            f" made_durak = max(made_durak - ?6, 0) WHERE {_RIVAL}",
            (*key, score.won, score.lost, score.made_durak),
        )
        yield f"DELETE FROM rivals WHERE {_RIVAL} AND games = 0", key
    for score in standings.partnerships(game):
        key = (score.user_id, scope, score.other_id)
        less = "UPDATE partners SET games = games - 1, wins = wins - ?4"
        yield f"{less} WHERE {_PARTNER}", (*key, score.won)
        yield f"DELETE FROM partners WHERE {_PARTNER} AND games = 0", key
