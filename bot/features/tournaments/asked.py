"""The options of `/durak tournament`."""

from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter

from bot.features.tournaments.errors import TournamentRefusal
from bot.features.tournaments.tournament import KNOCK_OUT, MOST_ROUNDS, TournamentTerms
from bot.screens import rule_menus
from bot.tables.errors import Refused
from bot.tables.terms import LiveSpeed

_COLON = "\N{FULLWIDTH COLON}"
"""A plain one would end the id's argument."""


class Asked(NamedTuple):
    format: str | None = None
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    preset: str | None = None
    seats: Annotated[int, Field(ge=2)] | None = None
    speed: LiveSpeed | None = None
    starts: str | None = None

    def applied_to(self, terms: TournamentTerms) -> TournamentTerms:
        if self.format == "knock-out" and self.rounds:
            raise Refused(TournamentRefusal.NO_ROUNDS)
        kept = (terms.rounds or TournamentTerms().rounds) if self.format else terms.rounds
        return TournamentTerms(
            rule_menus.chosen(terms.rules, self.preset) if self.preset else terms.rules,
            self.speed or terms.speed,
            self.seats or terms.seats,
            KNOCK_OUT if self.format == "knock-out" else self.rounds or kept,
        )

    def packed(self) -> str:
        """For the id of a question's answer, so that nothing typed is lost, even to a restart."""
        return "/".join(str(value or "") for value in self).replace(":", _COLON)


def unpacked(text: str) -> Asked:
    values = text.replace(_COLON, ":").split("/", len(Asked._fields) - 1)
    return TypeAdapter(Asked).validate_python([value or None for value in values])
