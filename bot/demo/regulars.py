"""The server's simulated members, so that one visitor can try what takes several people."""

import asyncio
import contextlib
import logging
import random
from collections.abc import AsyncIterator

from simcord.backend.models import Message

from bot.app import DurakBot
from bot.demo.autoplay import Autoplay, buttons_of
from bot.demo.community import Community, Person
from bot.engine import PRESETS, Rules
from bot.screens.ids import read_id, tap_id
from bot.tables import view
from bot.tables.lanes import LIVE
from bot.tables.table import Table
from bot.tables.timing import Pace

log = logging.getLogger(__name__)

QUICK_WAIT = 5
"""In pauses between two games: long enough to read a search's panel, and to use it."""
HURRY = 0.2
"""What is left of a pause when no visitor has a move of their own to think about."""
SHORTEST_PAUSE = 0.02
MOST_ROUNDS = 20
"""In one instant of a skipped day."""


@contextlib.asynccontextmanager
async def attending(bot: DurakBot, community: Community, pace: Pace) -> AsyncIterator[None]:
    """Meanwhile the regulars play, and so does autoplay for the visitors who turn it on."""

    def is_seated(user_id: int) -> bool:
        tables = bot.core.registry.tables_of(user_id)
        return any(t.in_use and not t.slow and not t.mode.free_to_drop(t) for t in tables)

    community.has_regulars, community.is_seated = True, is_seated
    regulars = Regulars(bot, community, pace)
    community.simulator.time.meanwhile.append(regulars.catch_up)
    task = asyncio.create_task(regulars.attend())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


class Regulars:
    """They read the tables to decide, but act only by taps and commands."""

    def __init__(self, bot: DurakBot, community: Community, pace: Pace) -> None:
        self._registry, self._clock = bot.core.registry, bot.clock
        self._community, self._pace, self._talk = community, pace, bot.core.talk
        self._answered: set[tuple[int, int | str]] = set()
        """Each regular, with the messages and searches that they have answered."""
        self._acting = asyncio.Lock()

    async def attend(self) -> None:
        while True:
            await asyncio.sleep(self._pause())
            await self._round()

    async def catch_up(self) -> None:
        """They do all that is due from them, so that a skipped day runs out no clock of theirs."""
        interactions = self._community.simulator.interactions
        for _ in range(MOST_ROUNDS):
            before = len(interactions)
            await self._round()
            if len(interactions) == before:
                return

    async def _round(self) -> None:
        async with self._acting:
            for person in self._community.members:
                try:
                    await self._act(person)
                except Exception:
                    log.exception("A simulated member failed to act")

    def _pause(self) -> float:
        by_hand = {person.id for person in self._community.people.values() if not person.autoplay}
        games = [table for table in self._registry.tables.values() if table.phase == "playing"]
        hurry = games and not any(by_hand & table.people.keys() for table in games)
        return max(SHORTEST_PAUSE, random.uniform(*self._pace.computer) * (HURRY if hurry else 1))

    async def _act(self, person: Person) -> None:
        hands, live = Autoplay(self._community, person), self._registry.table_of(person.id, LIVE)
        tables = self._registry.tables_of(person.id)
        for table in tables if person.id in self._community.regulars else ():
            await self._answer_talk(table, person, hands)
        acted = [table for table in tables if await self._act_at(table, person, hands)]
        if person.id in self._community.regulars and all(table.slow for table in acted):
            free = not (live and live.in_use)
            await self._answer_messages(person, hands, free=free)
            if free:
                await self._answer_search(person, hands)

    async def _act_at(self, table: Table, person: Person, hands: Autoplay) -> bool:
        """False if the table needs nothing of them."""
        if table.phase == "playing" and person.id in table.people:
            if person.autoplay:
                await hands.move(table)
        elif person.id not in self._community.regulars:
            return False
        elif not table.mode.owner_id and not table.present & self._community.people.keys():
            await hands.tap_in_hand(table, tap_id("leave", table.id, table.game_number))
        elif table.phase == "lobby" and table.host == person.id:
            await hands.tap_in_hand(table, tap_id("deal", table.id))
        elif self._owes_rematch(person, table):
            seats = sum(not seat.left for seat in table.seats)
            asked = tap_id("rematch", table.id, table.game_number, seats, table.revision)
            await hands.tap_in_hand(table, asked)
        else:
            return False
        return True

    def _owes_rematch(self, person: Person, table: Table) -> bool:
        if not table.can_rematch or table.people.get(person.id) not in table.rematch_waits_for:
            return False
        visitors = [seat for seat in table.staying if seat.user_id in self._community.people]
        return not visitors or any(seat.wants_rematch for seat in visitors)

    async def _answer_messages(self, person: Person, hands: Autoplay, *, free: bool) -> None:
        """A challenge or a call waits until they are free."""
        for message in hands.messages():
            if message.is_ephemeral or (person.id, message.id) in self._answered:
                continue
            if custom_id := self._wanted(person, message, free=free):
                self._answered.add((person.id, message.id))
                await hands.tap(message, custom_id)
                return

    def _wanted(self, person: Person, message: Message, *, free: bool) -> str | None:
        verbs = ["t_join"]
        if self._community.pings(message, person):
            verbs += ["t_panel", "accept", "join"] if free else ["t_panel"]
        return next((one for one in buttons_of(message) if read_id(one)[0] in verbs), None)

    async def _answer_search(self, person: Person, hands: Autoplay) -> None:
        """Only a lone visitor's: with two tabs, the other is the stranger."""
        searches = [
            table
            for table in self._registry.tables.values()
            if table.mode.kind == "quick" and table.phase == "lobby"
        ]
        visitors = self._community.people
        # A regular's own search was for a visitor who avoids them, and they are about to leave it.
        if any(search.host not in visitors for search in searches):
            return
        if sum(bool(one.tabs) for one in visitors.values()) != 1:
            return
        for search in searches:
            due = self._clock.now() >= search.opened_at + QUICK_WAIT * self._pace.next_game
            if due and (person.id, search.id) not in self._answered:
                self._answered.add((person.id, search.id))
                preset = next(name for name in PRESETS if Rules.preset(name) == search.rules)
                await hands.run("durak quick", rules=preset, slow=str(search.slow).lower())
                return

    async def _answer_talk(self, table: Table, person: Person, hands: Autoplay) -> None:
        """Whoever is spoken to says the first phrase, once in a game and once after it."""
        once = person.id, f"{table.id} {table.game_number} {table.phase}"
        seat = table.people.get(person.id)
        if not (self._talk and table.play) or seat is None or once in self._answered:
            return
        seen = view.for_player(table, seat)
        said, phrases = self._talk.heard(seen), self._talk.phrases(seen)
        if said and said.text in phrases.values() and said.seat != seat:
            self._answered.add(once)
            phrase = tap_id("say", table.id, table.game_number, next(iter(phrases)))
            await hands.tap_in_hand(table, phrase)
