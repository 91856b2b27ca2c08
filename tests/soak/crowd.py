"""The soak's people: how they get a table, and the ways in which they misbehave at it."""

import asyncio
import contextlib
import random
import re
import time
from collections import Counter, deque

from bot.engine.rules import PRESETS

from .player import Player, buttons, table_of, verb

KINDS = ("channel", "room", "thread", "quick", "channel", "group", "channel", "room")
QUIRKS = ("leaver", None, "idler", None, None, "napper", None)
ROOM_CODE = re.compile(r"\b[A-Z0-9]{3}-[A-Z0-9]{3}\b")


class Guest(Player):
    """Taps twice, taps old buttons, and asks for their hand again when it goes quiet."""

    def __init__(self, crowd, person, channel, rng):
        super().__init__(person, rng, crowd.think)
        self.crowd, self.channel = crowd, channel
        self.quirk, self.moves_before_quirk = None, rng.randint(1, 6)
        self.rematches = True
        self.asleep_until = 0.0
        self._old = deque(maxlen=12)
        self._heard, self._patience = time.monotonic(), crowd.patience

    @property
    def seated(self):
        return self.hand is not None

    @property
    def dealt(self):
        return self.seated and not buttons(self.hand, "deal") and not self._in_lobby()

    def slash(self, command, **options):
        lost = self.channel.deleted or self.channel.locked
        return self.person.slash(self.person.dm if lost else self.channel, command, **options)

    def see(self, message):
        if table_of(message) and not message.deleted:
            self._heard, self._patience = time.monotonic(), self.crowd.patience
        super().see(message)

    def look_up(self):
        now = time.monotonic()
        waiting = self.seated and not buttons(self.hand, "rematch")
        if waiting and now > max(self._heard + self._patience, self.asleep_until):
            self._heard, self._patience = now, self._patience * 1.5
            self.crowd.did["asked for a hand"] += 1
            self.slash("durak hand")

    def choose(self):
        if time.monotonic() < self.asleep_until:
            return None
        if leaving := buttons(self.hand, "forfeit"):
            return leaving[0]
        if [verb(button) for button in self.hand.buttons] in (["hand"], ["hand", "get_up"]):
            return self.hand.buttons[0]  # "You are already at a table."
        if not self.rematches and buttons(self.hand, "solo"):
            return buttons(self.hand, "leave")[0]  # Nobody may be left to match a search.
        return super().choose()

    async def tap(self, button):
        hand, luck = self.hand, self.rng.random()
        if verb(button) in ("move", "card"):
            self.moves_before_quirk -= 1
            if self.quirk and self.moves_before_quirk < 0:
                return await self._misbehave()
        if luck < 0.05 and self._old:
            self.crowd.did["stale taps"] += 1
            self._send(hand, self.rng.choice(self._old))
        elif luck > 0.93:
            self.crowd.did["double taps"] += 1
            self.person.tap(hand, button)  # Not noted: two taps, but one move meant.
        self._old.append(button)
        return await self._send(hand, button)

    def _send(self, hand, button):
        self.crowd.witness.meant(self.person, button.custom_id)
        return self.person.tap(hand, button)

    async def _misbehave(self):
        quirk, self.quirk = self.quirk, None
        self.crowd.did[f"{quirk}s"] += 1
        if quirk == "leaver":
            return await self.slash("durak leave")
        self.asleep_until = time.monotonic() + (self.crowd.nap if quirk == "napper" else 1e9)
        return await self.slash("durak hand")

    def _in_lobby(self):
        return any(b.custom_id.endswith(":0") for b in buttons(self.hand, "leave"))


