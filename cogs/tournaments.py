"""`/durak tournament`."""

import discord
from discord import app_commands

from bot.chat.slash import PRESET_CHOICES, RULES_OPTION
from bot.core import Core
from bot.features.tournaments.asked import Asked
from bot.features.tournaments.choosing_start import suggestions
from bot.features.tournaments.setup import setup
from bot.features.tournaments.tournament import MOST_ROUNDS
from bot.i18n import N_
from bot.tables.terms import LIVE_SPEEDS

_FORMATS = [
    app_commands.Choice(name=N_("Rounds: everyone plays each one"), value="rounds"),
    app_commands.Choice(name=N_("Knock-out: the duraks drop out"), value="knock-out"),
]
_CLOCKS = [
    app_commands.Choice(name=N_("30 seconds a move"), value="fast"),
    app_commands.Choice(name=N_("60 seconds a move"), value="normal"),
    app_commands.Choice(name=N_("3 minutes a move"), value="slow"),
    app_commands.Choice(name=N_("1 hour a move"), value="hour"),
]


def load(core: Core) -> None:
    tournaments = setup(core)

    async def suggest(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        say = core.router.translator(interaction)
        found = await suggestions(core, say, interaction.user.id, interaction.guild_id, typed)
        return [app_commands.Choice(name=label, value=value) for label, value in found]

    @core.commands.command(description=N_("Hold a tournament here, for 4 to 128 people"))
    @app_commands.describe(
        format=N_("A set number of rounds, or a knock-out"),
        rounds=N_("How many rounds; three by default"),
        rules=RULES_OPTION,
        seats=N_("Players at each table; four by default"),
        clock=N_("The time for each move"),
        starts=N_("When it starts by itself: 19:30, tomorrow 7pm, in an hour"),
    )
    @app_commands.choices(format=_FORMATS, rules=PRESET_CHOICES, clock=_CLOCKS)
    @app_commands.autocomplete(starts=suggest)
    async def tournament(
        interaction: discord.Interaction,
        format: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        rules: str | None = None,
        seats: app_commands.Range[int, 2, 6] | None = None,
        clock: str | None = None,
        starts: str | None = None,
    ) -> None:
        speed = next((speed for speed in LIVE_SPEEDS if speed == clock), None)
        asked = Asked(format, rounds, rules, seats, speed, starts)
        await core.router.serve(interaction, tournaments.open, asked)
