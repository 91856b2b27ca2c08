"""Tournaments."""

from bot.events.director import Director
from bot.events.referee import Referee
from bot.ui.delivery.tournaments import TournamentMessages
from bot.wiring.core import Core, Feature
from db.tournaments import TournamentStore


class TournamentsFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        services = core.services
        referee = Referee(services.registry, services.matchmaker, services.clock, core.shuffler)
        store = TournamentStore(core.database)
        self._director = director = Director(
            store, referee, services.clock, core.outages, core.pace
        )
        self._messages = TournamentMessages(director, core.delivery, services.messages)
        director.has_panel = self._messages.has_panel
        director.watchers.append(self._messages)
        services.registry.needed.append(director.needs)
        services.dealer.on_forget.append(director.forget)
        services.features.extend([director, self._messages])

    async def load(self) -> None:
        await self._director.load()

    async def resume(self) -> None:
        await self._messages.restore()
        # Not sooner: a table that has yet to be restored would be taken for one that was lost.
        self.core.services.registry.watchers += [self._director, self._messages.roll_call]
        self._director.wake_all()
