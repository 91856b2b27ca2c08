"""What the feature adds to the core."""

from bot.core import Core
from bot.features.notifications.notifier import Notifier
from bot.features.notifications.store import ERASURES, EXPORTS, Store
from bot.features.notifications.taps import NotificationTaps


def setup(core: Core) -> None:
    store = Store(core.database)
    notifier = Notifier(core, store)
    core.on_open.append(store.load)
    core.on_resume.append(notifier.resume)
    core.registry.watchers.append(notifier)
    core.tables.on_change.append(notifier.noting_endings)

    taps = NotificationTaps(core, store, notifier)
    core.preferences.insert(0, taps.button)
    core.on_time_zone.append(taps.follow_zone)
    core.router.route(notifications=taps.show, notify_by=taps.choose_way)
    core.router.route(quiet_from=taps.choose_start, quiet_until=taps.choose_end)
    core.router.route(unseen_ending=taps.open_ending)

    core.personal_data.exports |= EXPORTS
    core.personal_data.erasures += ERASURES
    # Before, so that nothing under way stores them again; after, for the tables that they left.
    core.on_forget.append(notifier.forget)
    core.on_forgotten.append(notifier.forget)
