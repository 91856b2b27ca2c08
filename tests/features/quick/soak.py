"""The soak's seekers: one plays a computer until called, and one posts a slow search."""

import asyncio
import random
import time

from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons

SIZES = SHORT_SIZES = (4,)
QUICKER = {}


class Seeker(Guest):
    """Has two games at once, and so asks for a hand while any of them is unfinished."""

    waiting = True

    def tables(self):
        states = self.crowd.witness.ledger.states().items()
        return {
            table: state
            for table, state in states
            if state["phase"] in ("lobby", "playing")
            if any(s["user_id"] == self.person.id and not s["left"] for s in state["seats"])
        }

    def look_up(self):
        if time.monotonic() > self._heard + self.crowd.patience / 4 and self.tables():
            self._heard = time.monotonic()
            self.slash("durak hand")

    def choose(self):
        if self.waiting and (panel := buttons(self.hand, "solo")):
            return panel[0]
        if not self.waiting and buttons(self.hand, "post_search"):
            return buttons(self.hand, "leave")[0]  # A command that was sent twice began it.
        if called := buttons(self.hand, "open"):
            self.crowd.did["called from a computer"] += 1
            return called[0]
        return super().choose()


class Seekers(Party):
    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} quick {number}")
        self.kind, self.channel = "feature", crowd.discord.guild().channel()
        people = [
            crowd.discord.person(f"Seeker {number}-{place}", dms_open=place % 2 == 1)
            for place in range(size)
        ]
        self.guests = [
            Seeker(crowd, person, self.channel, random.Random(self.rng.random()))
            for person in people
        ]
        for guest in self.guests:
            guest.rematches = False

    async def gather(self):
        first, second, poster, reader = self.guests
        for guest in (first, second):
            await self._insist(
                lambda g=guest: g.slash("durak quick", rules="orderly"),
                lambda g=guest: g.seated and not buttons(g.hand, "solo"),
            )
        first.waiting = second.waiting = False

        def post():
            return next((m for m in self.channel.messages if buttons(m, "meet")), None)

        def joining():
            if message := post():
                return reader.person.tap(message, "Join")
            return reader.slash("durak quick", slow=True)

        await self._insist(lambda: poster.slash("durak quick", slow=True), lambda: poster.seated)
        # Once only: if a fault swallows the post, the reader finds the search by its command.
        await poster.person.tap(poster.hand, buttons(poster.hand, "post_search")[0])
        await asyncio.sleep(1)
        await self._insist(joining, lambda: reader.seated or reader.tables())
        poster.waiting = reader.waiting = False


party = Seekers


def in_play(ledger):
    return []  # Their tables are waited for like any others.


def figures(ledger):
    return sum(bool(state["mode"].get("posted_in")) for state in ledger.states().values())


def check(witness, parties):
    """Yields what is wrong."""
    for each in parties:
        if isinstance(each, Seekers) and not (each.channel.deleted or each.channel.locked):
            posts = [m for m in each.channel.messages if buttons(m, "meet")]
            known = witness.ledger.rows("SELECT message_id FROM screens WHERE owner = 0")
            yield from (f"{post} outlived its search" for post in posts if (post.id,) in known)
