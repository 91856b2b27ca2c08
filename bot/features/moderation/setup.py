"""What the feature adds to the core."""

from bot.core import Core
from bot.features.moderation import store
from bot.features.moderation.ban_pages import BarPages
from bot.features.moderation.ban_store import StoredBars
from bot.features.moderation.bans import Bars
from bot.features.moderation.game_pages import GamePages
from bot.features.moderation.pages import ModerationPages


def setup(core: Core) -> tuple[BarPages, GamePages, ModerationPages]:
    bars = Bars(StoredBars(core.database), core.registry, core.clock, core.admission)
    core.on_open.append(bars.load)
    core.registry.watchers.append(bars)
    core.admission.checks.append(bars.require_not_barred)
    core.admission.bans.append(bars.is_barred)
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return BarPages(core, bars), GamePages(core), ModerationPages(core)
