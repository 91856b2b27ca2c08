"""What the feature adds to the core."""

import contextlib
from collections.abc import Sequence
from functools import partial

from bot.core import Core
from bot.features.tournaments import attendance, entries
from bot.features.tournaments.managing import Managing
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.mode import TournamentMode
from bot.features.tournaments.opening import TournamentOpening
from bot.features.tournaments.registry import EXPORT, TournamentRegistry
from bot.features.tournaments.scheduler import Scheduler
from bot.features.tournaments.screens.table import TournamentScreens, how_to_check
from bot.features.tournaments.seated import TableCommands
from bot.features.tournaments.taps import TournamentTaps
from bot.tables.errors import StoreError
from bot.tables.powers import Player


def setup(core: Core) -> TournamentOpening:
    tournaments = TournamentRegistry(core.database)
    scheduler = Scheduler(core, tournaments)
    messages = TournamentMessages(core, tournaments, scheduler)
    taps, opening = TournamentTaps(messages), TournamentOpening(messages)
    TableCommands(taps, Managing(taps), opening)

    async def forget(user_id: int) -> None:
        await tournaments.change_all(
            lambda t: user_id in t.numbers, lambda t: entries.erase(t, user_id)
        )

    async def remove_banned() -> None:
        with contextlib.suppress(StoreError):  # The scheduler's next run tries again.
            await tournaments.change_all(
                partial(attendance.banned, core), partial(attendance.without_banned, core)
            )

    def entered(user_id: int, guild_id: int) -> list[Sequence[Player]]:
        here = (t for t in tournaments.live() if t.place.guild_id == guild_id)
        return [t.contenders for t in here if t.has_part(user_id)]

    def places(user_id: int) -> list[dict[str, object]]:
        return [
            {"tournament_id": view.id, "place": row.place, "points": row.points}
            for view in map(messages.view, tournaments.by_id)
            if view.rounds and (row := view.placing_of(user_id))
        ]

    tournaments.watchers.append(messages)
    core.add_mode(TournamentMode, TournamentScreens)
    core.on_open.append(tournaments.restore)
    core.on_resume.append(scheduler.start)
    core.on_forget.append(forget)
    core.registry.needed.append(scheduler.needs)
    core.admission.on_ban.append(remove_banned)
    core.admission.entered.append(entered)
    core.added.proof.append(how_to_check)
    core.personal_data.exports["tournaments"] = EXPORT
    core.personal_data.computed["tournament_places"] = places
    return opening
