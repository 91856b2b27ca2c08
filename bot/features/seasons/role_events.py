"""What Discord says that bears on the champion's and the durak's roles."""

import discord
from discord.abc import GuildChannel
from discord.ext import commands

from bot.features.seasons.roles import Roles


def listen(client: commands.AutoShardedBot, roles: Roles) -> None:
    """A role that may have gained a power does not wait its turn to be taken back."""

    @client.listen("on_guild_available")
    @client.listen("on_guild_join")
    async def server_is_back(guild: discord.Guild) -> None:
        roles.refresh(guild.id)

    @client.listen()
    async def on_member_update(_: discord.Member, after: discord.Member) -> None:
        roles.refresh(after.guild.id)

    @client.listen()
    async def on_guild_role_update(before: discord.Role, after: discord.Role) -> None:
        roles.refresh(after.guild.id, at_once=before.permissions != after.permissions)

    @client.listen()
    async def on_guild_channel_update(before: GuildChannel, after: GuildChannel) -> None:
        roles.refresh(after.guild.id, at_once=before.overwrites != after.overwrites)

    @client.listen("on_guild_channel_create")
    @client.listen("on_guild_channel_delete")
    async def channel_came_or_went(channel: GuildChannel) -> None:
        roles.refresh(channel.guild.id, at_once=bool(channel.changed_roles))
