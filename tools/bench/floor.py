"""A floor of tables, each making a move about every three seconds, and the times that it sees."""

import asyncio
import contextlib
import random
import statistics
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from tests.soak.player import buttons, pick
from tests.standin import BotProcess, Discord

BETWEEN_MOVES = (2.0, 4.0)
TABLES_A_SERVER = 25
WARM_UP = 10


AT_ONCE = 2
"""Tables being opened. More would lag the bot enough for it to refuse the next."""


def spread(seconds):
    if len(seconds) < 2:
        return "too few to tell"
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return (
        f"p50 {cuts[49] * 1e3:.0f} ms, p99 {cuts[98] * 1e3:.0f} ms, max {max(seconds) * 1e3:.0f} ms"
    )


def _holds_cards(person):
    return person.private and buttons(person.private[-1], "hand")


@dataclass
class Measured:
    taps: int = 0
    unanswered: int = 0
    answers: list = field(default_factory=list)
    hands: list = field(default_factory=list)
    hand_edits: int = 0
    board_edits: int = 0
    pictures: int = 0
    requests: int = 0
    cpu: float = 0.0
    memory: int = 0
    seconds: float = 0.0

    def report(self, title):
        print(f"  {title}")
        print(f"    {self.taps / self.seconds:.0f} taps a second, {self.unanswered} unanswered")
        print(f"    answer: {spread(self.answers)}")
        print(f"    opponent's hand: {spread(self.hands)}")
        print(
            f"    a tap: {self.cpu / self.taps * 1e3:.2f} ms of CPU,"
            f" {self.requests / self.taps:.2f} requests ({self.board_edits / self.taps:.2f} boards,"
            f" {self.pictures / self.taps:.2f} with a picture); {self.memory / 2**20:.0f} MB",
            flush=True,
        )


@dataclass
class Table:
    people: list
    board: object
    timed: bool


class Floor:
    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.tables, self.measured = [], Measured()
        self._rng, self._guild, self._awaited = random.Random(1), None, {}
        self._opened, self._players = 0, []
        discord.on_message(self._seen)

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, *, database=None, command=None, process=None, **world):
        with tempfile.TemporaryDirectory() as folder:
            async with Discord(**world) as discord:
                options = {"command": command} if command else process or {}
                path = database or Path(folder, "durak.sqlite3")
                async with BotProcess(discord, path, **options) as bot:
                    if not command:
                        await discord.until(lambda: len(discord.emojis) > 64, 30)
                    yield cls(discord, bot)
                    assert not discord.violations, discord.violations[:3]
                    assert "Traceback" not in bot.output, bot.output[-3000:]

    async def seat(self, count, *, text=False, **start):
        """Deal `count` more tables: of two people, or with `computers` of one."""
        for first in range(0, count, AT_ONCE):
            channels = [await self.channel(text) for _ in range(min(AT_ONCE, count - first))]
            dealt = await asyncio.gather(*(self.deal(c, **start) for c in channels))
            assert all(dealt), "the bot is full"
            self.tables += dealt

    async def channel(self, text=False):
        new_server = self._opened % TABLES_A_SERVER == 0
        self._opened += 1
        if new_server:
            self._guild = self.discord.guild()
        channel = self._guild.channel()
        if new_server and text:
            manager = self.discord.person("Manager")
            self._guild.permit(manager, manage_guild=True)
            page = (await manager.slash(channel, "durak settings")).message
            await manager.tap(page, "Board pictures: on")
        return channel

    async def deal(self, channel, **start):
        """None if the bot is full."""
        people = [self.discord.person(name) for name in ("Ann", "Bob")[: 1 if start else 2]]
        board = (await people[0].slash(channel, "durak start", **start)).message
        if "too busy" in board.text:
            return None
        for guest in people[1:]:
            await guest.tap(board, "Join")
        await people[0].tap(board, "Deal")
        await self.discord.until(lambda: all(map(_holds_cards, people)), 30)
        return Table(people, board, timed=not start)

    @contextlib.asynccontextmanager
    async def playing(self):
        self._players = players = [asyncio.create_task(self._play(t)) for t in self.tables]
        try:
            await asyncio.sleep(WARM_UP)
            yield
        finally:
            for player in players:
                player.cancel()
            for outcome in await asyncio.gather(*players, return_exceptions=True):
                if not isinstance(outcome, asyncio.CancelledError):
                    raise outcome

    def add(self, table):
        """Let a new table play with those that are playing."""
        self.tables.append(table)
        self._players.append(asyncio.create_task(self._play(table)))

    async def measure(self, seconds):
        self.measured = measured = Measured()
        began, cpu, requests = time.monotonic(), self.bot.cpu_seconds(), self.discord.count()
        await asyncio.sleep(seconds)
        self.measured = Measured()
        measured.cpu, measured.memory = self.bot.cpu_seconds() - cpu, self.bot.memory()
        measured.requests = self.discord.count() - requests
        measured.seconds = time.monotonic() - began
        return measured

    async def _play(self, table):
        # By the clock, not by the answers: a slow bot must not get fewer taps.
        due = time.monotonic() + self._rng.uniform(0, BETWEEN_MOVES[1])
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += self._rng.uniform(*BETWEEN_MOVES)
            for person in self._rng.sample(table.people, len(table.people)):
                hand = person.private[-1]
                if button := pick(hand, self._rng) or next(iter(buttons(hand, "rematch")), None):
                    await self._tap(table, person, hand, button)
                    break

    async def _tap(self, table, person, hand, button):
        interaction = person.tap(hand, button)
        self._awaited.pop(person, None)
        others = [other for other in table.people if other is not person]
        moves = button in buttons(hand, "move")
        await interaction
        measured = self.measured
        measured.taps += 1
        measured.unanswered += not interaction.answered
        if table.timed and interaction.answered:
            measured.answers.append(interaction.seconds)
            # A refusal ("> why") changes nothing for the opponent.
            for other in others if moves and "\n> " not in hand.text else ():
                changed_at = other.private[-1].changed_at
                if changed_at > interaction.sent_at:
                    measured.hands.append(changed_at - interaction.sent_at)
                else:
                    self._awaited.setdefault(other, interaction.sent_at)

    def _seen(self, message):
        measured = self.measured
        if message.owner is None:
            measured.board_edits += 1
            measured.pictures += bool(message.attachments)
        else:
            measured.hand_edits += 1
            if sent_at := self._awaited.pop(message.owner, None):
                measured.hands.append(message.changed_at - sent_at)
