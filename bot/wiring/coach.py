"""Reviews and puzzles."""

from bot.coaching.analyst import Analyst
from bot.coaching.puzzles import Puzzles
from bot.wiring.core import Core, Feature
from db.puzzles import PuzzleStore


class CoachFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        services, analyst = core.services, Analyst(core.workers)
        store = PuzzleStore(core.database)
        puzzles = Puzzles(store, analyst, services.records, services.registry, services.clock)
        services.features.extend([analyst, puzzles])
