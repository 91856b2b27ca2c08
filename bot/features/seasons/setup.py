"""What the feature adds to the core."""

from bot.core import Core
from bot.features.seasons import store
from bot.features.seasons.ends import SeasonEnds
from bot.features.seasons.role_events import RoleEvents
from bot.features.seasons.role_store import HonourRoleStore
from bot.features.seasons.roles import Honours
from bot.features.seasons.roles_page import RolesPage
from bot.features.seasons.settings_page import SeasonsPage
from bot.screens.ids import tap_id
from bot.screens.layout import Button


def setup(core: Core) -> None:
    seasons = store.SeasonStore(core.database)
    honours = Honours(core.client, HonourRoleStore(core.database), core.clock)
    ends = SeasonEnds(
        core.client, core.clock, seasons, core.records, core.servers, honours, core.translators
    )

    async def load() -> None:
        await honours.load()
        await core.client.add_cog(RoleEvents(honours))

    async def wake(*_: object) -> None:
        ends.wake()

    async def forget(user_id: int) -> None:
        core.clock.tasks.spawn(honours.strip(user_id, await honours.store.held_by(user_id)))

    core.on_open.append(load)
    core.on_resume.append(wake)
    core.on_settings.append(wake)
    core.on_forget.append(forget)
    core.on_records_changed.append(honours.refresh)
    core.registry.watchers.append(honours)
    core.settings_pages["seasons"] = SeasonsPage(core, seasons, ends).show
    core.settings_pages["roles"] = RolesPage(core, honours).show
    core.added.settings.append(lambda say: Button(say("Seasons"), tap_id("settings", "seasons")))
    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
