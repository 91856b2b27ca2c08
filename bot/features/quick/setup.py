"""What the feature adds to the core."""

from bot.core import Core
from bot.features.quick import screens, store
from bot.features.quick.avoiding import AvoidPages
from bot.features.quick.mode import Quick
from bot.features.quick.search import Search


def setup(core: Core) -> tuple[Search, AvoidPages]:
    avoids = store.AvoidStore(core.database)
    search = Search(core, avoids)
    core.add_mode(Quick, screens.QuickScreens)
    core.router.route(quick=search.begin, solo=search.play_computer)
    core.registry.watchers.append(search)
    core.admission.avoided.append(avoids.either_way)
    core.on_settings.append(search.end_if_turned_off)
    core.added.switches.append(screens.setting)
    core.added.refusal.append(screens.after_refusal)
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return search, AvoidPages(core, avoids)
