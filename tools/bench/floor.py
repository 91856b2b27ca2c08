"""A floor of tables, each making a move about every three seconds, and the times that it sees."""

import asyncio
import contextlib
import random
import statistics
import tempfile
import time
from dataclasses import dataclass, field, fields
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
    return person.private and buttons(person.private[-1], "hand", "page", "pick_up")


@dataclass
class Measured:
    taps: int = 0
    unanswered: int = 0
    answers: list = field(default_factory=list)
    hands: list = field(default_factory=list)
    boards: list = field(default_factory=list)
    """Seconds from a move to the next edit of its board."""
    board_edits: int = 0
    pictures: int = 0
    requests: int = 0
    cpu: float = 0.0
    memory: int = 0
    seconds: float = 0.0

    @classmethod
    def total(cls, parts):
        total = cls()
        for name in (each.name for each in fields(cls)):
            setattr(total, name, sum((getattr(p, name) for p in parts), getattr(total, name)))
        total.memory = parts[-1].memory
        return total

    def report(self, title):
        print(f"  {title}")
        print(
            f"    {self.taps / self.seconds:.0f} taps a second, {self.unanswered} unanswered,"
            f" {self.cpu / self.seconds:.0%} of a core"
        )
        print(f"    answer: {spread(self.answers)}")
        print(f"    opponent's hand: {spread(self.hands)}")
        print(f"    board: {spread(self.boards)}")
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
        self._guild, self.permissions = None, {}
        self._awaited = {}
        """When a move was sent, by each message that has yet to show it."""
        self._opened, self._players = 0, []
        discord.on_message(self._seen)

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, *, database=None, process=None, **world):
        with tempfile.TemporaryDirectory() as folder:
            async with Discord(**world) as discord:
                path = database or Path(folder, "durak.sqlite3")
                async with BotProcess(discord, path, **process or {}) as bot:
                    await discord.until(lambda: len(discord.emojis) >= 64, 30)
                    yield cls(discord, bot)
                    assert not discord.violations, discord.violations[:3]
                    assert "Traceback" not in bot.output, bot.output[-3000:]

    async def seat(self, count, **start):
        """Deal `count` more tables: of two people, or with `computers` of one."""
        for first in range(0, count, AT_ONCE):
            channels = [await self.channel() for _ in range(min(AT_ONCE, count - first))]
            dealt = await asyncio.gather(*(self.deal(c, **start) for c in channels))
            assert all(dealt), "the bot is full"
            self.tables += dealt

    async def channel(self):
        if self._opened % TABLES_A_SERVER == 0:
            self._guild = self.discord.guild()
        self._opened += 1
        return self._guild.channel(**self.permissions)

    async def deal(self, channel, **start):
        """None if the bot is full."""
        people = [self.discord.person(name) for name in ("Ann", "Bob")[: 1 if start else 2]]
        board = (await people[0].slash(channel, "durak start", **start)).message
        if "too busy" in board.text:
            return None
        for guest in people[1:]:
            await guest.tap(board, "Join")
        await self.discord.until(lambda: people[0].private, 30)
        if any(button.label == "Deal" for button in people[0].private[-1].buttons):
            await people[0].tap(people[0].private[-1], "Deal")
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
        # A board that is never edited again must count too.
        now = time.monotonic()
        measured.boards += [now - at for m, at in self._awaited.items() if m.owner is None]
        return measured

    async def _play(self, table):
        # By the clock, not by the answers: a slow bot must not get fewer taps.
        number = self.tables.index(table)
        times, rng = random.Random(number), random.Random(f"moves {number}")
        due = time.monotonic() + times.uniform(0, BETWEEN_MOVES[1])
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += times.uniform(*BETWEEN_MOVES)
            for person in rng.sample(table.people, len(table.people)):
                hand = person.private[-1]
                if button := pick(hand, rng) or next(iter(buttons(hand, "rematch")), None):
                    await self._tap(table, person, hand, button)
                    break

    async def _tap(self, table, person, hand, button):
        interaction = person.tap(hand, button)
        self._awaited.pop(hand, None)
        others = [other.private[-1] for other in table.people if other is not person]
        moves = button in buttons(hand, "move")
        await interaction
        measured = self.measured
        measured.taps += 1
        measured.unanswered += not interaction.answered
        if table.timed and interaction.answered:
            measured.answers.append(interaction.seconds)
            # A refusal ("> why") changes nothing for the others.
            for message in (*others, table.board) if moves and "\n> " not in hand.text else ():
                self._awaited.setdefault(message, interaction.sent_at)
                if message.changed_at > interaction.sent_at:
                    self._caught_up(message)

    def _seen(self, message):
        if message.owner is None:
            self.measured.board_edits += 1
            self.measured.pictures += bool(message.attachments)
        self._caught_up(message)

    def _caught_up(self, message):
        if sent_at := self._awaited.pop(message, None):
            waits = self.measured.hands if message.owner else self.measured.boards
            waits.append(message.changed_at - sent_at)
