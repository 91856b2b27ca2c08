"""The ways into a search, and what its panel offers."""

import contextlib

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.quick import mode, screens
from bot.features.quick.errors import QuickRefusal
from bot.features.quick.search import Search
from bot.handlers.opening import Preset
from bot.handlers.servers import rules_for
from bot.screens.home import Offer, Order, Visitor
from bot.screens.ids import tap_id
from bot.screens.layout import Button
from bot.tables import lanes
from bot.tables.errors import Refusal, Refused
from bot.tables.modes.solo import Solo
from bot.tables.servers import ServerSettings
from bot.tables.table import Table


class SearchTaps:
    def __init__(self, core: Core, search: Search) -> None:
        self._core, self._search = core, search
        self._told_of_slow: set[tuple[str, int]] = set()
        """The panels, by table and owner, which say that a slow search is standing."""

    async def offer(self, reply: Reply, _visitor: Visitor) -> Offer | None:
        if not (await self._core.servers.get(reply.interaction.guild_id)).quick:
            return None
        button = Button(reply.say("Find an opponent"), tap_id("quick", "throw-in"))
        return Offer(Order.PEOPLE, button)

    async def begin(self, reply: Reply, preset: Preset | None, slow: bool = False) -> None:
        await require_allowed(self._core, reply)
        # Not the server's house rules: a stranger has to want the same game.
        rules, note = rules_for(preset, ServerSettings()), None
        table = await self._search.find_match(reply.person, rules, slow=slow)
        waits = table.phase == "lobby" and not slow
        if waits and await self._search.open_to(reply.user_id, rules, slow=True):
            note = screens.slow_search_stands(reply.say)
            self._told_of_slow.add((table.id, reply.user_id))
        await self._show(reply, table, note)

    async def accept(self, reply: Reply, table_id: str) -> None:
        """From a search that was posted."""
        await require_allowed(self._core, reply)
        await self._core.admission.require(reply.user_id, reply.guild_id)
        async with self._search.matching:
            table = self._core.registry.tables.get(table_id)
            if table is None:
                raise Refused(QuickRefusal.NOT_OPEN)
            if reply.user_id not in table.people:
                table = await self._search.match(
                    reply.person, table.rules, slow=table.slow, only=table_id
                )
        await self._show(reply, table)

    async def make_slow(self, reply: Reply, table_id: str) -> None:
        core, table = self._core, None
        await require_allowed(core, reply)
        async with self._search.matching:
            if search := self._own_search(reply, table_id):
                table = await self._search.match(reply.person, search.rules, slow=True)
                await core.messages.let_go(reply)
                with contextlib.suppress(Refused):  # It has just run out.
                    await core.dealer.leave(table_id, reply.user_id)
        await self._turn_into(reply, table, table_id)

    async def play_computer(self, reply: Reply, table_id: str) -> None:
        """The search goes on. Their game against computers, if they have one, is taken up again."""
        core, game = self._core, None
        async with self._search.matching:
            if search := self._own_search(reply, table_id):
                game = core.registry.table_of(reply.user_id, lanes.COMPUTERS)
                if not (game and game.in_use):
                    game = await core.matchmaker.open(
                        reply.person, Solo(), search.rules, computers=1, deal=True
                    )
                await core.messages.let_go(reply)
        await self._turn_into(reply, game, table_id)

    def changed(self, table: Table) -> None:
        """Once a slow search ends, no panel can be sure that another is open to its owner."""
        if not (self._told_of_slow and isinstance(table.mode, mode.Quick)):
            return
        fresh = table.play is None or not table.play.turns
        if table.speed == mode.SLOW_SPEED and table.phase != "lobby" and fresh:
            told, self._told_of_slow = self._told_of_slow, set()
            for panel in filter(None, (self._core.messages.find(*whose) for whose in told)):
                panel.focus = panel.focus._replace(note=None)
                panel.mark_stale()

    def cleared(self, table_id: str) -> None:
        self._told_of_slow -= {whose for whose in self._told_of_slow if whose[0] == table_id}

    def _own_search(self, reply: Reply, table_id: str) -> Table | None:
        table = self._core.registry.table_of(reply.user_id, lanes.LIVE)
        return table if table and table.id == table_id and mode.is_search(table) else None

    async def _show(self, reply: Reply, table: Table, note: str | None = None) -> None:
        try:
            await self._core.messages.send_hand(table.id, reply, note=note)
        finally:
            await self._core.reminders.call_to_table(table, dealt_by=reply.user_id)

    async def _turn_into(self, reply: Reply, table: Table | None, search_id: str) -> None:
        """With no table the search had ended, and its panel shows what became of it."""

        async def too_late() -> None:
            raise Refused(Refusal.TABLE_CHANGED)

        if table:
            await self._core.messages.send_hand(table.id, reply, in_place=True)
        else:
            await self._core.answers.answer(reply, search_id, too_late)


async def require_allowed(core: Core, reply: Reply) -> None:
    # The server's word holds even for someone who brought the bot as their own app.
    if not (await core.servers.get(reply.interaction.guild_id)).quick:
        raise Refused(QuickRefusal.QUICK_OFF)
