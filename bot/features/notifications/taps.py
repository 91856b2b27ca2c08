"""The page of preferences, and the button of a game that has ended."""

from typing import Annotated, Literal

from pydantic import Field

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.notifications import screens
from bot.features.notifications.notifier import Notifier
from bot.features.notifications.store import Store
from bot.features.notifications.values import DM, Choice, QuietHours, Way
from bot.handlers.zones import zone_for
from bot.screens import notices
from bot.screens.layout import Button, Layout

NIGHT = 8
"""Hours, until an end has been chosen."""

Hour = Annotated[int, Field(ge=0, lt=24)]


class NotificationTaps:
    def __init__(self, core: Core, store: Store, notifier: Notifier) -> None:
        self._core, self._store, self._notifier = core, store, notifier

    async def button(self, reply: Reply) -> Button:
        return screens.button(reply.say)

    async def show(self, reply: Reply) -> None:
        choice, reader = self._store.choice(reply.user_id), self._store.find(reply.user_id)
        closed = reader is not None and DM in reader.refused
        await reply.show(
            screens.page(reply.say, choice, self._core.clock.wall(), dms_closed=closed)
        )

    async def choose_way(self, reply: Reply, way: Way) -> None:
        self._core.mentions.try_dms_again(reply.user_id)
        if reader := self._store.find(reply.user_id):
            reader.refused.clear()
        await self._choose(reply.user_id, self._store.choice(reply.user_id)._replace(way=way))
        await self.show(reply)

    async def choose_start(self, reply: Reply, start: Hour | Literal["off"]) -> None:
        choice, quiet = self._store.choice(reply.user_id), None
        if isinstance(start, int):
            old = choice.quiet
            end = old.end if old and old.end != start else (start + NIGHT) % 24
            zone = old.zone if old else await zone_for(self._core, reply.user_id, reply.guild_id)
            quiet = QuietHours(start, end, zone)
        await self._choose(reply.user_id, choice._replace(quiet=quiet))
        await self.show(reply)

    async def choose_end(self, reply: Reply, end: Hour) -> None:
        choice = self._store.choice(reply.user_id)
        if choice.quiet and choice.quiet.start != end:
            await self._choose(reply.user_id, choice._replace(quiet=choice.quiet._replace(end=end)))
        await self.show(reply)

    async def follow_zone(self, user_id: int, zone: str) -> None:
        choice = self._store.choice(user_id)
        if choice.quiet:
            await self._choose(user_id, choice._replace(quiet=choice.quiet._replace(zone=zone)))

    async def open_ending(self, reply: Reply, table_id: str, game_number: int) -> None:
        core, table = self._core, self._core.registry.tables.get(table_id)
        seats = table.seats if table and table.game_number == game_number else ()
        if any(seat.user_id == reply.user_id for seat in seats):
            await core.messages.send_hand(table_id, reply)
        else:
            await core.notices.show(reply, await self._gone(reply, table_id, game_number))
        await self._store.seen(reply.user_id, table_id, game_number)
        self._notifier.look(reply.user_id)

    async def _gone(self, reply: Reply, table_id: str, game_number: int) -> Layout:
        """A game with no result is in no history, so only the stored ending can explain it."""
        for ended in await self._store.endings(reply.user_id):
            if (ended.table_id, ended.game_number, ended.outcome) == (table_id, game_number, None):
                return screens.no_result(reply.say, ended)
        return notices.moved_on(reply.say, table_id, game_number)

    async def _choose(self, user_id: int, choice: Choice) -> None:
        await self._store.choose(user_id, choice)
        self._notifier.look(user_id)
