"""Commands that explain the game and the bot."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import guide

NAMED = ("play", "start", "hand", "stats", "preferences", "settings")
"""The few commands that `/durak help` names. Discord's own list has the rest."""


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
        core = self.core
        groups = [core.commands, core.admin_commands] if reply.manages else [core.commands]
        found = (group.get_command(name) for name in NAMED for group in groups)
        listed = {command.qualified_name: command.description for command in found if command}
        await reply.private(guide.overview(reply.say, listed, core.links))
