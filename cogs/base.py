"""What every command is given."""

from dataclasses import dataclass

from discord import app_commands
from discord.ext import commands

from bot.engine import Rules
from bot.i18n import language_of
from bot.tables.clock import Clock
from bot.tables.dealer import Dealer
from bot.tables.doors import Doors
from bot.tables.hall import Hall
from bot.tables.records import Records
from bot.tables.servers import Servers, ServerSettings
from bot.ui.desk import Desk
from bot.ui.layouts.rule_menus import PRESET_WORDS
from bot.ui.live.screens import Screens
from bot.ui.reply import Reply

PRESET_CHOICES = [
    app_commands.Choice(name=label, value=name) for name, (label, _) in PRESET_WORDS.items()
]


@dataclass(frozen=True)
class Services:
    desk: Desk
    clock: Clock
    hall: Hall
    doors: Doors
    dealer: Dealer
    screens: Screens
    records: Records
    servers: Servers


class Commands(commands.Cog):
    """A family of `/durak` subcommands. Each routes its own buttons in `cog_load`."""

    def __init__(self, services: Services) -> None:
        self.desk, self.clock, self.hall = services.desk, services.clock, services.hall
        self.doors, self.dealer, self.screens = services.doors, services.dealer, services.screens
        self.records, self.servers = services.records, services.servers

    async def post_board(self, table_id: str, reply: Reply, settings: ServerSettings) -> None:
        language = board_language(reply, settings)
        await self.screens.send_board(table_id, reply, language, settings.pictures)


def rules_for(preset: str | None, settings: ServerSettings) -> Rules:
    return Rules.preset(preset) if preset else settings.rules


def board_language(reply: Reply, settings: ServerSettings) -> str:
    locale = reply.interaction.guild_locale or reply.interaction.locale
    return settings.language or language_of(locale.value)
