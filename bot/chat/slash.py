"""The `/durak` and `/durak-admin` groups, and what their subcommands share."""

from collections.abc import Mapping
from typing import TypeVar

import discord
from discord import app_commands

from bot.i18n import ENGLISH, N_, catalogue, language_of
from bot.screens.rule_menus import PRESET_WORDS

Value = TypeVar("Value", bound=str)
_Location = app_commands.TranslationContextLocation


def durak_group() -> app_commands.Group:
    return app_commands.Group(
        name="durak",
        description=N_("Play Durak, the card game"),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=True
        ),
    )


def admin_group() -> app_commands.Group:
    """A server can show it to anyone, so each of its actions checks its caller too."""
    return app_commands.Group(
        name="durak-admin",
        description=N_("Tools for this server's managers"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
    )


def choices(labels: Mapping[Value, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=str(value)) for value, label in labels.items()]


RULES_OPTION = N_("Which rules to play")
PRESET_CHOICES = choices({name: label for name, (label, _) in PRESET_WORDS.items()})
CLOCK_OPTION = N_("The time for each move")
CLOCK_CHOICES = choices(
    {
        "fast": N_("30 seconds a move"),
        "normal": N_("60 seconds a move"),
        "slow": N_("3 minutes a move"),
        "hour": N_("1 hour a move"),
        "eight_hours": N_("8 hours a move"),
        "day": N_("1 day a move"),
        "three_days": N_("3 days a move"),
    }
)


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
