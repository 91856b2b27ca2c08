"""What the feature adds to the core."""

from bot.core import Core
from bot.engine import Move
from bot.features.daily import screens
from bot.features.daily.deals import Deals
from bot.features.daily.midnight import Midnight
from bot.features.daily.mode import Daily
from bot.features.daily.posts import Posts
from bot.features.daily.taps import DailyTaps
from bot.features.daily.tries import ERASURES, EXPORTS, Tries
from bot.tables.table import Table


def setup(core: Core) -> DailyTaps:
    deals, tries = Deals(core.database, core.shuffler, core.workers.choose_seeded), Tries(core)
    taps, posts = DailyTaps(core, deals, tries), Posts(core, tries)

    async def reply(table: Table, _seat: int) -> Move | None:
        assert isinstance(table.mode, Daily) and table.play
        return await deals.reply(table.mode.day, table.play)

    class Screens(screens.DailyScreens):
        compare = staticmethod(tries.result)

    core.add_mode(Daily, Screens)
    core.timekeeper.choosers[Daily] = reply
    core.router.route(daily=taps.show, daily_play=taps.play, daily_share=taps.share)
    core.on_open.append(tries.load)
    core.tables.on_phase.append(tries.noting)
    core.registry.watchers.append(tries)
    core.on_resume.append(Midnight(core, deals, tries, posts).look)
    core.home.append(taps.offer)
    core.stats.append(taps.stats)

    core.settings_pages["daily"] = posts.show
    core.added.settings.append(screens.settings_button)
    core.router.route(set_daily_channel=posts.choose_channel, daily_stop=posts.choose_channel)

    core.personal_data.exports |= EXPORTS
    core.personal_data.erasures += ERASURES
    core.personal_data.kept.append(screens.KEPT)
    return taps
