"""Why a move cannot be taken back."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class TakebackRefusal(StrEnum):
    NO_MOVE = N_("You have made no move yet.")
