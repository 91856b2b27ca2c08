"""A party that plays at slow tables."""

import random

from .crowd import Guest, Party
from .player import buttons, table_of


class SlowDuels(Party):
    """Each person plays a duel with the next."""

    guest = Guest

    def __init__(self, crowd, number, size):
        name = f"{type(self).__name__} {number}"
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} {name}")
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
        people = [crowd.discord.person(f"{name}-{place}") for place in range(size)]
        self.guests = [
            self.guest(crowd, person, self.channel, random.Random(self.rng.random()))
            for person in people
        ]
        self.tables = []
        for guest in self.guests:
            guest.rematches = False

    def pairs(self):
        return zip(self.guests, [*self.guests[1:], self.guests[0]], strict=True)

    async def gather(self):
        for host, guest in self.pairs():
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
