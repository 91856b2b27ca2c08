"""Opening a room, and joining one by its code."""

from bot.chat.reply import Reply
from bot.core import Core
from bot.features.rooms import mode
from bot.features.rooms.errors import RoomRefusal
from bot.handlers.opening import Preset, plain_note
from bot.handlers.servers import rules_for
from bot.tables.errors import Refused
from bot.tables.limits import Allowance
from bot.tables.table import Table

WRONG_CODES, WRONG_CODE_SECONDS = 5, 600


class Rooms:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._wrong_codes = Allowance(WRONG_CODES, WRONG_CODE_SECONDS, core.clock.now)

    async def open(self, reply: Reply, preset: Preset | None = None) -> None:
        core = self._core
        settings = await core.servers.get(reply.guild_id)
        rules = rules_for(preset, settings)
        table = await core.matchmaker.open(reply.person, mode.Room(), rules, settings.speed)
        await core.messages.send_hand(table.id, reply, note=plain_note(reply, preset, settings))

    async def join(self, reply: Reply, code: str) -> None:
        table = self.find(reply.user_id, code)
        if reply.user_id not in table.people:
            await self._core.matchmaker.join(table.id, reply.person)
        await self._core.messages.send_hand(table.id, reply)

    def find(self, user_id: int, typed: str) -> Table:
        # Text that could be no room's code guesses nothing, so it is not held against them.
        if not (codes := mode.readings(typed)):
            raise Refused(RoomRefusal.NOT_A_CODE)
        if self._wrong_codes.spent(user_id):
            raise Refused(RoomRefusal.TOO_MANY_CODES, duration=WRONG_CODE_SECONDS)
        if table := mode.with_code(self._core.registry.find, codes):
            return table
        self._wrong_codes.use(user_id)
        raise Refused(RoomRefusal.WRONG_CODE)
