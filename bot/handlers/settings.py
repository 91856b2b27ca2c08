"""`/durak-admin settings`."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

from bot.chat.reply import Reply
from bot.core import Core
from bot.handlers.servers import board_style, server_settings
from bot.i18n import LANGUAGES
from bot.screens import rule_menus
from bot.screens import settings as pages
from bot.screens.layout import Part
from bot.tables.servers import ServerSettings
from bot.tables.terms import LiveSpeed


class Settings:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(set_rule=self._rule, set_speed=self._speed, set_channels=self._channels)
        core.router.route(
            set_language=self._language, set_switch=self._switch, set_anywhere=self._channels
        )
        core.router.route(settings=self.show)
        core.settings_pages["roles"] = lambda reply: show_roles(reply, core.role_sections)

    async def show(self, reply: Reply, page: str = "tables") -> None:
        if page in self.core.settings_pages:
            await self.core.settings_pages[page](reply)
        else:
            await self._change(reply, lambda settings: settings)

    async def _rule(self, reply: Reply, _menu: str, choice: str) -> None:
        await self._change(reply, lambda s: replace(s, rules=rule_menus.chosen(s.rules, choice)))

    async def _speed(self, reply: Reply, speed: LiveSpeed) -> None:
        await self._change(reply, lambda s: replace(s, speed=speed))

    async def _channels(self, reply: Reply, *channels: int) -> None:
        await self._change(reply, lambda s: replace(s, channels=channels))

    async def _language(self, reply: Reply, choice: str) -> None:
        language = choice if choice in LANGUAGES else None
        await self._change(reply, lambda s: replace(s, language=language))

    async def _switch(
        self, reply: Reply, name: Literal["pictures", "quick", "threads"], on: bool
    ) -> None:
        switched: dict[str, Any] = {name: on}
        await self._change(reply, lambda s: replace(s, **switched))

    async def _change(
        self, reply: Reply, change: Callable[[ServerSettings], ServerSettings]
    ) -> None:
        guild_id, before = reply.managed_server(), await server_settings(self.core, reply)
        if (after := change(before)) != before:
            await self.core.servers.put(guild_id, after)
            for hook in self.core.on_settings:
                await hook(guild_id, after)
        await reply.show(pages.settings(reply.say, after, self.core.added))
        if (after.language, after.pictures) != (before.language, before.pictures):
            await self.core.messages.restyle_boards(guild_id, board_style(reply, after))


async def show_roles(
    reply: Reply, sections: Mapping[str, Callable[[Reply], Awaitable[list[Part | None]]]]
) -> None:
    parts = [part for section in sections.values() for part in await section(reply)]
    await reply.show(pages.roles(reply.say, parts))
