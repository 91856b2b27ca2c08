"""A server's results and standings as CSV that Excel opens rightly."""

import codecs
import csv
import io
import re
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from typing import Literal, TypeVar
from unicodedata import category

from babel import Locale

from bot.engine import Outcome
from bot.features.moderation.values import ResultRow, StandingRow
from bot.i18n import ENGLISH, LANGUAGES, N_
from bot.records.games import Category
from bot.records.periods import local
from bot.screens.translator import Translator

Separator = Literal["comma", "semicolon"]
Item = TypeVar("Item")

MOST_BYTES = 4 * 2**20
"""For each of the two files, which together stay under the least that Discord takes."""

_SIGNS: dict[Separator, str] = {"comma": ",", "semicolon": ";"}
_OUTCOMES: dict[Outcome | None, str] = {
    "win": N_("Win"),
    "durak": N_("Loss"),
    "draw": N_("Draw"),
    None: N_("No result"),
}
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


def usual_separator(say: Translator) -> Separator:
    """Where the decimal sign is a comma, Excel expects semicolons."""
    return "comma" if say.language == ENGLISH else "semicolon"


def as_text(name: str) -> str:
    """With an apostrophe in front if Excel would take it for a formula, a number or a date."""
    name = _INNER_FORMULA.sub("'", " ".join(name.split()))
    # Excel shows the apostrophe, so it is left off a name that starts with an emoji or a "_".
    plain = name[:1].isalpha() or category(name[:1] or " ") in ("So", "Pc")
    return name if plain and not _NOT_TEXT.match(name) else f"'{name}"


async def results(
    say: Translator, batches: AsyncIterator[list[ResultRow]], zone: str, separator: Separator
) -> tuple[bytes, bool]:
    """The file, and whether it is whole."""

    def cells(row: ResultRow) -> Sequence[object]:
        player = row.player
        return (
            row.game_id,
            f"{local(row.finished_at, zone):%Y-%m-%d %H:%M:%S}",
            say(_KINDS[row.category]),
            row.season,
            int(row.voided),
            row.seat + 1,
            row.team,
            as_text(player.name) if player.user_id else say.label(player),
            _id(player.user_id),
            say(_OUTCOMES[player.outcome]),
            row.rating,
        )

    return await _file(map(say, _RESULTS), batches, cells, separator)


async def standings(
    say: Translator, batches: AsyncIterator[list[StandingRow]], separator: Separator
) -> tuple[bytes, bool]:
    def cells(row: StandingRow) -> Sequence[object]:
        own = row.standing
        title = say("Season {number}", number=row.season) if row.season else say("All time")
        totals = (own.rating, own.games, own.wins, own.durak, own.draws)
        return title, row.place, as_text(own.name), _id(row.user_id), *totals

    return await _file(map(say, _STANDINGS), batches, cells, separator)


def _id(user_id: int | None) -> str | None:
    return f"'{user_id}" if user_id else None  # As a number, Excel would round its last digits.


async def _file(
    header: Iterable[str],
    batches: AsyncIterator[list[Item]],
    cells: Callable[[Item], Sequence[object]],
    separator: Separator,
) -> tuple[bytes, bool]:
    def lines(rows: Iterable[Iterable[object]]) -> bytes:
        csv.writer(text := io.StringIO(), delimiter=_SIGNS[separator]).writerows(rows)
        return text.getvalue().encode()

    # Without the mark, Excel reads the file in the computer's old code page.
    content = bytearray(codecs.BOM_UTF8 + lines([header]))
    async for batch in batches:
        more = lines(map(cells, batch))
        if len(content) + len(more) > MOST_BYTES:
            return bytes(content), False
        content += more
    return bytes(content), True
