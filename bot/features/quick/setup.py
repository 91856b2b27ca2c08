"""What the feature adds to the core."""

from functools import partial

from bot.core import Core
from bot.features.quick import screens, store
from bot.features.quick.avoiding import AvoidPages
from bot.features.quick.meanwhile import Meanwhile
from bot.features.quick.mode import Quick
from bot.features.quick.no_shows import NoShows
from bot.features.quick.posts import Posts
from bot.features.quick.search import Search
from bot.features.quick.taps import SearchTaps


def setup(core: Core) -> SearchTaps:
    avoids = store.AvoidStore(core.database)
    no_shows = NoShows(core.database, core.clock.wall)
    search = Search(core, no_shows)
    taps, posts, meanwhile = SearchTaps(core, search), Posts(core), Meanwhile(core)
    core.on_open.append(no_shows.tidy)
    core.tables.on_result.append(no_shows.noting)
    core.add_mode(Quick, screens.QuickScreens)
    core.router.route(quick=taps.begin, solo=taps.play_computer, slow_search=taps.make_slow)
    core.router.route(post_search=posts.post, meet=taps.accept)
    core.registry.watchers += [search, taps, posts, meanwhile]
    core.added.news.append(meanwhile.news)
    core.added.call.append(meanwhile.call)
    core.added.more.append(meanwhile.stop_button)
    core.added.behind_result.append(meanwhile.stop_button)
    core.admission.avoided.append(avoids.either_way)
    core.on_settings.append(search.end_if_turned_off)
    core.added.switches.append(screens.setting)
    core.added.refusal.append(partial(screens.after_refusal, core.added))
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    core.preferences.append(AvoidPages(core, avoids).button)
    core.home.append(taps.offer)
    return taps
