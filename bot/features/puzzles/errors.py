"""Why a puzzle is refused."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class PuzzleRefusal(StrEnum):
    NO_MISSED_WIN = N_(
        "Your latest games hold no new missed win that makes a puzzle. Pick another kind, or play"
        " on with `/durak career`."
    )
