"""What the bot keeps about a person, for them to see or erase."""

import asyncio

from bot.chat.reply import Reply
from bot.core import Core
from bot.screens import confirmations, personal_data


class Privacy:
    def __init__(self, core: Core) -> None:
        self.core = core
        core.router.route(forget=self._forget)

    async def data(self, reply: Reply) -> None:
        if not reply.may_attach:
            await self.core.notices.show(reply, personal_data.no_files(reply.say))
            return
        queue, limit = self.core.work_queue, reply.interaction.filesize_limit
        async with queue.serving(reply.user_id):
            async with queue.turn:
                export = await self.core.personal_data.export(reply.user_id)
                # In a thread, since a large one is compressed.
                answer = await asyncio.to_thread(personal_data.download, reply.say, export, limit)
            await reply.private(answer)

    async def ask_forget(self, reply: Reply) -> None:
        await reply.private(confirmations.ask_forget(reply.say, self.core.personal_data.kept))

    async def _forget(self, reply: Reply, confirmed: bool) -> None:
        core, scrubbed = self.core, True
        if confirmed:
            async with core.work_queue.serving(reply.user_id), core.work_queue.turn:
                await core.forget(reply.user_id)
                await core.personal_data.keep_erased(reply.user_id, core.clock.wall())
            # Discord comes last, so that the erasure does not depend on it.
            await core.messages.forget(reply.user_id)
            scrubbed = await core.database.scrub()
        await reply.show(confirmations.forgotten(reply.say, erased=confirmed, scrubbed=scrubbed))
