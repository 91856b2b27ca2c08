"""What the feature adds to the core."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.achievements import screens
from bot.features.achievements.store import ERASURES, EXPORTS, AchievementStore
from bot.screens.layout import Part


def setup(core: Core) -> None:
    store = AchievementStore(core.database)

    async def stats(reply: Reply, user_id: int, own: bool) -> list[Part | None]:
        return screens.stats(reply.say, await store.progress(user_id), own=own)

    async def whole_list(reply: Reply) -> None:
        await reply.show(screens.whole_list(reply.say, await store.progress(reply.user_id)))

    core.tables.awarding.append(store.award)
    core.added.own_ending.append(screens.ending)
    core.stats.append(stats)
    core.router.route(achievements=whole_list)
    core.personal_data.exports |= EXPORTS
    core.personal_data.erasures += ERASURES
