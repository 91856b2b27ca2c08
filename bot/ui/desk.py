"""Where every command and tap comes in, and where every failure becomes a private line."""

import contextlib
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from pydantic import ConfigDict, ValidationError, validate_call

from bot.engine import Card
from bot.i18n import LANGUAGES, language_of
from bot.tables import limits
from bot.tables.clock import Clock
from bot.tables.hall import Hall
from bot.tables.refusals import Refused, Why
from bot.ui.faults import Undelivered
from bot.ui.ids import read_id
from bot.ui.layout import Layout
from bot.ui.layouts import notices
from bot.ui.reply import Reply
from bot.ui.voice import Voice

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[object]]


class Desk:
    def __init__(self, hall: Hall, clock: Clock, faces: Mapping[Card, str]) -> None:
        self.voices = {language: Voice(language, faces) for language in LANGUAGES}
        self.taps = limits.Allowance(limits.TAPS, limits.TAP_SECONDS, clock.now)
        self._hall, self._clock = hall, clock
        self._routes: dict[str, Handler] = {}

    def route(self, **handlers: Handler) -> None:
        """A verb's handler takes the Reply, the id's arguments, and then a menu's values."""
        # The annotations turn the id's text into numbers and choices, and reject anything else.
        checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))
        self._routes |= {verb: checked(handler) for verb, handler in handlers.items()}

    async def tap(self, interaction: discord.Interaction) -> None:
        await self.serve(interaction, self._dispatch)

    async def serve(self, interaction: discord.Interaction, handler: Handler, *values: Any) -> None:
        # As the clock's work, so that a shutdown lets it finish.
        await self._clock.spawn(self._serve(interaction, handler, values))

    async def _serve(self, interaction: discord.Interaction, handler: Handler, values: Any) -> None:
        say = self.voices[language_of(interaction.locale.value)]
        reply = Reply(interaction, say, self._clock)
        with contextlib.closing(reply), contextlib.suppress(Undelivered):
            try:
                self._admit(reply.user_id)
                await handler(reply, *values)
            except Undelivered:
                raise
            except notices.EXPECTED as refusal:
                await reply.private(self._refusal(reply, refusal))
            except Exception:
                log.exception("A command or tap failed")
                await reply.private(notices.mishap(say))

    def _admit(self, user_id: int) -> None:
        if self._clock.stopped:
            raise Refused(Why.RESTARTING)
        if self.taps.spent(user_id):
            raise Refused(Why.TOO_FAST)
        self.taps.use(user_id)

    async def _dispatch(self, reply: Reply) -> None:
        data: Mapping[str, Any] = reply.interaction.data or {}
        verb, arguments = read_id(data.get("custom_id", ""))
        if verb not in self._routes:
            raise Refused(Why.UNKNOWN_BUTTON)
        try:
            await self._routes[verb](reply, *arguments, *data.get("values", ()))
        except ValidationError:
            raise Refused(Why.UNKNOWN_BUTTON) from None

    def _refusal(self, reply: Reply, refusal: notices.Refusal) -> Layout:
        own = self._hall.table_of(reply.user_id)
        return notices.refusal(reply.say, refusal, own.id if own else None)
