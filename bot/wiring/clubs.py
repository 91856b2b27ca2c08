"""Seasons, honours, bars and the managers' tools."""

from bot.wiring.core import Feature


class ClubsFeature(Feature):
    pass
