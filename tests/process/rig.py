"""The bot, a stand-in and a database, with tables that a test can play a move at a time."""

import asyncio
import contextlib
import random
import re
import sqlite3

from bot.app import DurakBot
from bot.tables.timing import Pace
from tests.soak.crowd import ROOM_CODE
from tests.soak.ledger import Ledger
from tests.soak.player import Player, attend, buttons, pick, table_of
from tests.soak.witness import Witness, cards_on, claim_of
from tests.standin import BotProcess
from tests.standin.interactions import DEFER, THINK

from .launcher import BRISK, identify_at_once, tuned

TIMEOUT = 40.0


class Rig:
    """Every message is checked for hidden cards and uncommitted moves, whatever the test."""

    def __init__(self, discord, path):
        self.discord, self.path = discord, path
        self.bot = self.process = self.ledger = self.witness = None
        self.resources = contextlib.AsyncExitStack()
        self._received = set()

    async def until(self, predicate):
        return await self.discord.until(predicate, TIMEOUT)

    async def spawn(self, constants=None, pace=BRISK, settings=None):
        """Start the real process."""
        constants = {"bot.chat.reply.WINDOW": self.discord.answer_window, **(constants or {})}
        options = tuned(constants, pace)
        options["env"] |= settings or {}
        process = BotProcess(self.discord, self.path, **options)
        self.process = await self.resources.enter_async_context(process)
        self._watch()
        return process

    async def run(self, **options):
        """Start the bot in this process, which is quicker where nothing has to be killed."""
        self.bot = bot = DurakBot(
            self.path, pace=Pace(**BRISK), guild_ready_timeout=0.05, **options
        )
        bot.before_identify_hook = identify_at_once
        bot.add_listener(self._receive, "on_interaction")
        self.resources.push_async_callback(self.stop)
        await bot.login(self.discord.token)
        self._connection = asyncio.create_task(bot.connect())
        await self.until(lambda: bot.connected and bot.is_ready() and self.discord.commands)
        self._watch()

    async def stop(self):
        if bot := self.bot:
            self.bot = None
            await bot.close()
            self._connection.cancel()
            await asyncio.wait([self._connection])

    @contextlib.asynccontextmanager
    async def commits_held(self):
        """Every write of the bot's waits for the block's end. Needs the `patient_disk` fixture."""
        other = sqlite3.connect(self.path, timeout=TIMEOUT, check_same_thread=False)
        with contextlib.closing(other):
            # In a thread, since the bot needs this loop to finish a commit that it has begun.
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            yield

    async def under_way(self, *interactions):
        """Wait until the bot in this process has them all, and show that it has finished none."""
        await self.until(lambda: {each.id for each in interactions} <= self._received)
        assert [each for each in interactions if each.answer_type not in (None, DEFER, THINK)] == []

    def allow_open_hands(self):
        """For lessons, puzzles and reviews, which show cards that belong to no live table."""
        self.discord.message_hooks.remove(self.witness.see)

    async def answer(self, interaction):
        """The message that a command or a tap is answered with, once that is whole."""
        answered = await interaction
        await self.until(
            lambda: answered.answer_type not in (DEFER, THINK) or not answered.message.loading
        )
        return answered.message

    def people(self, count, **traits):
        known = len(self.discord.people)
        return [self.discord.person(f"Player {known + n}", **traits) for n in range(count)]

    async def lobby(self, channel=None, people=None, computers=0, **options):
        """A channel table that all of `people` have joined; two strangers by default."""
        channel = channel or self.discord.guild().channel()
        host, *others = people = people or self.people(2)
        board = (await host.slash(channel, "durak start", **options)).message
        sitting = Sitting(self, table_of(board), people, channel)
        await self.until(lambda: sitting.hand(host))
        for seated in range(computers):  # Asking for them in the command would deal at once.
            await host.tap(board, custom_id=f"d1:add:{sitting.id}:{seated}")
        for person in others:
            await sitting.join(person)
        return sitting

    async def game(self, channel=None, people=None, **options):
        sitting = await self.lobby(channel, people, **options)
        await sitting.deal()
        return sitting

    async def room(self, places):
        """A room's lobby. `places` says from where each person plays, the host first."""
        (host, channel), *others = places.items()
        panel = (await host.slash(channel, "durak room")).message
        for person, channel in others:
            await person.slash(channel, "durak join", code=ROOM_CODE.search(panel.text)[0])
        return Sitting(self, table_of(panel), list(places))

    async def _receive(self, interaction):
        self._received.add(interaction.id)

    def _watch(self):
        if self.ledger is None:
            self.ledger = Ledger(self.path)
            self.resources.callback(self.ledger.close)
            self.witness = Witness(self.ledger)
            self.discord.on_message(self.witness.see)
            self.resources.callback(self.discord.message_hooks.clear)


