"""SimCord's backend, with what a live page needs and a test does not."""

import asyncio
import base64
from collections.abc import Callable
from typing import Any

from simcord.backend import Backend
from simcord.backend.models import GuildEmoji, Interaction, Message

from bot.demo.skipping import SkippingClock
from bot.demo.wiring import WallClock

LOOK_EVERY = 0.02
ANSWER_WAIT = 10


class Simulator(Backend):
    def __init__(self, time: SkippingClock) -> None:
        super().__init__(clock=WallClock(time.now))
        self.time = time
        self.bot_user.name = "Durak"
        self.emoji_pictures: dict[int, bytes] = {}
        self.deleted: dict[int, Message] = {}
        self.next_change = asyncio.Event()
        """Set, and replaced, whenever there may be something new to show."""

    def changed(self) -> None:
        self.next_change.set()
        self.next_change = asyncio.Event()
        # These logs are for a test to read, and would only grow.
        self.transcript.clear()
        self.http_requests.clear()

    async def until(self, happened: Callable[[], bool], seconds: float) -> bool:
        # It polls, because an answer that changes no message raises no event.
        for _ in range(round(seconds / LOOK_EVERY)):
            if happened():
                return True
            await asyncio.sleep(LOOK_EVERY)
        return False

    async def answered(self, asked: Interaction) -> bool:
        # A tap on a message that has just been deleted counts, but leaves nothing to redraw.
        return await self.until(
            lambda: asked.responded or asked.source_message_id in self.deleted, ANSWER_WAIT
        )

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        channel = self.get_channel(message.channel_id)
        last = channel.last_message_id
        message = super().commit_message(message, broadcast=broadcast)
        if message.is_ephemeral:  # SimCord counts these as a channel's last message.
            channel.last_message_id = last
        self.changed()
        return message

    def edit_message(self, channel_id: int, message_id: int, fields: dict[str, Any]) -> Message:
        message = super().edit_message(channel_id, message_id, fields)
        self.changed()
        return message

    def delete_message(self, channel_id: int, message_id: int) -> None:
        self.deleted[message_id] = self.get_message(channel_id, message_id)
        super().delete_message(channel_id, message_id)
        self.changed()

    def emit(self, event: str, payload: Any) -> None:
        super().emit(event, payload)
        self.changed()

    def create_application_emoji(self, name: str, *, animated: bool = False) -> GuildEmoji:
        # SimCord drops the picture, but has just logged the request that holds it.
        upload: Any = self.http_requests[-1].json
        emoji = super().create_application_emoji(name, animated=animated)
        self.emoji_pictures[emoji.id] = base64.b64decode(upload["image"].partition(",")[2])
        return emoji
