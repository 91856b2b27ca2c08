"""The links that add the bot, and what the Developer Portal must say for them to work."""

from collections.abc import Iterator

import discord

from bot.app import invite_link


def user_install_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def links(application: discord.AppInfo) -> Iterator[str]:
    yield f"Invite the bot to a server: {invite_link(application.id)}"
    if application.user_integration_config is None:
        yield "User Install is off: turn it on under Installation for games in group DMs."
    else:
        yield f"Add it to your account, to play anywhere: {user_install_link(application.id)}"


def advice(application: discord.AppInfo) -> Iterator[str]:
    """None of it stops the bot."""
    in_servers = application.guild_integration_config
    if in_servers is None and application.user_integration_config:
        yield "Guild Install is off, so no server can add the bot: turn it on under Installation."
        return
    defaults = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if defaults and "bot" not in defaults.scopes:
        yield (
            "Default Install Settings lack the `bot` scope, so Discord's own Add App button adds"
            " the commands without the bot. Add it under Installation, for Guild Install."
        )
