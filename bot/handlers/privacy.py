"""What the bot keeps about a person, for them to see or erase."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import confirmations, personal_data


class Privacy:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(forget=self._forget)

    async def data(self, reply: Reply) -> None:
        if not reply.may_attach:
            await reply.private(personal_data.no_files(reply.say))
            return
        export = await self.core.personal_data.export(reply.user_id)
        await reply.private(
            personal_data.download(reply.say, export, reply.interaction.filesize_limit)
        )

    async def ask_forget(self, reply: Reply) -> None:
        await reply.private(confirmations.ask_forget(reply.say))

    async def _forget(self, reply: Reply, confirmed: bool) -> None:
        scrubbed = True
        if confirmed:
            for hook in self.core.on_forget:
                await hook(reply.user_id)
            # Tables first: a game that ends on the way out writes one last result.
            await self.core.dealer.forget(reply.user_id)
            await self.core.messages.forget(reply.user_id)
            scrubbed = await self.core.personal_data.erase(reply.user_id, self.core.clock.wall())
        await reply.show(confirmations.forgotten(reply.say, erased=confirmed, scrubbed=scrubbed))
