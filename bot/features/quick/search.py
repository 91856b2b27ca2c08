"""Finding an opponent, and another if the first drops out."""

import asyncio
import contextlib

from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Rules
from bot.features.quick import mode, screens
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.mode import Quick
from bot.features.quick.no_shows import NoShows
from bot.handlers.opening import Preset
from bot.handlers.servers import rules_for
from bot.screens.home import Offer, Order, Visitor
from bot.screens.ids import tap_id
from bot.screens.layout import Button
from bot.tables import dealing, endings, seating
from bot.tables.errors import Refusal, Refused, StoreError
from bot.tables.lanes import LIVE
from bot.tables.seat import Person
from bot.tables.servers import ServerSettings
from bot.tables.table import Table


class Search:
    def __init__(self, core: Core, no_shows: NoShows) -> None:
        self._core, self._no_shows = core, no_shows
        self._matching = asyncio.Lock()
        self._requeued: set[str] = set()

    async def begin(self, reply: Reply, preset: Preset | None) -> None:
        core = self._core
        # The server's word holds even for someone who brought the bot as their own app.
        if not (await core.servers.get(reply.interaction.guild_id)).quick:
            raise Refused(QuickRefusal.QUICK_OFF)
        # Not the server's house rules: a stranger has to want the same game.
        table = await self.find_match(reply.person, rules_for(preset, ServerSettings()))
        try:
            await core.messages.send_hand(table.id, reply)
        finally:
            await core.reminders.call_to_table(table, dealt_by=reply.user_id)

    async def offer(self, reply: Reply, _visitor: Visitor) -> Offer | None:
        if not (await self._core.servers.get(reply.interaction.guild_id)).quick:
            return None
        button = Button(reply.say("Find an opponent"), tap_id("quick", "throw-in"))
        return Offer(Order.PEOPLE, button)

    async def find_match(self, person: Person, rules: Rules) -> Table:
        """Deal against whoever waits for the same rules, or wait."""
        core, registry, matchmaker = self._core, self._core.registry, self._core.matchmaker
        await self._no_shows.require_served(person.id)
        apart = await self._no_shows.apart_from(person.id)
        apart |= await core.admission.apart_from(person.id)
        person = await matchmaker.with_preferences(person, Quick())
        shuffler = core.shuffler.salted(person.request_id)
        await matchmaker.get_up(person)
        # One seeker at a time, or two who come together would each wait for the other.
        async with self._matching:
            if own := registry.table_of(person.id, LIVE):
                raise Refused(Refusal.SEATED_ELSEWHERE, own.id)
            for waiting in mode.searching(
                registry.find(mode.SEARCHING), rules, core.clock.now(), apart
            ):
                await core.admission.require(person.id, None)
                with contextlib.suppress(Refused):  # They have just given up waiting.
                    return await registry.change(
                        waiting.id, lambda t: dealing.deal(seating.join(t, person), shuffler)
                    )
            return await matchmaker.open(person, Quick(), rules)

    async def play_computer(self, reply: Reply, table_id: str) -> None:
        core = self._core

        def deal(table: Table) -> Table:
            seating.require_lobby(table)
            return mode.play_computer_instead(table, core.shuffler.salted(reply.person.request_id))

        await core.answers.answer(
            reply, table_id, lambda: core.dealer.arrange(table_id, reply.user_id, deal)
        )

    async def end_if_turned_off(self, guild_id: int, settings: ServerSettings) -> None:
        if not settings.quick:
            await self._core.registry.change_all(
                lambda t: mode.searching_from(t, guild_id), lambda t: endings.close(t, "turned_off")
            )

    def changed(self, table: Table) -> None:
        if (person := mode.stood_up(table)) and table.id not in self._requeued:
            self._requeued.add(table.id)
            self._core.clock.tasks.spawn(self._search_again(table, person))

    def cleared(self, table_id: str) -> None:
        self._requeued.discard(table_id)

    async def _search_again(self, table: Table, person: Person) -> None:
        core = self._core
        # If this fails they are still at the old table, which offers a new search by a button.
        with contextlib.suppress(Refused, StoreError):
            if (await core.servers.get(person.guild_id)).quick:
                found = await self.find_match(person, table.rules)
                await core.messages.carry_over(person.id, table.id, found.id, screens.stood_up)
                await core.reminders.call_to_table(found)
