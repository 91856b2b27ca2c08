"""What the feature adds to the core."""

from bot.core import Core
from bot.features.seasons import role_screens, screens, store
from bot.features.seasons.ends import SeasonEnds
from bot.features.seasons.records import SeasonRecords
from bot.features.seasons.roles import Roles
from bot.features.seasons.roles_page import RolesSection
from bot.features.seasons.settings_page import SeasonsPage


def setup(core: Core) -> None:
    seasons, roles = store.SeasonStore(core.database), Roles(core)
    ends, records = SeasonEnds(core, seasons, roles), SeasonRecords(seasons)

    core.tables.extra_scope = seasons.scope_under_way
    core.rankings["season"] = records
    core.winners.append(seasons.winners)
    core.servers.on_zone.append(seasons.moving_end)
    core.on_void.append(seasons.recrowning)
    core.void_notes.append(records.void_note)
    core.on_resume.append(ends.look)
    core.on_settings.append(ends.look)
    core.settings_pages["seasons"] = SeasonsPage(core, seasons, ends).show
    core.added.settings.append(screens.settings_button)
    core.added.midnight = screens.MIDNIGHT
    core.added.log_entries |= screens.LOG_ENTRIES | role_screens.LOG_ENTRIES

    core.on_open.append(roles.load)
    core.on_forgotten.append(roles.forgotten)
    core.on_records_changed.append(roles.refresh)
    core.registry.watchers.append(roles)
    section = RolesSection(core, roles)
    core.role_sections["titles"] = section.parts
    core.router.after_command.append(section.notify)
    core.checks.append(section.check)

    core.personal_data.exports |= store.EXPORTS
    core.personal_data.erasures += store.ERASURES
