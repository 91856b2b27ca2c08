"""The role to call, on the Roles page of `/durak-admin settings`."""

from dataclasses import replace

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.invitations import screens
from bot.handlers.settings import show_roles
from bot.screens.layout import Part


class RoleToCall:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(set_call_role=self._set)

    async def parts(self, reply: Reply) -> list[Part | None]:
        guild = self.core.client.get_guild(guild_id := reply.managed_server())
        role_id, silent = (await self.core.servers.get(guild_id)).call_role, False
        if guild and role_id:
            role = guild.get_role(role_id)
            role_id = role.id if role else None
            may_mention_any = reply.interaction.app_permissions.mention_everyone
            silent = bool(role and not role.mentionable and not may_mention_any)
        return screens.role_to_call(reply.say, role_id, silent=silent)

    async def _set(self, reply: Reply, role_id: int | None = None) -> None:
        guild_id, servers = reply.managed_server(), self.core.servers
        role_id = None if role_id == guild_id else role_id  # Never @everyone.
        await servers.put(guild_id, replace(await servers.get(guild_id), call_role=role_id))
        await show_roles(reply, self.core.role_sections)
