"""The real bot on SimCord with a real SQLite file, and people who use it by commands and taps."""

import asyncio
import contextlib
import copy
import json
import math
import pickle
import random
import re
import sqlite3
import time
from dataclasses import replace

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.results import ResponseMessage

from bot.app import DurakBot
from bot.chat.emoji import draw_deck
from bot.i18n import CYRILLIC_COURTS
from bot.tables.timing import Pace
from tests.cards import cards_in, in_notation
from tests.shuffling import Seeded
from tests.standin.limits import BUTTON, ROW, SELECTS, problems, walk

INSTANT = Pace(
    computer=(0, 0), done=(0, 0), lone_done=0, next_game=0, board=0, hand=0, double_tap=0
)
STEP = 9
STEPPED = Pace(
    computer=(STEP, STEP),
    done=(STEP, STEP),
    lone_done=STEP,
    next_game=STEP,
    board=0,
    hand=0,
    double_tap=0,
)
"""Longer than SimCord waits, so nothing moves until a test lets time pass."""
DOUBLE_TAPS = replace(STEPPED, double_tap=60)
"""With these, a test's second tap is a double tap however slow the machine."""
POLL = 0.003
"""How often SimCord looks whether the bot has settled. Its own 50 ms would be most of a tap."""
NO_MOVE = ("Refresh", "Hint", "Quicker", "Slower", "Leave", "More", "Back", "Rules")
IN_ADVANCE = re.compile(":(done_early:|plan_)")
PERSONAL = ("Deal", "Add computer", "Leave", "Rematch", "Review", "Check the deal")
SHORT = ["24 cards"]
"""For `deal_with`, where a game only has to end."""

# SimCord copies each message several times a request, and this way is far quicker.
simcord.components.deepcopy = lambda value: pickle.loads(pickle.dumps(value))


def _name_of(button):
    if "url" in button:
        return button["label"]
    if ":slot:" in button["custom_id"]:
        return "-"
    if ":all:" in button["custom_id"]:
        return button["custom_id"].split(":")[-1].replace(" ", "+")
    if re.fullmatch("(10|.)[♣♦♥♠]\ufe0e?★?", button["label"]):
        return str(*cards_in(button["label"]))
    return button["label"].replace("•••", "More")


class Shown:
    """A message as its reader has it. It follows edits; `buttons` taken from it do not."""

    def __init__(self, env, stored):
        self.env, self.stored = env, stored

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"

    @property
    def parts(self):
        return walk(self.stored.components)

    @property
    def raw(self):
        return "\n".join(part["content"] for part in self.parts if "content" in part)

    @property
    def text(self):
        """Cards in notation, and no bold or special spaces."""
        text = in_notation(self.raw).replace("**", "")
        return re.sub("[\xa0\u2003]", " ", text)

    @property
    def buttons(self):
        """By label; a card's button goes by its notation."""
        return {
            _name_of(part): part
            for part in self.parts
            if part["type"] == BUTTON and ":slot:" not in part.get("custom_id", "")
        }

    @property
    def grid(self):
        """The buttons by row, as in `buttons`, with a dash where a card was played."""
        rows = [part["components"] for part in self.parts if part["type"] == ROW]
        return [list(map(_name_of, row)) for row in rows if row[0]["type"] == BUTTON]

    @property
    def labels(self):
        return list(self.buttons)

    @property
    def enabled(self):
        return [label for label, button in self.buttons.items() if not button.get("disabled")]

    @property
    def moves(self):
        """The buttons that take the game on, which those for saying things in advance do not."""
        buttons = self.buttons
        early = [x for x in buttons if IN_ADVANCE.search(buttons[x].get("custom_id", ""))]
        return [x for x in self.enabled if not x.startswith(NO_MOVE) and x not in early]

    @property
    def menus(self):
        return [part for part in self.parts if part["type"] in SELECTS]

    @property
    def choices(self):
        options = (option for menu in self.menus for option in menu.get("options", ()))
        return [option["label"].replace("\xa0", " ") for option in options]

    @property
    def picture(self):
        """Its alt text, or None."""
        return next((p["items"][0]["description"] for p in self.parts if "items" in p), None)

    @property
    def accent(self):
        return self.stored.components[0]["accent_color"]

    @property
    def cards(self):
        return cards_in(json.dumps(self.stored.components, ensure_ascii=False))

    @property
    def exists(self):
        return self.stored.id in self.env.backend.messages[self.stored.channel_id]

    @property
    def handle(self):
        return ResponseMessage(self.env, self.stored)


