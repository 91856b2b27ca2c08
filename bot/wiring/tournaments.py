"""Tournaments."""

from bot.wiring.core import Feature


class TournamentsFeature(Feature):
    pass
