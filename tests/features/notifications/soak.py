"""The soak's sleepers, who make their first move only once they have been told that it is due."""

import time
from collections import Counter

from tests.soak.crowd import Guest
from tests.soak.player import table_of
from tests.soak.slow_duels import SlowDuels

SIZES, SHORT_SIZES = (4, 2), (2,)
QUICKER = {
    "bot.tables.limits.LATELY": 3,
    "bot.features.notifications.mailbox.SETTLE": 0.5,
    "bot.features.notifications.mailbox.SETTLE_IF_SHOWN": 0.5,
    "bot.features.notifications.mailbox.RETRY": 0.5,
    "bot.features.notifications.notifier.SETTLE": 0.5,
    "bot.features.notifications.notifier.RETRY": 0.5,
}
PATIENCE = 600


class Sleeper(Guest):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.told = {}
        """By each notification's id, how far their game had got."""
        self.wakes_at = time.monotonic() + PATIENCE
        self.crowd.discord.on_message(self._notified)

    @property
    def asleep(self):
        return not self.told and time.monotonic() < self.wakes_at

    def choose(self):
        return None if self.asleep else super().choose()

    def look_up(self):
        if not self.asleep:
            super().look_up()

    def _notified(self, message):
        mine = message.channel is self.person.dm and message.owner is None
        if mine and "your move" in message.text and message.id not in self.told:
            self.told[message.id] = len(self.crowd.witness.ledger.table(table_of(message))[2])
            self.crowd.did["were notified"] += 1
            self.person.tap(message, custom_id=f"d1:hand:{table_of(message)}")


class Dormitory(SlowDuels):
    guest = Sleeper

    def pairs(self):
        return zip(self.guests[::2], self.guests[1::2], strict=True)


party = Dormitory


def in_play(ledger):
    return []


def figures(ledger):
    return len(ledger.rows("SELECT 1 FROM notifications"))


def check(witness, parties):
    """Yields what is wrong."""
    for guest in (g for each in parties if isinstance(each, Dormitory) for g in each.guests):
        if not guest.told:
            yield f"{guest.person} was never told of their move"
        if any(times > 1 for times in Counter(guest.told.values()).values()):
            yield f"{guest.person} was told the same twice"
