"""The `/durak` group. Discord wants one cog for one group, so the families are its bases."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n import ENGLISH, N_, catalogue, language_of
from cogs.admin import AdminCommands
from cogs.history import HistoryCommands
from cogs.inviting import InvitingCommands
from cogs.learning import LearningCommands
from cogs.privacy import PrivacyCommands
from cogs.records import RecordCommands
from cogs.seated import SeatedCommands
from cogs.settings import SettingsCommands
from cogs.tournaments import TournamentCommands

_Location = app_commands.TranslationContextLocation


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Durak(
    # Commands are gathered from the last base to the first, and `/durak help` keeps that order.
    AdminCommands,
    SettingsCommands,
    PrivacyCommands,
    HistoryCommands,
    RecordCommands,
    LearningCommands,
    TournamentCommands,
    SeatedCommands,
    InvitingCommands,
    commands.GroupCog,
    group_name="durak",
    group_description=N_("Play Durak, the card game"),
):
    pass


class Descriptions(app_commands.Translator):
    """Names stay in English, so that `/durak start` is the same thing to say to any friend."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        names = (_Location.command_name, _Location.group_name, _Location.parameter_name)
        language = language_of(locale.value)
        if language == ENGLISH or context.location in names:
            return None
        return catalogue(language).gettext(string.message)
