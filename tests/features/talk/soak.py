"""The soak's talkers: a room in which people say things between moves, and one has muted them."""

import random
import re

from tests.soak.crowd import Guest, Party
from tests.soak.player import buttons, table_of, verb

SIZES, SHORT_SIZES = (3, 4), (3,)
QUICKER = {}
PHRASE = re.compile("💬 .*: ")


class Talker(Guest):
    muted = False

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.heard = []

    def see(self, message):
        if not message.deleted and PHRASE.search(message.text):
            self.heard.append(message)
        super().see(message)

    async def tap(self, button):
        if verb(button) == "move" and self.rng.random() < 0.3:
            self.crowd.did["phrases"] += 1
            menu = f"d1:say:{table_of(self.hand)}:{button.custom_id.split(':')[3]}"
            await self.person.choose(self.hand, menu, self.rng.choice(("hello", "like", "wow")))
        return await super().tap(button)


class Talkers(Party):
    def __init__(self, crowd, number, size):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} talk {number}")
        self.kind, self.preset, self.computers = "room", "throw-in", 0
        people = [crowd.discord.person(f"Talker {number}-{place}") for place in range(size)]
        self.channel = people[0].dm
        self.guests = [
            Talker(crowd, person, person.dm, random.Random(self.rng.random())) for person in people
        ]
        for guest in self.guests:
            guest.rematches = False

    async def gather(self):
        quiet, ledger = self.guests[-1], self.crowd.witness.ledger

        async def mute():
            page = (await quiet.slash("durak preferences")).message
            if page and (button := buttons(page, "mute_talk")):
                await quiet.person.tap(page, custom_id=button[0].custom_id.replace("False", "True"))

        sql = "SELECT * FROM muted_talk WHERE user_id = ?"
        await self._insist(mute, lambda: ledger.rows(sql, quiet.person.id))
        quiet.muted = True
        await super().gather()


party = Talkers


def in_play(ledger):
    return []  # Their tables are waited for like any others.


def figures(ledger):
    return f"{len(ledger.rows('SELECT * FROM muted_talk'))} muted"


def check(witness, parties):
    """Yields what is wrong."""
    for guest in (g for each in parties if isinstance(each, Talkers) for g in each.guests):
        if guest.muted and guest.heard:
            yield f"{guest.person} had muted the talk, and was shown {guest.heard[0]}"
        if not (guest.muted or guest.heard):
            yield f"{guest.person} heard nothing"
