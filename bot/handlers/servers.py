"""What a server's settings mean for one request."""

from dataclasses import replace

import discord

from bot.chat.delivery.address import Style
from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Rules
from bot.i18n import language_of
from bot.tables.servers import ServerSettings


async def server_settings(core: Core, reply: Reply) -> ServerSettings:
    """Without the allowed channels that have since been deleted."""
    settings = await core.servers.get(reply.guild_id)
    guild = core.client.get_guild(reply.guild_id or 0)
    if guild is None or guild.unavailable:
        return settings
    return replace(settings, channels=tuple(filter(guild.get_channel, settings.channels)))


async def post_board(core: Core, table_id: str, reply: Reply, settings: ServerSettings) -> None:
    await core.messages.send_board(table_id, reply, board_style(reply, settings))


def rules_for(preset: str | None, settings: ServerSettings) -> Rules:
    return Rules.preset(preset) if preset else settings.rules


def board_style(reply: Reply, settings: ServerSettings) -> Style:
    locale = reply.interaction.guild_locale or reply.interaction.locale
    return Style(settings.language or language_of(locale.value), settings.pictures)


def may_open_here(reply: Reply, settings: ServerSettings) -> bool:
    channel = reply.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return not settings.channels or bool({reply.channel_id, parent_id} & set(settings.channels))
