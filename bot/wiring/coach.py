"""Reviews and puzzles."""

from bot.wiring.core import Feature


class CoachFeature(Feature):
    pass
