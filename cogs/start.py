"""`/durak start`."""

import discord
from discord import app_commands

from bot.chat.slash import CLOCK_CHOICES, CLOCK_OPTION, PRESET_CHOICES, RULES_OPTION, choices
from bot.core import Core
from bot.handlers.opening import Opening
from bot.i18n import N_
from bot.screens.translator import LEVELS


def load(core: Core) -> None:
    opening = Opening(core)
    core.router.route(start=opening.start, start_slow=opening.start_slow, alone=opening.alone)
    core.home.append(opening.offer)

    @core.commands.command(description=N_("Open a table here, for friends or computers"))
    @app_commands.describe(
        rules=RULES_OPTION,
        clock=CLOCK_OPTION,
        computers=N_("Deal at once against this many computers"),
        level=N_("How well the computers play"),
        thread=N_("Play in a thread of its own, away from the chat"),
        teams=N_("Play two against two, or three against three"),
    )
    @app_commands.choices(rules=PRESET_CHOICES, clock=CLOCK_CHOICES, level=choices(LEVELS))
    async def start(
        interaction: discord.Interaction,
        rules: str | None = None,
        computers: app_commands.Range[int, 0, 5] | None = None,
        level: str | None = None,
        clock: str | None = None,
        thread: bool | None = None,
        teams: bool = False,
    ) -> None:
        await core.router.serve(
            interaction, opening.start, rules, computers, level, thread, teams, clock
        )
