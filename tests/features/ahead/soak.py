"""The soak's planners: slow tables whose people say things in advance, and change their minds."""

import random

from tests.cards import cards_in
from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons, table_of, verb

SIZES, SHORT_SIZES = (2, 3, 4), (2,)
QUICKER = {}
TAPS_A_BOUT = 5


class Planner(Guest):
    _bout, _taps = None, 0

    def choose(self):
        offered = buttons(self.hand, "plan_on", "plan_card", "plan_give_up")
        offered += buttons(self.hand, "plan_off") if self.rng.random() < 0.2 else []
        if (move := super().choose()) or not offered:
            return move
        if (bout := offered[0].custom_id.split(":")[2:5]) != self._bout:
            self._bout, self._taps = bout, 0
        self._taps += 1
        return self.rng.choice(offered) if self._taps <= TAPS_A_BOUT else None

    def _send(self, hand, button):
        """A move that is planned counts as meant."""
        if verb(button) in ("plan_card", "plan_give_up") and button.custom_id.endswith("True"):
            self.crowd.did["moves planned"] += 1
            moment, what = button.custom_id.split(":")[2:5], button.custom_id.split(":")[6]
            what = what if cards_in(what) else "take"
            self.crowd.witness.meant(self.person, ":".join(["d1", "move", *moment, what]))
        return super()._send(hand, button)


class Planners(Party):
    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} ahead {number}")
        self.kind, self.channel = "room", crowd.discord.guild().channel()
        self.preset, self.table = ("throw-in", "transfer", "orderly")[number % 3], None
        people = [crowd.discord.person(f"Planner {number}-{place}") for place in range(size)]
        self.guests = [
            Planner(crowd, person, self.channel, random.Random(self.rng.random()))
            for person in people
        ]
        for guest in self.guests:
            guest.rematches = False

    async def gather(self):
        host, *others = self.guests
        await self._insist(
            lambda: host.slash("durak room", rules=self.preset),
            lambda: host.seated and buttons(host.hand, "deal"),
        )
        self.table = table_of(host.hand)
        for guest in others:
            await self._join(guest)
        await self._arrange(host.person.choose, f"d1:speed:{self.table}", "three_days")
        await self._insist(
            lambda: host.person.tap(host.hand, custom_id=f"d1:deal:{self.table}"),
            lambda: host.dealt,
        )


party = Planners


def in_play(ledger):
    return []  # Their tables are waited for like any others.


def figures(ledger):
    return sum(state["speed"] == "three_days" for state in ledger.states().values())


def check(witness, parties):
    """Yields what is wrong."""
    ledger = witness.ledger
    for table in (each.table for each in parties if isinstance(each, Planners)):
        turns = ledger.recorded_turns(table, 1)
        if not turns or any("!" in turn or "*" in turn for turn in turns):
            yield f"table {table} was not played out by its people: {turns}"
    for table, state in ledger.states().items():
        if state["plans"] and state["phase"] != "playing":
            yield f"a plan has outlived its game at table {table}"
