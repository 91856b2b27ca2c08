"""What the feature adds to the core."""

from bot.core import Core
from bot.features.tournaments import store
from bot.features.tournaments.bans import EventBars, has_part
from bot.features.tournaments.director import Director
from bot.features.tournaments.matches import Referee
from bot.features.tournaments.messages import TournamentMessages
from bot.features.tournaments.mode import TournamentMode
from bot.features.tournaments.opening import TournamentOpening
from bot.features.tournaments.screens.table import TournamentScreens, how_to_check


def setup(core: Core) -> TournamentOpening:
    referee = Referee(core.registry, core.matchmaker, core.clock, core.shuffler, core.admission)
    director = Director(
        store.TournamentStore(core.database), referee, core.clock, core.outages, core.pace
    )
    messages = TournamentMessages(director, core.delivery, core.messages)
    bans = EventBars(director, core.admission, core.clock)

    async def resume() -> None:
        await messages.restore()
        # Not sooner: a table that has yet to be restored would be taken for one that was lost.
        core.registry.watchers += [director, messages.roll_call]
        director.wake_all()

    director.has_panel = messages.has_panel
    director.watchers += [messages, bans]
    core.add_mode(TournamentMode, TournamentScreens)
    core.on_open.append(director.load)
    core.on_resume.append(resume)
    core.on_forget.append(director.forget)
    core.on_channels_lost.append(lambda gone: director.lose_channels(lambda e: gone(e.place)))
    core.registry.needed.append(director.needs)
    core.admission.on_ban.append(bans.clear_all)
    core.admission.entered.append(
        lambda user_id, guild_id: any(
            e.place.guild_id == guild_id and has_part(e, user_id) for e in director.live()
        )
    )
    core.added.proof.append(how_to_check)
    core.personal_data.exports |= store.EXPORTS
    return TournamentOpening(core, director, messages)
