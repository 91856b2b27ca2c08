"""Seasons, honours, bars and the managers' tools."""

from bot.events.bars import EventBars
from bot.events.director import Director
from bot.tables.bars import Bars
from bot.ui.honours import Honours
from bot.ui.season_ends import SeasonEnds
from bot.wiring.core import Core, Feature
from cogs.clubs import Clubs
from db.avoids import AvoidStore
from db.bars import StoredBars
from db.honours import HonourRoleStore
from db.moderation import ModerationStore
from db.seasons import SeasonStore
from db.server_games import ServerGameStore


class ClubsFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        services, database, clock = core.services, core.database, core.services.clock
        seasons, avoids = SeasonStore(database), AvoidStore(database)
        bars = Bars(StoredBars(database), services.registry, clock)
        honours = Honours(core.client, HonourRoleStore(database), clock)
        ends = SeasonEnds(
            core.client,
            clock,
            seasons,
            services.records,
            services.servers,
            honours,
            services.router.voices,
        )
        self._clubs = Clubs(
            seasons,
            ends,
            honours,
            bars,
            ModerationStore(database),
            ServerGameStore(database),
            avoids,
        )
        services.features.append(self._clubs)
        services.registry.watchers += [bars, honours]
        services.matchmaker.checks.append(bars.require_not_barred)
        services.matchmaker.avoided.append(avoids.either_way)

    async def load(self) -> None:
        services, bars = self.core.services, self._clubs.bars
        director = services.find(Director)  # Not sooner: it is built after this feature.
        event_bars = EventBars(director, bars, services.clock)
        director.watchers.append(event_bars)
        bars.on_bar.append(event_bars.clear_all)
        await bars.load()
        await self._clubs.honours.load()

    async def resume(self) -> None:
        self._clubs.season_ends.wake()
