"""Commands that explain the game and the bot."""

import discord
from discord import app_commands

from bot.i18n import N_
from bot.tables.errors import Refusal, Refused
from bot.tables.modes.solo import Solo
from bot.ui import ids
from bot.ui.layouts import guide, lesson
from bot.ui.lessons import STEPS
from bot.ui.reply import Reply
from cogs.puzzles import PuzzleCommands


class LearningCommands(PuzzleCommands):
    async def cog_load(self) -> None:
        await super().cog_load()
        self.router.route(learn=self._learn, first_game=self._first_game, rules=self._topic)

    @app_commands.command(description=N_("Learn Durak in five minutes, by playing"))
    async def learn(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._learn, 0)

    @app_commands.command(description=N_("Read the rules of your table"))
    async def rules(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._rules)

    @app_commands.command(description=N_("List the commands"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.router.serve(interaction, self._help)

    async def _learn(self, reply: Reply, step: int, answer: int | None = None) -> None:
        if answer is not None and not (step < len(STEPS) and answer < len(STEPS[step].answers)):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        await reply.show(lesson.lesson(reply.say, step, answer))

    async def _first_game(self, reply: Reply) -> None:
        table = await self.matchmaker.open(
            reply.person, Solo(), computers=1, level="easy", deal=True
        )
        await self.messages.send_hand(table.id, reply, in_place=True)

    async def _rules(self, reply: Reply) -> None:
        if table := self.registry.table_of(reply.user_id):
            rules = table.rules if table.phase == "playing" else table.terms.rules
        else:
            rules = (await self.servers.get(reply.guild_id)).rules
        await reply.private(guide.rules(reply.say, rules, "table", seated=table is not None))

    async def _topic(self, reply: Reply, rules: str, seated: bool, topic: guide.Topic) -> None:
        await reply.show(guide.rules(reply.say, ids.read_rules(rules), topic, seated=seated))

    async def _help(self, reply: Reply) -> None:
        listed = [
            (command.qualified_name.partition(" ")[2], command.description)
            for command in self.walk_app_commands()
            if isinstance(command, app_commands.Command)
        ]
        await reply.private(guide.overview(reply.say, listed, self.links))
