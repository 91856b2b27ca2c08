"""`/durak preferences`."""

import contextlib

from bot.chat.reply import Reply
from bot.core import Core
from bot.i18n import LANGUAGES
from bot.screens import preferences
from bot.tables.errors import Refused


async def show_preferences(core: Core, reply: Reply) -> None:
    profile = await core.records.profile(reply.user_id)
    more = [await button(reply) for button in core.preferences]
    await reply.show(preferences.page(reply.say, profile, list(filter(None, more))))


class Preferences:
    def __init__(self, core: Core) -> None:
        self.core, self._languages = core, core.router.languages
        core.router.route(
            preferences=self.show, prefer_language=self._language, prefer_pace=self._pace
        )
        core.on_open.append(self._load)
        core.on_forgotten.append(self._forget)

    async def show(self, reply: Reply) -> None:
        await show_preferences(self.core, reply)

    async def _language(self, reply: Reply, choice: str) -> None:
        language = choice if choice in LANGUAGES else None
        await self.core.records.set_language(reply.user_id, language)
        await self._forget(reply.user_id)
        if language:
            self._languages[reply.user_id] = language
        reply.say = self.core.router.translator(reply.interaction)
        await self.show(reply)

    async def _pace(self, reply: Reply, quick: bool) -> None:
        await self.core.records.set_quick_pace(reply.user_id, quick)
        for table in self.core.registry.tables_of(reply.user_id):
            with contextlib.suppress(Refused):  # They only wait for a seat there.
                await self.core.dealer.set_pace(table.id, reply.user_id, quick)
        await self.show(reply)

    async def _load(self) -> None:
        self._languages.update(await self.core.records.languages())

    async def _forget(self, user_id: int) -> None:
        self._languages.pop(user_id, None)