class Player:
    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id, self.name = actor.id, actor.user.name

    def speak(self, locale):
        """Set the language of their Discord, which SimCord has fixed at English."""
        self.club.locales[self.id] = locale
        return self

    def __repr__(self):
        return self.name

    @property
    def private(self):
        messages = self.club.messages(self.channel)
        return [m for m in messages if m.stored.is_ephemeral and m.stored.visible_to(self.id)]

    @property
    def hand(self):
        """Their newest private message that shows a table."""
        return [m for m in self.private if m.stored.id in self.club.hands][-1]

    @property
    def table(self):
        return self.club.bot.core.registry.table_of(self.id)

    async def run(self, command, **options):
        name = f"durak-{command}" if command.startswith("admin ") else f"durak {command}"
        return self._answer(await self.actor.slash(self.channel, name, **options))

    async def tap(self, label, on=None):
        on = await self._holder(label, on or self.hand)
        assert label in on.enabled, f"{self} has no {label!r} to tap on {on}"
        button_id = on.buttons[label]["custom_id"]
        return self._answer(await self.actor.click(on.handle, custom_id=button_id))

    async def double_tap(self, label, on=None):
        on = on or self.hand
        button = on.buttons[label]
        await self.tap(label, on)
        await self.tap_late(button, on)

    async def refresh(self, on=None):
        """A tap that changes nothing. A hand shows the button only when it has gone to sleep."""
        return await self.tap_late({"custom_id": f"d1:hand:{self.table.id}"}, on)

    async def _holder(self, label, on):
        """No button is shown twice, so a player looks on their other screen, or behind More."""
        if label not in on.labels and label in PERSONAL and not on.stored.is_ephemeral:
            on = self.hand
        if label in on.labels or label not in (*PERSONAL, "Options", "Avoid this player"):
            return on
        for opener, button in on.buttons.items():
            if ":ending:" in button.get("custom_id", ""):
                return await self.tap(opener, on)
        return self.board if label == "Options" else on

    @property
    def board(self):
        public = (m for m in self.club.messages(self.channel) if not m.stored.is_ephemeral)
        return next(m for m in public if self.table.id in json.dumps(m.stored.components))

    async def take_over(self):
        return await self.tap("Take over as host", await self.tap("Options", self.board))

    async def tap_late(self, button, on=None, *, look=True):
        """A tap that left the client before the message changed under it."""
        data = {"custom_id": button["custom_id"], "component_type": BUTTON}
        result = await _component_interaction(self.actor, (on or self.hand).stored, data)
        assert result.acknowledged, "This interaction failed"
        return self._answer(result) if look else None

    async def choose(self, label, on):
        """From one of its menus, or else from those behind its Options, which are then closed."""
        if "Options" in on.labels and label not in on.choices:
            page = await self.tap("Options", on)
            answer = Shown(self.club.env, copy.deepcopy((await self.choose(label, page)).stored))
            await self.tap("Back", page)
            return answer
        menu, option = next(
            (menu, option)
            for menu in on.menus
            for option in menu.get("options", ())
            if option["label"].replace("\xa0", " ") == label
        )
        return await self.pick([option["value"]], menu, on)

    async def pick(self, values, menu, on):
        return self._answer(await self.actor.select(on.handle, values, custom_id=menu["custom_id"]))

    def _answer(self, result):
        """The last message that the interaction made or changed."""
        assert result.acknowledged, "This interaction failed"
        self.club.look()
        last = (result.followups or [result.response])[-1]
        return last and Shown(self.club.env, last._message)


def _fit_for_simcord(loop):
    """Gives uvloop what SimCord counts on in asyncio's own loop."""
    if hasattr(loop, "_scheduled"):
        return
    loop._scheduled = ()  # It looks there only for timers that it does not keep itself.
    loop._timer_handle_cancelled = lambda handle: None
    loop.time = lambda: time.monotonic()  # Looked up each time, as SimCord replaces it.
    call_later, real_time = loop.call_later, time.monotonic

    def later(delay, *call, **context):
        # With under a millisecond to wait, uvloop gives a handle that has no `when`.
        return call_later(max(delay, 0.001), *call, **context)

    # uvloop's `call_at` goes through `call_later`, which SimCord replaces too.
    loop.call_later = later
    loop.call_at = lambda when, *call, **context: later(when - real_time(), *call, **context)


