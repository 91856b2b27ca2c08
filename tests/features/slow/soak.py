"""The soak's slow games: each person plays two at once, and no kill or outage costs a clock."""

import random
import time

from bot.tables.terms import SLOW_SPEEDS
from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons, table_of, verb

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


class Ring(Party):
    """Each person plays a duel with the next."""

    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} slow {number}")
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
        people = [crowd.discord.person(f"Slow {number}-{place}") for place in range(size)]
        self.guests = [
            Correspondent(crowd, person, self.channel, random.Random(self.rng.random()))
            for person in people
        ]
        self.tables = []
        for guest in self.guests:
            guest.rematches = False

    async def gather(self):
        for host, guest in zip(self.guests, [*self.guests[1:], self.guests[0]], strict=True):
            await self._duel(host, guest)

    async def _duel(self, host, guest):
        """It opens as a live room, of which a command that is sent twice cannot make two."""
        ledger, known = self.crowd.witness.ledger, set(self.tables)

        def opened():
            hosted = (
                id for id, state in ledger.states().items() if state["host"] == host.person.id
            )
            return next((id for id in hosted if id not in known), None)

        def state():
            return ledger.table(table)[0]

        def panel():
            mine = (m for m in reversed(host.person.private) if table_of(m) == table)
            return next((m for m in mine if buttons(m, "deal")), None)

        async def on_panel(act, *arguments, **named):
            if message := panel():
                await act(message, *arguments, **named)
            else:
                await host.slash("durak join", code=state()["mode"]["code"])

        await self._insist(lambda: host.slash("durak room", rules="throw-in"), opened)
        self.tables.append(table := opened())
        await self._insist(
            lambda: guest.slash("durak join", code=state()["mode"]["code"]),
            lambda: len(state()["seats"]) == 2,
        )
        await self._insist(
            lambda: on_panel(host.person.choose, f"d1:speed:{table}", "day"),
            lambda: state()["speed"] == "day",
        )
        await self._insist(
            lambda: on_panel(host.person.tap, custom_id=f"d1:deal:{table}"),
            lambda: state()["game_number"],
        )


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
