"""Commands that explain the game and the bot."""

from discord import app_commands

from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import guide


class Guide:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(rules=self.rules)

    async def rules(self, reply: Reply, topic: guide.Topic = "table") -> None:
        if table := self.core.registry.table_of(reply.user_id):
            rules = table.rules if table.phase == "playing" else table.terms.rules
        else:
            rules = (await self.core.servers.get(reply.guild_id)).rules
        await reply.show(guide.rules(reply.say, rules, topic, self.core.added, seated=bool(table)))

    async def help(self, reply: Reply) -> None:
        listed = [
            (command.qualified_name.partition(" ")[2], command.description)
            for command in self.core.commands.walk_commands()
            if isinstance(command, app_commands.Command)
        ]
        await reply.private(guide.overview(reply.say, listed, self.core.links, self.core.added))
