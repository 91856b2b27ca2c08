"""What Discord says that bears on the champion's and the durak's roles."""

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from bot.features.seasons.roles import Honours


class RoleEvents(commands.Cog):
    """A role that may have gained a power does not wait its turn to be taken back."""

    def __init__(self, honours: Honours) -> None:
        self._honours = honours

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def _server_is_back(self, guild: discord.Guild) -> None:
        self._check_roles(guild)

    @commands.Cog.listener("on_member_update")
    async def _member_changed(self, _: discord.Member, after: discord.Member) -> None:
        self._check_roles(after.guild)

    @commands.Cog.listener("on_guild_role_update")
    async def _role_changed(self, before: discord.Role, after: discord.Role) -> None:
        self._check_roles(after.guild, at_once=before.permissions != after.permissions)

    @commands.Cog.listener("on_guild_channel_update")
    async def _channel_changed(self, before: GuildChannel, after: GuildChannel) -> None:
        self._check_roles(after.guild, at_once=before.overwrites != after.overwrites)

    @commands.Cog.listener("on_guild_channel_create")
    @commands.Cog.listener("on_guild_channel_delete")
    async def _channel_came_or_went(self, channel: GuildChannel) -> None:
        self._check_roles(channel.guild, at_once=bool(channel.changed_roles))

    def _check_roles(self, guild: discord.Guild, *, at_once: bool = False) -> None:
        self._honours.refresh(guild.id, at_once=at_once)
