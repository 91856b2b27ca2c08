"""Table talk in Discord: choosing a phrase, muting, and redrawing those who hear it."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.talk import screens
from bot.handlers.preferences import show_preferences
from bot.screens.hand import Focus
from bot.screens.layout import Button
from bot.tables.talk import TableTalk


class TalkTaps:
    def __init__(self, core: Core, talk: TableTalk) -> None:
        self._core, self._talk = core, talk

    async def in_hand(self, reply: Reply, table_id: str, game_number: int, key: str) -> Focus:
        if key in (screens.MUTE, screens.UNMUTE):
            await self._talk.mute(reply.user_id, muted := key == screens.MUTE)
            return Focus(note=screens.muting(reply.say, muted))
        await self._talk.say(table_id, game_number, reply.user_id, key)
        return Focus()

    async def behind_result(self, reply: Reply, table_id: str, game_number: int, key: str) -> None:
        focus = await self.in_hand(reply, table_id, game_number, key)
        answer = screens.answered(reply.say, focus.note)
        await self._core.notices.show(reply, answer, in_place=True, brief=True)

    async def preference(self, reply: Reply) -> Button:
        return screens.preference(reply.say, self._talk.has_muted(reply.user_id))

    async def prefer(self, reply: Reply, muted: bool) -> None:
        await self._talk.mute(reply.user_id, muted)
        await show_preferences(self._core, reply)

    def redraw(self, table_id: str) -> None:
        for hand in self._core.messages.of(table_id).values():
            # A note would cover the phrase. On a result it has a line of its own, which stays.
            if self._core.registry.tables[table_id].phase == "playing":
                hand.focus = hand.focus._replace(note=None)
            hand.mark_stale()
