"""Why a phrase is not said. Each fits the one line that a hand has for news."""

from enum import StrEnum, unique

from bot.i18n import N_


@unique
class TalkRefusal(StrEnum):
    NOT_NOW = N_("That cannot be said now.")
    MUTED = N_("You have muted table talk.")
    TOO_SOON = N_("Wait a moment to say more.")
    ENOUGH = N_("No more phrases for now.")
