"""A tournament at the club, as its people see it."""

import random
import re

from bot.features.tournaments.registry import ROW
from tests.club import STEP

NAMES = ("Ann", "Bob", "Vera", "Gleb", "Dina", "Egor", "Zoya", "Ilya", "Kira")


class Tourney:
    def __init__(self, club, people):
        self.club, self.people = club, people
        self._rng = random.Random(0)

    @classmethod
    async def open(cls, club, count=4, *, start=True, **options):
        """The first person organises it. The deck is short, as the games only have to end."""
        self = cls(club, [club.player(name) for name in NAMES[:count]])
        organiser, *others = self.people
        await organiser.run("tournament", **options)
        await organiser.choose("24 cards", organiser.hand)
        for person in others:
            await person.tap("Join", self.board)
        if start:
            await organiser.tap("Start", self.board)
        return self

    @property
    def stored(self):
        ((state,),) = self.club.query("SELECT state FROM tournaments")
        return ROW.validate_json(state)

    @property
    def board(self):
        return [m for m in self.club.public if "<@" not in m.raw][-1]

    @property
    def calls(self):
        return [m for m in self.club.public if "<@" in m.raw]

    @property
    def points(self):
        """By name, as the public message has them."""
        return {
            name: int(n)
            for name, n in re.findall(r"(\w+)\W* · (\d+)(?: · \D+)?$", self.board.text, re.M)
        }

    def holds_cards(self, person):
        return not {"Take", "Done", "Pick up cards"}.isdisjoint(person.hand.labels)

    def rivals_of(self, person):
        return [p for p in self.people if p is not person and p.id in person.table.people]

    async def begin(self, person):
        """Until they have made a move. With none there is no champion."""
        while person.table.people[person.id] not in (t.seat for t in person.table.play.turns):
            await self.club.one_move(person)

    async def give_up(self, person):
        asked = await person.run("leave")
        return await person.tap(next(x for x in asked.labels if x.startswith("Leave")), asked)

    async def play(self, until, people=None):
        """Random legal taps, and time passing when there are none."""
        for _ in range(3000):
            if until():
                return
            taps = [
                (person, label)
                for person in people or self.people
                if self.holds_cards(person)
                for label in person.hand.moves
            ]
            cards = [tap for tap in taps if tap[1] != "Take"]
            if taps:
                person, label = self._rng.choice(cards or taps)
                await person.tap(label)
            else:
                await self.club.wait(STEP)
        raise AssertionError(f"It never happened: {self.board}")

    async def play_to_the_end(self, people=None):
        await self.play(lambda: "is the champion" in self.board.text, people)