class Party:
    """People who mean to play together. Each step is repeated until a message shows it done."""

    hidden = False
    """The bot can no longer view their channel."""

    def __init__(self, crowd, number, guild):
        self.crowd, self.rng = crowd, random.Random(f"{crowd.seed} {number}")
        rng, discord = self.rng, crowd.discord
        self.kind, self.preset = KINDS[number % len(KINDS)], list(PRESETS)[number % len(PRESETS)]
        seats = 2 if self.kind == "quick" else 2 + number % 5
        self.computers = 0 if self.kind == "quick" else rng.choice((0, 0, rng.randrange(seats)))
        people = [
            discord.person(f"Guest {number}{letter}", dms_open=rng.random() < 0.7)
            for letter in "abcdef"[: seats - self.computers]
        ]
        self.channel = discord.group_dm(*people) if self.kind == "group" else guild.channel()
        if self.kind == "thread":
            self.channel = self.channel.thread()
        self.guests = []
        for person in people:
            apart = self.kind in ("room", "quick") and self.guests
            channel = person.dm if apart else self.channel
            self.guests.append(Guest(crowd, person, channel, random.Random(rng.random())))
        if len(people) > 1:
            rng.choice(self.guests).quirk = QUIRKS[number % len(QUIRKS)]

    @property
    def board(self):
        named = [message for message in self.channel.messages if table_of(message)]
        return next((message for message in reversed(named) if "<@" not in message.text), None)

    async def gather(self):
        host, *others = self.guests
        if self.kind == "quick":
            await asyncio.gather(*map(self._seek, self.guests))
            return
        command = "durak room" if self.kind == "room" else "durak start"
        await self._insist(
            lambda: host.slash(command, rules=self.preset),
            lambda: host.seated and buttons(host.hand, "deal"),
        )
        table = table_of(host.hand)
        for seen in range(self.computers):
            await self._arrange(host.person.tap, custom_id=f"d1:add:{table}:{seen}")
        if self.computers and self.rng.random() < 0.3:
            level = self.rng.choice(("easy", "hard"))
            await self._arrange(host.person.choose, f"d1:computer:{table}", f"Fox {level}")
        await self._arrange(host.person.choose, f"d1:speed:{table}", "fast")
        await asyncio.gather(*map(self._join, others))
        await self._insist(
            lambda: host.person.tap(host.hand, custom_id=f"d1:deal:{table}"), lambda: host.dealt
        )

    async def _seek(self, guest):
        await self._insist(
            lambda: guest.slash("durak quick", rules=self.preset), lambda: guest.seated
        )

    async def _join(self, guest):
        host = self.guests[0]

        def knock():
            if self.kind == "room":
                return guest.slash("durak join", code=ROOM_CODE.search(host.hand.text)[0])
            if self.board is None:
                return host.slash("durak table")
            return guest.person.tap(self.board, custom_id=f"d1:join:{table_of(self.board)}")

        await self._insist(knock, lambda: guest.seated)

    async def _arrange(self, act, *arguments, **named):
        host = self.guests[0]
        while True:
            lobby = host.hand if self.kind == "room" else self.board
            if lobby is None:
                await host.slash("durak table")
                continue
            answer = await act(lobby, *arguments, **named)
            if answer.answered:
                await asyncio.sleep(0.1)
                shown = [message.text for message in (answer.message, *answer.followups)]
                if not any("storage" in text for text in shown):
                    return

    async def _insist(self, act, done):
        while not done():
            await act()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(3):
                    while not done():  # noqa: ASYNC110
                        await asyncio.sleep(0.1)


class Crowd:
    def __init__(self, discord, witness, seed, *, think, patience, nap):
        self.discord, self.witness, self.seed = discord, witness, seed
        self.think, self.patience, self.nap = think, patience, nap
        self.parties, self.guests, self.did = [], {}, Counter()
        discord.on_message(self._route)

    def invite(self, count):
        """New parties, in servers of their own."""
        parties = []
        for place in range(count):
            if place % 4 == 0:
                guild = self.discord.guild()
            parties.append(Party(self, len(self.parties) + place, guild))
        return self.admit(parties)

    def admit(self, parties):
        self.parties += parties
        self.guests |= {guest.person: guest for party in parties for guest in party.guests}
        return parties

    async def keep_looking(self):
        while True:
            await asyncio.sleep(0.5)
            for guest in self.guests.values():
                guest.look_up()

    def _route(self, message):
        if guest := self.guests.get(message.owner):
            guest.see(message)
