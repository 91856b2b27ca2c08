"""A server's results and standings as CSV that Excel opens rightly."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from unicodedata import category

from babel import Locale

from bot.features.moderation.values import Separator
from bot.i18n import LANGUAGES, N_
from bot.records.games import Category, Finisher
from bot.records.periods import local
from bot.records.queries import final_place
from bot.screens.history import OUTCOMES
from bot.screens.translator import Translator
from db.connection import Database

BATCH = 500
"""Rows or games to a query, so that an export holds up nobody else's page for long."""
MOST_BYTES = 4 * 2**20
"""For each of the two files, which together stay under the least that Discord takes."""

Batches = AsyncIterator[list[Sequence[object]]]

_LAST = 2**63 - 1
_SIGNS: dict[Separator, str] = {"comma": ",", "semicolon": ";"}
_KINDS: dict[Category, str] = {
    "people": N_("Rated game"),
    "unrated": N_("Unrated"),
    "computers": N_("Against computers"),
}
_RESULTS = (
    *(N_("Game number"), N_("Ended at"), N_("Kind"), N_("Season"), N_("Voided"), N_("Seat number")),
    *(N_("Team number"), N_("Player's name"), N_("Discord user"), N_("Outcome")),
    N_("Rating after"),
)
_STANDINGS = (
    *(N_("Ranking"), N_("Rank"), N_("Player's name"), N_("Discord user"), N_("Rating")),
    *(N_("Games played"), N_("Wins"), N_("Times durak"), N_("Draws")),
)
_MONTHS = "|".join(
    name[:3]
    for language in LANGUAGES
    for name in Locale.parse(language).months["stand-alone"]["wide"].values()
)
_NOT_TEXT = re.compile(
    rf"(true|false|истина|ложь|істина|хибність)$|({_MONTHS})[^\W\d]*\W*\d[\d\W]*$", re.IGNORECASE
)
# Opened with the other separator, a name falls apart into cells, and none may be a formula.
_INNER_FORMULA = re.compile(r"(?<=[,;])(?=[\s\"]*[=+\-@＝＋－＠])")


def as_text(name: str) -> str:
    """With an apostrophe in front if Excel would take it for a formula, a number or a date."""
    name = _INNER_FORMULA.sub("'", " ".join(name.split()))
    # Excel shows the apostrophe, so it is left off a name that starts with an emoji or a "_".
    plain = name[:1].isalpha() or category(name[:1] or " ") in ("So", "Pc")
    return name if plain and not _NOT_TEXT.match(name) else f"'{name}"


async def results(say: Translator, database: Database, guild_id: int, zone: str) -> Batches:
    """Newest first, some whole games at a time."""
    yield [list(map(say, _RESULTS))]
    before = _LAST
    while rows := await database.browse(
        "SELECT games.id, finished_at, category, rating, scopes.number, voided, seat + 1,"
        " CASE WHEN json_extract(rules, '$.teams') THEN seat % 2 + 1 END,"
        " results.user_id, name, level, outcome FROM ("
        "  SELECT game_id, category, extra_scope, voided FROM server_games"
        f" WHERE guild_id = ?1 AND game_id < ?2 ORDER BY game_id DESC LIMIT {BATCH}"
        ") AS here CROSS JOIN games ON games.id = here.game_id"
        " CROSS JOIN results ON results.game_id = games.id"
        " LEFT JOIN scopes ON scopes.scope = extra_scope"
        " LEFT JOIN ratings ON ratings.user_id = results.user_id AND ratings.scope = ?1"
        " AND ratings.game_id = games.id ORDER BY games.id DESC, seat",
        *(guild_id, before),
    ):
        batch: list[Sequence[object]] = []
        for game_id, at, kind, rating, *numbers, user_id, name, level, outcome in rows:
            shown = as_text(name) if user_id else say.label(Finisher(None, name, level, outcome))
            game = (game_id, f"{local(at, zone):%Y-%m-%d %H:%M:%S}", say(_KINDS[kind]))
            batch.append((*game, *numbers, shown, _id(user_id), say(OUTCOMES[outcome][1]), rating))
        yield batch
        before = rows[-1][0]


async def standings(
    say: Translator,
    database: Database,
    guild_id: int,
    winners: Sequence[Callable[[int], Awaitable[list[int]]]] = (),
) -> Batches:
    """All time, and then each extra scope from the newest."""
    yield [list(map(say, _STANDINGS))]
    sql = "SELECT number, scope FROM scopes WHERE guild_id = ? AND number ORDER BY number DESC"
    for number, scope in [(None, guild_id), *await database.browse(sql, guild_id)]:
        title = say("Season {number}", number=number) if number else say("All time")
        first = [user_id for hook in winners for user_id in await hook(scope)]
        below, done, best = (_LAST, 0, 0), 0, None
        while rows := await database.browse(
            "SELECT rating, wins, user_id, name, rating, games, wins, durak, draws FROM standings"
            " WHERE scope = ? AND category = 'people' AND period = '' AND listed = 1"
            " AND (rating, wins, user_id) < (?, ?, ?)"
            f" ORDER BY rating DESC, wins DESC, user_id DESC LIMIT {BATCH}",
            *(scope, *below),
        ):
            best = best or (number and not first and rows[0][:2])  # A tie shares first place.
            yield [
                (
                    title,
                    1 if row[:2] == best else final_place(place, row[2], first),
                    as_text(row[3]),
                    _id(row[2]),
                    *row[4:],
                )
                for place, row in enumerate(rows, start=done + 1)
            ]
            below, done = rows[-1][:3], done + len(rows)


async def to_csv(batches: Batches, separator: Separator) -> tuple[bytes, bool]:
    """The file, and whether it is whole."""
    # Without the mark, Excel reads the file in the computer's old code page.
    content = bytearray(codecs.BOM_UTF8)
    async for batch in batches:
        csv.writer(text := io.StringIO(), delimiter=_SIGNS[separator]).writerows(batch)
        if len(content) + len(more := text.getvalue().encode()) > MOST_BYTES:
            return bytes(content), False
        content += more
    return bytes(content), True


def _id(user_id: int | None) -> str | None:
    return f"'{user_id}" if user_id else None  # As a number, Excel would round its last digits.
