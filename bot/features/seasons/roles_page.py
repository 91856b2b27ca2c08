"""The champion and the reigning durak on the Roles page of `/durak settings`."""

import contextlib
from collections.abc import Mapping
from functools import partial

import discord

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.seasons import role_safety, screens
from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.roles import Roles
from bot.features.seasons.season import Title
from bot.handlers.settings import show_roles
from bot.screens.layout import Part

Reasons = Mapping[Title, SeasonRefusal | None]


class RolesSection:
    def __init__(self, core: Core, roles: Roles) -> None:
        self.core, self._roles = core, roles
        core.router.route(set_title_role=self._set)

    async def parts(self, reply: Reply, refused: Reasons | None = None) -> list[Part | None]:
        guild = self.core.client.get_guild(guild_id := reply.managed_server())
        chosen, objections, stuck = await self._roles.store.roles(guild_id), {}, []
        with contextlib.suppress(Undelivered):
            for title, role in chosen.items():
                objections[title] = await self._roles.objection(guild, role)
            stuck = await self._roles.stuck(guild) if guild else []
        return screens.roles(reply.say, chosen, objections, refused or {}, stuck)

    async def _set(self, reply: Reply, title: Title, role_id: int | None = None) -> None:
        act, user, objection = reply.act(), reply.interaction.user, None
        if role_id:
            objection = role_safety.objection(self.core.client.get_guild(act.guild_id), role_id)
            if not (isinstance(user, discord.Member) and role_safety.could_give(user, role_id)):
                objection = objection or SeasonRefusal.ROLE_BEYOND_MANAGER
        if not objection and (role_id or title in await self._roles.store.roles(act.guild_id)):
            await self._roles.store.set_role(act, title, role_id)
            await self._roles.settle(act.guild_id)
        own = partial(self.parts, refused={title: objection})
        await show_roles(reply, self.core.role_sections | {"titles": own})
