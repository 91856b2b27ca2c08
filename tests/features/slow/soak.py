"""The soak's slow games: each person plays two at once, and no kill or outage costs a clock."""

import time

from bot.tables.terms import SLOW_SPEEDS
from tests.soak.crowd import Guest
from tests.soak.player import buttons, verb
from tests.soak.slow_duels import SlowDuels

SIZES, SHORT_SIZES = (3, 4, 3), (2,)
QUICKER = {}
PRIMARY = 1


class Correspondent(Guest):
    """Goes from hand to hand by `Next game`, and by the list when nothing has happened lately."""

    def look_up(self):
        if self.seated and time.monotonic() > self._heard + self.crowd.patience / 4:
            self._heard = time.monotonic()
            self.crowd.did["listed their games"] += 1
            self.slash("durak games")

    def choose(self):
        lit = [b for b in buttons(self.hand, "next_game", "hand") if b.style == PRIMARY]
        listing = all(verb(button) == "hand" for button in self.hand.buttons)
        return (None if listing else super().choose()) or next(iter(lit), None)


class Ring(SlowDuels):
    guest = Correspondent


party = Ring


def in_play(ledger):
    return []  # Their tables are waited for like any others.


def figures(ledger):
    return sum(state["speed"] == "day" for state in ledger.states().values())


def check(witness, parties):
    """Yields what is wrong."""
    ledger = witness.ledger
    tables = {table for each in parties if isinstance(each, Ring) for table in each.tables}
    slow = {table for table, state in ledger.states().items() if state["speed"] in SLOW_SPEEDS}
    if (
        waits := {table for (table,) in ledger.rows("SELECT table_id FROM waits")}
    ) != slow | tables:
        yield f"waits are stored for {sorted(waits)}, not for {sorted(slow | tables)}"
    for table in tables:
        turns = ledger.recorded_turns(table, 1)
        if not turns or any("!" in turn or "*" in turn for turn in turns):
            yield f"table {table} was not played out by its people: {turns}"
