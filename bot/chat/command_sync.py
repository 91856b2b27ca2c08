"""Keeps the slash commands that Discord has the same as the bot's own."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from bot.chat import raw
from bot.tables.clock import Clock

log = logging.getLogger(__name__)

Json = dict[str, Any]

GIVE_UP = 120
FIRST_RETRY, LAST_RETRY = 10, 600

GUILD_INSTALL = 0
ENTRY_POINT = 4
INVALID_FORM = 50035

_SET_BY_DISCORD = {"application_id", "version", "guild_id"}
_SET_BY_DISCORD |= {"name_localized", "description_localized"}
# Discord works out the two deprecated permissions from other fields.
_NOT_COMPARED = _SET_BY_DISCORD | {"id", "dm_permission", "default_permission"}
_UNORDERED = {"contexts", "integration_types", "channel_types"}


class CommandSync:
    """Compares with what Discord has, so it is right after a restore or a change of token."""

    def __init__(self, bot: commands.AutoShardedBot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock

    def start(self, retry: float | None = None) -> asyncio.Task[None]:
        """In the background: the commands of the last start work meanwhile."""
        return self._clock.tasks.spawn(self._attempt(retry or FIRST_RETRY))

    async def _attempt(self, retry: float) -> None:
        try:
            async with asyncio.timeout(GIVE_UP):
                await self._sync()
            return
        except discord.HTTPException as error:
            why = f"status {error.status}, code {error.code}: {' '.join(error.text.split())[:500]}"
            if error.code == INVALID_FORM:  # The same commands would be refused again.
                log.error("Discord refused the commands (%s). Any older ones stay.", why)
                return
        except TimeoutError:
            why = "no answer in time"
        except (aiohttp.ClientError, OSError):
            why = "no connection"
        log.warning("Could not register the commands (%s). Trying again in %g s.", why, retry)
        self._clock.after(retry, lambda: self.start(min(2 * retry, LAST_RETRY)))

    async def _sync(self) -> None:
        bot = self._bot
        theirs, ours = await raw.fetch_commands(bot), await raw.own_commands(bot.tree)
        if _user_install_is_off(bot.application):
            ours = _for_servers_only(ours)
        try:
            await self._replace(theirs, ours)
        except discord.HTTPException as error:
            if error.status != 400 or "integration_types" not in error.text:
                raise
            await self._replace(theirs, _for_servers_only(ours))

    async def _replace(self, theirs: list[Json], ours: list[Json]) -> None:
        # An Activity's Entry Point is made in the portal, and leaving it out fails with 50240.
        wanted = ours + [
            {key: value for key, value in command.items() if key not in _SET_BY_DISCORD}
            for command in theirs
            if command.get("type") == ENTRY_POINT
        ]
        if _by_name(wanted) != _by_name(theirs):
            await raw.put_commands(self._bot, wanted)
            log.info("Registered the commands.")


def _user_install_is_off(application: discord.AppInfo | None) -> bool:
    """False if Discord does not say."""
    return bool(
        application
        and application.guild_integration_config
        and not application.user_integration_config
    )


def _for_servers_only(payload: list[Json]) -> list[Json]:
    log.warning("Turn on User Install in the Developer Portal for games in group DMs.")
    return [command | {"integration_types": [GUILD_INSTALL]} for command in payload]


def _by_name(payload: list[Json]) -> dict[tuple[int, str], Json]:
    return {(command.get("type", 1), command["name"]): _essence(command) for command in payload}


def _essence(node: Json) -> Json:
    """Discord leaves out some fields that are empty or false, and fills in others."""
    essence: Json = {}
    for key, value in node.items():
        if key in _NOT_COMPARED or value is None or value is False or value in ([], {}):
            continue
        if key in ("options", "choices"):
            essence[key] = [_essence(child) for child in value]
        elif key == "default_member_permissions":
            essence[key] = int(value)
        else:
            essence[key] = sorted(value) if key in _UNORDERED else value
    return essence
