"""The Roles page of `/durak settings`."""

import contextlib
from dataclasses import replace

import discord

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.seasons import role_safety
from bot.features.seasons.errors import SeasonRefusal
from bot.features.seasons.roles import Honours
from bot.features.seasons.season import Honour
from bot.screens import settings as pages
from bot.screens.settings import RoleState


class RolesPage:
    def __init__(self, core: Core, honours: Honours) -> None:
        self.core = core
        self._honours = honours
        core.router.route(set_call_role=self._set_call_role, set_honour=self._set_honour)

    async def show(self, reply: Reply, refused: tuple[Honour, SeasonRefusal] | None = None) -> None:
        guild_id = reply.managed_server()
        guild = reply.interaction.client.get_guild(guild_id)
        states: dict[Honour, RoleState] = {}
        for honour, chosen in (await self._honours.store.roles(guild_id)).items():
            objection = None
            with contextlib.suppress(Undelivered):
                objection = await self._honours.objection(guild_id, chosen)
            gone = objection is SeasonRefusal.ROLE_GONE
            states[honour] = RoleState(None if gone else chosen.role_id, objection)
        if refused:
            states[refused[0]] = states.get(refused[0], RoleState())._replace(refused=refused[1])
        call_role, silent = (await self.core.servers.get(guild_id)).call_role, False
        if guild and call_role:
            role = guild.get_role(call_role)
            call_role = role.id if role else None
            may_mention_any = reply.interaction.app_permissions.mention_everyone
            silent = bool(role and not role.mentionable and not may_mention_any)
        stuck = []
        with contextlib.suppress(Undelivered):
            stuck = await self._honours.stuck(guild) if guild else []
        await reply.show(pages.roles(reply.say, call_role, states, stuck, silent=silent))

    async def _set_call_role(self, reply: Reply, role_id: int | None = None) -> None:
        guild_id, servers = reply.managed_server(), self.core.servers
        role_id = None if role_id == guild_id else role_id  # Never @everyone.
        await servers.put(guild_id, replace(await servers.get(guild_id), call_role=role_id))
        await self.show(reply)

    async def _set_honour(self, reply: Reply, honour: Honour, role_id: int | None = None) -> None:
        act, user = reply.act(), reply.interaction.user
        if role_id:
            guild = reply.interaction.client.get_guild(act.guild_id)
            objection = role_safety.objection(guild, role_id)
            if not (isinstance(user, discord.Member) and role_safety.could_give(user, role_id)):
                objection = objection or SeasonRefusal.ROLE_BEYOND_MANAGER
            if objection:
                await self.show(reply, (honour, objection))
                return
        if role_id or honour in await self._honours.store.roles(act.guild_id):
            await self._honours.store.set_role(act, honour, role_id)
            await self._honours.settle(act.guild_id)
        await self.show(reply)
