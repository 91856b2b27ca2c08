"""The parts that play a game in a channel and record it, and the lists that features add to."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial, wraps

import discord
from discord.ext import commands

from bot.ai.workers import WorkerPool
from bot.chat.actor import Actor
from bot.chat.delivery.address import MENTIONS
from bot.chat.delivery.burial import Burial
from bot.chat.delivery.index import MessageIndex
from bot.chat.delivery.load import Load
from bot.chat.delivery.mentions import Mentions
from bot.chat.delivery.message import Delivery
from bot.chat.delivery.notices import Notices
from bot.chat.delivery.reminders import Reminders
from bot.chat.delivery.store import MessageStore
from bot.chat.delivery.transport import Transport
from bot.chat.reply import Reply
from bot.chat.router import Handler, Router
from bot.chat.slash import admin_group, durak_group
from bot.chat.tap_answers import TapAnswers
from bot.i18n import LANGUAGES
from bot.links import Links
from bot.metrics import LoopLag
from bot.records.deals import Shuffler
from bot.records.games import PastGame
from bot.records.managing import Act, Who
from bot.screens.additions import Commentary
from bot.screens.hand import Focus
from bot.screens.home import Offer, Visitor
from bot.screens.layout import Button, Part
from bot.screens.leaderboard import AddedRanking
from bot.screens.modes import ChannelScreens, ModeScreens, SoloScreens
from bot.screens.render import Renderer
from bot.screens.translator import CardEmoji, Translator
from bot.services import Service
from bot.tables.admission import Admission
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.matchmaker import Matchmaker
from bot.tables.modes.channel import Channel
from bot.tables.modes.solo import Solo
from bot.tables.outages import Outages, Shards
from bot.tables.registry import Registry
from bot.tables.servers import ServerSettings
from bot.tables.table import Mode
from bot.tables.talk import TableTalk
from bot.tables.timekeeper import Timekeeper
from bot.tables.timing import Pace
from bot.tables.uptime import Uptime
from bot.tables.work_queue import WorkQueue
from db import admin_log, forgotten
from db.connection import Database, Statement
from db.personal_data import PersonalData
from db.records import RecordStore
from db.servers import ServerStore
from db.tables import TableStore

log = logging.getLogger(__name__)


class Core:
    def __init__(
        self,
        client: commands.AutoShardedBot,
        shards: Shards,
        database: Database,
        clock: Clock,
        pace: Pace,
        shuffler: Shuffler,
        links: Links,
    ) -> None:
        self.client, self.database, self.clock = client, database, clock
        self.pace, self.shuffler, self.links = pace, shuffler, links

        self.tables, self.personal_data = TableStore(database, clock), PersonalData(database)
        self.records, self.servers = RecordStore(database), ServerStore(database)

        self.workers, self.admission = WorkerPool(), Admission()
        self.work_queue = WorkQueue(self.workers)
        self.registry = registry = Registry(self.tables, clock)
        self.outages = Outages(registry, clock, shards)
        self.uptime = Uptime(registry, clock, self.outages, self.tables.waits.note_uptime)
        self.dealer = Dealer(registry, clock, shuffler)
        self.matchmaker = Matchmaker(registry, clock, shuffler, self.records, self.admission)

        self.emoji, self.renderer, self.loop_lag = CardEmoji(), Renderer(), LoopLag()
        self.added = self.renderer.added
        self.translators = {language: Translator(language, self.emoji) for language in LANGUAGES}
        self.transport = Transport(client, clock.now)
        load = Load(clock.now, pace, lambda: self.loop_lag.seconds, self._live_tables)
        self.delivery = Delivery(
            registry,
            self.dealer,
            clock,
            MessageStore(database),
            self.transport,
            load,
            Burial(),
            self.translators,
            self.renderer,
        )
        self.messages = MessageIndex(self.delivery)
        self.mentions = Mentions(self.delivery)
        self.reminders = Reminders(self.delivery, self.messages, self.mentions)
        self.notices = Notices(self.delivery)
        self.answers = TapAnswers(registry, self.dealer, self.messages, self.renderer, self.notices)
        self.router = Router(self.delivery, self.answers, self.notices, pace)
        self.commands, self.admin_commands = durak_group(), admin_group()

        self.timekeeper = timekeeper = Timekeeper(registry, clock, self.workers, pace, self.outages)
        registry.watchers += [self.messages, self.reminders, self.notices, timekeeper, self.uptime]
        registry.drawing.append(self.messages)
        self.matchmaker.is_full = lambda: load.full
        self.outages.on_return.append(self.messages.retry_failed)
        self.add_mode(Channel, ChannelScreens)
        self.add_mode(Solo, SoloScreens)

        self.actions: dict[str, Handler] = {}
        """By verb."""
        self.services: list[Service] = []
        self.commentators: list[Callable[[Actor, PastGame], Awaitable[Commentary]]] = []
        """Each reviews a finished game for one of its players. Raises Refused."""
        self.on_open: list[Callable[[], Awaitable[None]]] = []
        """The database is open, and the tables are not back yet."""
        self.on_resume: list[Callable[[], Awaitable[None]]] = []
        """The tables and their messages are back."""
        self.on_forget: list[Callable[[int], Awaitable[None]]] = []
        """Each is given the id of a person whose data is about to be erased."""
        self.on_forgotten: list[Callable[[int], Awaitable[None]]] = []
        """Each is given that id once it has been erased."""
        self.on_settings: list[Callable[[int, ServerSettings], Awaitable[None]]] = []
        """Each is given a server whose managers have changed its settings, and those settings."""
        self.on_time_zone: list[Callable[[int, str], Awaitable[None]]] = []
        """Each is given a person who has changed their time zone, and the one that now holds."""
        self.on_records_changed: list[Callable[[int], None]] = []
        """Each is given a server whose managers have changed its records."""
        self.on_void: list[Callable[[int], Awaitable[list[Statement]]]] = []
        """Each adds to the commit that takes a game out of this extra scope."""
        self.void_notes: list[Callable[[Translator, int, bool], Awaitable[str | None]]] = []
        """Each says what that may do to the scope or, given True, what it has done."""
        self.rankings: dict[str, AddedRanking] = {}
        """By name, which is also the verb of its buttons."""
        self.winners: list[Callable[[int], Awaitable[list[int]]]] = []
        """Each gives those who won this extra scope, as `final_place` takes them."""
        self.unranked: list[Callable[[int, int], Awaitable[str | None]]] = []
        """Each may give an untranslated reason why a server's leaderboards leave out a person."""
        self.role_sections: dict[str, Callable[[Reply], Awaitable[list[Part | None]]]] = {}
        """The parts of the settings' Roles page."""
        self.checks: list[Callable[[Reply], Awaitable[dict[str, str | None]]]] = []
        """Each tries more for the self-check: by the name of each thing, what is wrong with it."""
        self.settings_pages: dict[str, Callable[[Reply], Awaitable[None]]] = {}
        self.preferences: list[Callable[[Reply], Awaitable[Button | None]]] = []
        """Each may give a button for a person's page of preferences."""
        self.home: list[Callable[[Reply, Visitor], Awaitable[Offer | None]]] = []
        """Each may give a way to play, for `/durak play`."""
        self.stats: list[Callable[[Reply, int, bool], Awaitable[Sequence[Part | None]]]] = []
        """Each gives lines about a person, by their id and whether they alone will read them."""
        self.table_commands: dict[str, Callable[[Reply], Awaitable[bool]]] = {}
        """`hand`, `table`, `leave` or `stop`, for what owns tables. True once it has answered."""
        self.talk: TableTalk | None = None
        self.boardless_mode: Callable[[], Mode] = Solo
        """For a table that is opened where others would not see its board."""

    def _live_tables(self) -> int:
        return len(self.registry.tables) - len(self.registry.slow)

    def add_mode(self, mode: type[Mode], screens: type[ModeScreens] = ModeScreens) -> None:
        self.tables.row.add_mode(mode)
        self.renderer.add_mode(mode, screens)

    def add_command(
        self, name: str, description: str, handler: Handler, *values: object, admin: bool = False
    ) -> None:
        """A command with no options. Its handler is given the Reply, and then `values`."""

        async def run(interaction: discord.Interaction) -> None:
            await self.router.serve(interaction, handler, *values)

        group = self.admin_commands if admin else self.commands
        group.command(name=name, description=description)(run)

    def answering(self, act: Callable[..., Awaitable[Focus | None]], **how: bool) -> Handler:
        """A verb's handler that does `act`, and then redraws the table that its id names first."""

        @wraps(act)
        async def handler(reply: Reply, table_id: str, *values: object, **defaults: object) -> None:
            action = partial(act, reply, table_id, *values, **defaults)
            await self.answers.answer(reply, table_id, action, **how)

        return handler

    def add_actions(self, **acts: Callable[..., Awaitable[Focus | None]]) -> None:
        """Verbs as for `answering` that need only an Actor, and so work outside Discord too."""
        self.actions |= acts
        self.router.route(**{verb: self.answering(act) for verb, act in acts.items()})

    async def log_power(
        self, reply: Reply, guild_id: int | None, action: str, player: Who | None = None
    ) -> None:
        """Note what a moderator or an organiser has just done to a game of that server."""
        if guild_id:
            act = Act(guild_id, self.clock.wall(), Who(reply.user_id, reply.person.name))
            await self.database.write(admin_log.entry(act, action, player))

    async def open(self) -> None:
        await self.database.open()
        for hook in self.on_open:
            await hook()

    async def forget(self, user_id: int) -> None:
        """It waits for no call to Discord."""
        for hook in self.on_forget:
            await hook(user_id)
        # Tables first: a game that ends on the way out writes one last result.
        await self.dealer.forget(user_id)
        await self.personal_data.erase(user_id, self.clock.wall())
        for hook in self.on_forgotten:
            await hook(user_id)

    async def resume(self) -> None:
        revived, missed = await forgotten.still_held(self.database.path)
        saved = await self.delivery.store.load(self.clock.now())
        await self.registry.restore()
        self.outages.resumed()
        # Before there is any message to draw their names on.
        for user_id in revived:
            await self.forget(user_id)
        if missed:
            await self.personal_data.mark_done(missed)
            log.info("People erased again after a restore: %d.", len(revived))
        subjects = set(self.messages.subject_ids)
        saved = [row for row in saved if row.table_id in subjects and row.owner not in revived]
        self.messages.restore(row for row in saved if row.owner not in MENTIONS)
        for row in (row for row in saved if row.owner in MENTIONS):
            self.mentions.restore(row)
            if row.table_id in self.registry.tables:
                self.reminders.wake(row.table_id)
        for hook in self.on_resume:
            await hook()
        await self.delivery.store.keep_only(self.messages.subject_ids)
        log.info("Open tables resumed: %d.", len(self.registry.tables))