class Club:
    def __init__(self, path, pace, shuffler, options):
        self.options = options
        self.path, self.pace, self.shuffler = path, pace, shuffler
        self.locales = {}
        self.bot = self._new_bot()
        self.hands, self.everyone = set(), []

    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, path, *, pace=INSTANT, shuffler=None, **options):
        _fit_for_simcord(asyncio.get_running_loop())
        draw_deck(CYRILLIC_COURTS)  # Now, as SimCord would give up on it on a busy machine.
        club = cls(path, pace, shuffler or Seeded(1), options)
        # SimCord sits out any timer due within its timeout, so that stays under the shortest one.
        club.env = simcord.Env(club.bot, settle_timeout=STEP - 1 if pace.lone_done == STEP else 14)
        club.env._validate_idle = lambda seconds: POLL
        await club.env.start()
        try:
            club.guild = club.env.create_guild()
            club.channel = club.guild.create_text_channel("durak")
            yield club
        finally:
            await club.bot.close()
            await club.env.shutdown()
        club.env.raise_errors()

    def player(self, name, *, channel=None, user=None, **permissions):
        channel = channel or self.channel
        roles = []
        if permissions:
            allowed = discord.Permissions(**permissions)
            roles = [channel.guild.create_role("staff", permissions=allowed)]
        actor = channel.guild.add_member(user or self.env.create_user(name), roles=roles)
        self.everyone.append(Player(self, actor, channel))
        return self.everyone[-1]

    def players(self, count):
        return [
            self.player(name) for name in ("Ann", "Bob", "Vera", "Gleb", "Dina", "Egor")[:count]
        ]

    def rename(self, player, nickname):
        self.env.backend.get_member(player.channel.guild.id, player.id).nick = nickname

    def show_admin_to(self, player):
        """As a server's integration settings can, for someone who is not a manager."""
        command = self.env.backend.find_command("durak-admin", None)
        self.guild.set_command_permissions(int(command["id"]), {player.actor: True})
        return player

    def other_server(self):
        return self.env.create_guild("Elsewhere").create_text_channel("cards")

    def messages(self, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [Shown(self.env, message) for message in stored.values()]

    @property
    def public(self):
        return [message for message in self.messages() if not message.stored.is_ephemeral]

    async def lobby(self, host, *guests, computers=0, **options):
        # Asking for computers in the command would deal at once.
        await host.run("start", computers=0, **options)
        board = [m for m in self.messages(host.channel) if not m.stored.is_ephemeral][-1]
        for seated in range(computers):
            await host.tap_late({"custom_id": f"d1:add:{host.table.id}:{seated}"}, board)
        for guest in guests:
            await guest.tap("Join", board)
        return board

    async def deal(self, host, *guests, **options):
        board = await self.lobby(host, *guests, **options)
        await host.tap("Deal", board)
        return board

    async def deal_with(self, choices, host, *guests, **options):
        """As `deal`, after the host has picked these from the lobby's menus."""
        board = await self.lobby(host, *guests, **options)
        for choice in choices:
            await host.choose(choice, board)
        await host.tap("Deal", board)
        return board

    async def play_out(self, *players, after_each=None, seed=0, bouts=math.inf):
        """Random legal taps until the first player's table deals again or its game ends."""
        rng, table = random.Random(seed), players[0].table
        while (now := self.bot.core.registry.tables[table.id]).phase == "playing":
            if now.game_number != table.game_number or now.game.bout.number > bouts:
                return
            taps = [(p, x) for p in players for x in p.hand.moves]
            if not taps:
                await self.wait(STEP)
                continue
            # Taking only when forced keeps games short.
            cards = [tap for tap in taps if tap[1] != "Take"]
            player, label = rng.choice(cards or taps)
            await player.tap(label)
            if after_each:
                after_each()

    async def abandon(self, player):
        """Leave, whatever it costs."""
        answer = await player.run("leave")
        return (
            await player.tap("Leave and lose", answer)
            if "Leave and lose" in answer.labels
            else answer
        )

    async def pick_up(self, *players):
        """Whoever was dealt face down turns their cards up."""
        for player in players:
            if "Pick up cards" in player.hand.labels:
                await player.tap("Pick up cards")

    async def beat(self, winner, *losers, **options):
        """One whole game, after which everyone is free again."""
        await self.deal(winner, *losers, **options)
        await self.pick_up(*losers)
        for loser in losers:
            await self.abandon(loser)
        await winner.run("leave")
        await self.wait(10)

    async def one_move(self, first):
        """By `first` if they have one, or else by anyone at their table."""
        table = first.table
        for player in (first, *(p for p in self.everyone if p.id in table.people)):
            with contextlib.suppress(IndexError):  # They have no hand in this channel.
                if moves := player.hand.moves:
                    await player.tap("Take" if "Take" in moves else moves[0])
                    return
        await self.wait(STEP)

    async def wait(self, seconds):
        # In slices, as each call has only a few real seconds for all that happens in it.
        while seconds > 0:
            await self.env.advance_time(min(seconds, 120))
            seconds -= 120
        self.look()

    async def restart(self, down=0):
        with self.env._bot_scope():  # Outside it the bot would read the real clock.
            await self.bot.close()
        if down:
            await self.env.advance_time(down)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    def query(self, sql, *parameters):
        with contextlib.closing(sqlite3.connect(self.path)) as connection, connection:
            return connection.execute(sql, parameters).fetchall()

    def look(self):
        """Hold every message to Discord's limits, and note which ones are hands."""
        for stored in self.env.backend.messages.values():
            for message in stored.values():
                assert problems(message.components) == []
        self.hands |= {row[0] for row in self.query("SELECT message_id FROM screens")}

    def _new_bot(self):
        bot = DurakBot(
            self.path, pace=self.pace, shuffler=self.shuffler, shard_count=1, **self.options
        )
        bot.core.workers._rng.seed(1)  # Computers play alike in every run, as the deals fall alike.
        parsers = bot._connection.parsers
        parse = parsers["INTERACTION_CREATE"]

        def in_their_language(payload):
            user_id = int((payload.get("member") or payload)["user"]["id"])
            parse(payload | {"locale": self.locales.get(user_id, "en-US")})

        parsers["INTERACTION_CREATE"] = in_their_language
        return bot
