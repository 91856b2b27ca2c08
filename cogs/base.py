"""What every command is given."""

from dataclasses import dataclass, field, replace
from typing import TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine import Rules
from bot.i18n import language_of
from bot.links import Links
from bot.records.queries import PersonalData, Records
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.errors import Refusal, Refused
from bot.tables.matchmaker import Matchmaker
from bot.tables.mentions import Mentions
from bot.tables.registry import Registry
from bot.tables.servers import Servers, ServerSettings
from bot.ui.delivery.address import Style
from bot.ui.delivery.index import MessageIndex
from bot.ui.delivery.reminders import Reminders
from bot.ui.delivery.transport import Transport
from bot.ui.layouts.rule_menus import PRESET_WORDS
from bot.ui.reply import Reply
from bot.ui.router import Router

Feature = TypeVar("Feature")

PRESET_CHOICES = [
    app_commands.Choice(name=label, value=name) for name, (label, _) in PRESET_WORDS.items()
]


@dataclass(frozen=True)
class Services:
    """The parts of the bot that commands call."""

    router: Router
    clock: Clock
    registry: Registry
    matchmaker: Matchmaker
    dealer: Dealer
    messages: MessageIndex
    records: Records
    servers: Servers
    reminders: Reminders
    transport: Transport
    personal_data: PersonalData
    links: Links
    mentions: Mentions
    features: list[object] = field(default_factory=list)
    """What `bot/wiring` has built for one family of commands."""

    def find(self, kind: type[Feature]) -> Feature:
        return next(feature for feature in self.features if isinstance(feature, kind))


class Commands(commands.Cog):
    """A family of `/durak` subcommands. Each routes its own buttons in `cog_load`."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.router, self.clock, self.registry = services.router, services.clock, services.registry
        self.matchmaker, self.dealer, self.messages = (
            services.matchmaker,
            services.dealer,
            services.messages,
        )
        self.reminders, self.transport = services.reminders, services.transport
        self.personal_data, self.links = services.personal_data, services.links
        self.records, self.servers = services.records, services.servers

    async def server_settings(self, reply: Reply) -> ServerSettings:
        """Without the allowed channels that have since been deleted."""
        settings = await self.servers.get(reply.guild_id)
        guild = reply.interaction.client.get_guild(reply.guild_id or 0)
        if guild is None or guild.unavailable:
            return settings
        return replace(settings, channels=tuple(filter(guild.get_channel, settings.channels)))

    async def post_board(self, table_id: str, reply: Reply, settings: ServerSettings) -> None:
        await self.messages.send_board(table_id, reply, board_style(reply, settings))


def managed_server(reply: Reply) -> int:
    """Checked at every tap: Discord gates whole commands only, and a role can be taken away."""
    if (guild_id := reply.guild_id) is None:
        raise Refused(Refusal.NOT_A_SERVER)
    held = reply.interaction.permissions
    if not (held.manage_guild or held.administrator):
        raise Refused(Refusal.NOT_MANAGER)
    return guild_id


def rules_for(preset: str | None, settings: ServerSettings) -> Rules:
    return Rules.preset(preset) if preset else settings.rules


def board_style(reply: Reply, settings: ServerSettings) -> Style:
    locale = reply.interaction.guild_locale or reply.interaction.locale
    return Style(settings.language or language_of(locale.value), settings.pictures)


def may_open_here(reply: Reply, settings: ServerSettings) -> bool:
    channel = reply.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return not settings.channels or bool({reply.channel_id, parent_id} & set(settings.channels))
