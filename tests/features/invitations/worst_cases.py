"""The feature's screens at their fullest."""

from dataclasses import replace

from bot.features.invitations import screens
from bot.features.invitations.errors import InvitationRefusal
from bot.screens import settings
from bot.tables import view
from bot.tables.seat import Person
from tests.screens.worst_cases import (
    LOBBY,
    ME,
    NAMES,
    SNOWFLAKE,
    refused,
)
from tests.screens.worst_seating import TEAMS


def mentions(say):
    table, person = view.summary(replace(LOBBY, rules=TEAMS)), Person(ME, NAMES[0])
    yield "challenge", screens.challenge(say, table, person, ME + 1)
    yield "call", screens.call(say, table, person, SNOWFLAKE)
    yield "lapsed", screens.lapsed(say, table.id, person, ME + 1)
    yield "call is over", screens.call_is_over(say, person)
    yield "role to call", settings.roles(say, screens.role_to_call(say, SNOWFLAKE, silent=True))
    for yes in (True, False):
        yield "answered", screens.answered(say, person, accepted=yes)
        yield "taking challenges", screens.taking_challenges(say, yes)


def every_refusal(say):
    yield from refused(say, InvitationRefusal)


FAMILIES = (
    mentions,
    every_refusal,
)
