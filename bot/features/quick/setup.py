"""What the feature adds to the core."""

from functools import partial

from bot.core import Core
from bot.features.quick import screens, store
from bot.features.quick.avoiding import AvoidPages
from bot.features.quick.mode import Quick
from bot.features.quick.no_shows import NoShows
from bot.features.quick.search import Search


def setup(core: Core) -> Search:
    avoids = store.AvoidStore(core.database)
    no_shows = NoShows(core.database, core.clock.wall)
    search = Search(core, no_shows)
    core.on_open.append(no_shows.tidy)
    core.tables.on_result.append(no_shows.noting)
    core.add_mode(Quick, screens.QuickScreens)
    core.router.route(quick=search.begin, solo=search.play_computer)
    core.registry.watchers.append(search)
    core.admission.avoided.append(avoids.either_way)
    core.on_settings.append(search.end_if_turned_off)
    core.added.switches.append(screens.setting)
    core.added.refusal.append(partial(screens.after_refusal, core.added))
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    core.preferences.append(AvoidPages(core, avoids).button)
    core.home.append(search.offer)
    return search