class Sitting:
    def __init__(self, rig, id, people, channel=None):
        self.rig, self.id, self.people, self.channel = rig, id, list(people), channel
        self._rng = random.Random(0)

    @property
    def state(self):
        return self.rig.ledger.table(self.id)[0]

    @property
    def turns(self):
        return self.rig.ledger.table(self.id)[2]

    @property
    def game(self):
        self.rig.witness.catch_up(self.id)
        games = self.rig.witness.games[self.id]
        return games[max(games)].positions[-1]

    @property
    def board(self):
        boards = [message for message in self.channel.messages if "<@" not in message.text]
        return next((m for m in reversed(boards) if table_of(m) == self.id), None)

    def hand(self, person):
        return next((m for m in reversed(person.private) if table_of(m) == self.id), None)

    def edits_of(self, person):
        """A pattern for the requests that edit their hand, by its id or as a token's own."""
        hand = self.hand(person)
        tokens = [t for t, tap in self.rig.discord.interactions.items() if tap.message is hand]
        return "|".join(
            [f"/{hand.id}$", *(f"/{token}/messages/(@|%40)original$" for token in tokens)]
        )

    def deadline(self, person):
        return int(re.search(r"<t:(\d+)", self.hand(person).text)[1])

    def shows_now(self, message):
        """The message is a picture of the last committed position."""
        if message is None or not self.state["game_number"]:
            return False
        game = self.game
        last = game.piles.last_bout
        recent = last.attacks[-1:] if last and not game.bout.attacks else ()
        if not {game.trump, *game.bout.cards, *recent} <= cards_on(message):
            return False
        if message.owner is None:
            return True
        seat = [seat["user_id"] for seat in self.state["seats"]].index(message.owner.id)
        held = set(game.hands[seat])
        now = (self.state["game_number"], game.bout.number)
        movable = bool(buttons(message, "move", "card")) == bool(game.legal_moves(seat))
        return movable and claim_of(message) in ((*now, held), (*now, None))

    def stored(self, person):
        """The message id and token that the database has for a person's hand, or None."""
        sql = "SELECT message_id, token FROM screens WHERE table_id = ? AND owner = ?"
        return next(iter(self.rig.ledger.rows(sql, self.id, person.id)), None)

    async def join(self, person):
        await person.tap(self.board, buttons(self.board, "join")[0])
        await self.rig.until(lambda: self.hand(person) and self.stored(person))
        if person not in self.people:
            self.people.append(person)

    async def deal(self):
        host = self.people[0]
        await host.tap(self.hand(host), buttons(self.hand(host), "deal")[0])
        await self.pick_up()
        await self.settled()

    async def pick_up(self):
        """Whoever was dealt face down, as after a restart, turns their cards up."""
        await self.rig.until(lambda: self.state["game_number"])
        unseen = {seat["user_id"] for seat in self.state["seats"] if not seat.get("touched", True)}
        for person in (person for person in self.people if person.id in unseen):
            await self.rig.until(lambda p=person: buttons(self.hand(p), "pick_up"))
            await person.tap(self.hand(person), "Pick up cards")

    async def kill_boards_token(self):
        self.board.expire_tokens()
        for person in self.people:  # Their hands came by the same tokens.
            await person.refresh(self.hand(person))

    async def settled(self, *people, board=True):
        """Wait until the hands, everyone's by default, and the board show the game as it is."""

        def screens():
            yield from map(self.hand, people or self.people)
            if board and self.channel:
                yield self.board

        await self.rig.until(lambda: all(map(self.shows_now, screens())))

    async def next_move(self):
        """Whom the game waits for, and a button on their hand that makes a move."""

        def found():
            game, seats = self.game, self.state["seats"]
            for seat in game.waiting_for:
                person = self.rig.discord.people.get(seats[seat]["user_id"])
                # With no card to throw in, the bot says Done for all but the first person.
                chooses = [move.kind for move in game.legal_moves(seat)] != ["done"]
                if person and self.shows_now(hand := self.hand(person)):
                    if not chooses and "Nothing to throw in" in hand.text:
                        continue
                    moves = buttons(hand, "move")
                    return person, moves[0] if moves else pick(hand, self._rng)
            return None

        return await self.rig.until(found)

    async def move(self):
        """One move by a person. Gives the tap."""
        before = len(self.turns)
        while True:
            person, button = await self.next_move()
            tap = await self.tap(person, button)
            if len(self.turns) > before:
                return tap

    def tap(self, person, button):
        self.rig.witness.meant(person, button.custom_id)
        return person.tap(self.hand(person), button)

    async def goes_on(self, *, board=True):
        """A move can be made, and reaches every screen."""
        await self.move()
        await self.settled(board=board)

    async def concede(self, person):
        asked = await person.slash(self.hand(person).channel, "durak leave")
        await self.rig.until(lambda: not asked.message.loading)
        await person.tap(asked.message, buttons(asked.message, "forfeit")[0])

    async def play_out(self):
        sitting = self

        class Noted(Player):
            async def tap(self, button):
                sitting.rig.witness.meant(self.person, button.custom_id)
                return await super().tap(button)

        players = [Noted(person, self._rng) for person in self.people]
        attend(self.rig.discord, players)
        try:
            await self.rig.until(
                lambda: all(buttons(self.hand(person), "rematch") for person in self.people)
            )
        finally:
            for player in players:
                player.stop()
        assert self.state["ending"] == "played"
