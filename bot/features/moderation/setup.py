"""What the feature adds to the core."""

from bot.core import Core
from bot.features.moderation import game_screens, store
from bot.features.moderation.ban_pages import BanPages
from bot.features.moderation.bans import Bans
from bot.features.moderation.game_pages import GamePages
from bot.features.moderation.people_pages import PeoplePages


def setup(core: Core) -> tuple[BanPages, GamePages, PeoplePages]:
    bans, people = Bans(core), store.ModerationStore(core.database)
    core.on_open.append(bans.load)
    core.registry.watchers.append(bans)
    core.admission.checks.append(bans.require_not_banned)
    core.admission.bans.append(bans.is_banned)
    core.tables.on_result.append(store.keeping_unlisted)
    core.unranked.append(people.why_unranked)
    core.added.others_replay.append(game_screens.all_games)
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
    return BanPages(core, bans), GamePages(core), PeoplePages(core, people)
