"""Where every command and tap comes in, and where every failure becomes a private line."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from cachetools import LRUCache
from pydantic import ConfigDict, ValidationError, validate_call

from bot.chat.delivery.message import Delivery
from bot.chat.delivery.notices import Notices
from bot.chat.double_taps import DoubleTaps
from bot.chat.faults import Undelivered
from bot.chat.lag import Lag
from bot.chat.reply import Reply
from bot.chat.tap_answers import TapAnswers
from bot.i18n import language_of
from bot.screens import confirmations, notices, refusals, render
from bot.screens.ids import BUTTON_MENU, read_id
from bot.screens.translator import Translator
from bot.tables import limits, results
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table
from bot.tables.timing import Pace
from bot.tables.view import summary

log = logging.getLogger(__name__)

PEOPLE_REMEMBERED = 20_000
Handler = Callable[..., Awaitable[object]]
_COMMAND = discord.InteractionType.application_command


def _with_sane_numbers(handler: Handler) -> Handler:
    """An id can be edited by hand. No number in a real one is negative, or too big for SQLite."""

    @functools.wraps(handler)
    async def guarded(*arguments: object, **defaults: object) -> object:
        if any(
            isinstance(value, int) and not 0 <= value < 2**63
            for value in (*arguments, *defaults.values())
        ):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        return await handler(*arguments, **defaults)

    return guarded


def checked(handler: Handler) -> Handler:
    """Its annotations turn an id's text into numbers and choices, or raise ValidationError."""
    validating = validate_call(config=ConfigDict(arbitrary_types_allowed=True))
    return validating(_with_sane_numbers(handler))


class Router:
    """Runs the handler of a command, or of a button's verb, with a Reply to answer by."""

    def __init__(self, delivery: Delivery, answers: TapAnswers, shown: Notices, pace: Pace) -> None:
        registry, clock, burial = delivery.registry, delivery.clock, delivery.burial
        self._translators, self._added = delivery.translators, delivery.renderer.added
        self._answers, self._notices, self._load = answers, shown, delivery.load
        self._batch: asyncio.Event | None = None
        self._double_taps = DoubleTaps(clock, pace.double_tap)
        self.taps = limits.Allowance(limits.TAPS, limits.TAP_SECONDS, clock.now)
        self._registry, self._clock = registry, clock
        self._lag, self._burial = Lag(clock), burial
        self.after_command: list[Handler] = []
        """Each is called with the Reply once a slash command has been answered."""
        self.languages: dict[int, str] = {}
        """Of the people who have chosen one. Kept here, so that no tap waits to read it."""
        self._last_tap = LRUCache[int, float](PEOPLE_REMEMBERED)
        registry.is_here = lambda user: clock.now() < self._last_tap.get(user, 0) + limits.LATELY
        self._routes: dict[str, Handler] = {}
        self._checked: dict[str, Handler] = {}

    def route(self, **handlers: Handler) -> None:
        """A verb's handler takes the Reply, the id's arguments, and then a menu's values."""
        assert not handlers.keys() & self._routes.keys(), "a verb has one handler"
        self._routes |= handlers

    async def tap(self, interaction: discord.Interaction) -> None:
        if self._batch is None and (wait := self._load.until_next_batch):
            self._batch = asyncio.Event()
            asyncio.get_running_loop().call_later(wait, self._release, self._batch)
        if self._batch:
            await self._batch.wait()
        await self.serve(interaction, self._double_taps.once, self._dispatch)

    def _release(self, batch: asyncio.Event) -> None:
        self._batch = None
        batch.set()

    def translator(self, interaction: discord.Interaction) -> Translator:
        chosen = self.languages.get(interaction.user.id)
        return self._translators[chosen or language_of(interaction.locale.value)]

    async def serve(self, interaction: discord.Interaction, handler: Handler, *values: Any) -> None:
        # As the clock's work, so that a shutdown lets it finish.
        self._clock.tasks.adopt()
        reply = Reply(
            interaction, self.translator(interaction), self._clock, self._lag, self._burial
        )
        with contextlib.closing(reply), contextlib.suppress(Undelivered):
            with contextlib.suppress(Undelivered), self._notices.tapped(reply):
                await self._handle(reply, handler, values)
            await reply.finish()

    async def _handle(self, reply: Reply, handler: Handler, values: tuple[Any, ...]) -> None:
        try:
            self.admit(reply.user_id)
            if reply.interaction.type is _COMMAND:
                self._double_taps.forget(reply.user_id)
            await handler(reply, *values)
            for hook in self.after_command if reply.interaction.type is _COMMAND else ():
                await hook(reply)
        except Undelivered:
            raise
        except refusals.EXPECTED as error:
            await self._refuse(reply, error)
        except Exception:
            log.exception("A command or tap failed")
            await self._notices.show(reply, notices.mishap(reply.say))

    def admit(self, user_id: int) -> None:
        """Count a request of theirs. Raises Refused."""
        if self._clock.stopped:
            raise Refused(Refusal.RESTARTING)
        if self.taps.spent(user_id):
            raise Refused(Refusal.TOO_FAST, duration=limits.TAP_SECONDS)
        self.taps.use(user_id)
        self._last_tap[user_id] = self._clock.now()

    async def _dispatch(self, reply: Reply) -> None:
        data: Mapping[str, Any] = reply.interaction.data or {}
        custom_id, values = data.get("custom_id", ""), data.get("values", [])
        if custom_id == BUTTON_MENU and values:
            custom_id, *values = values
        try:
            await self._call(reply, *read_id(custom_id), values)
        except Refused as error:
            if error.refusal is not Refusal.UNKNOWN_BUTTON:
                raise
            await self._answers.with_present_screen(reply, custom_id.split(":"))

    async def _call(self, reply: Reply, verb: str, arguments: list[str], values: list[str]) -> None:
        if verb not in self._routes:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        if verb not in self._checked:
            # Built at first use, since building them all slows every start.
            self._checked[verb] = checked(self._routes[verb])
        try:
            await self._checked[verb](reply, *arguments, *values)
        except ValidationError:
            raise Refused(Refusal.UNKNOWN_BUTTON) from None

    async def _refuse(self, reply: Reply, error: refusals.Expected) -> None:
        about = error.table_id if isinstance(error, Refused) else None
        own = self._registry.tables.get(about) if about else self._registry.table_of(reply.user_id)
        if own and isinstance(error, Refused) and error.refusal is Refusal.COSTS_A_LOSS:
            question = confirmations.ask_leave(reply.say, render.named(summary(own), reply.user_id))
            await self._notices.show(reply, question, lambda: self._at_stake(own, reply.user_id))
            return
        data: Mapping[str, Any] = reply.interaction.data or {}
        await self._notices.show(
            reply,
            refusals.refusal(reply.say, error, own.id if own else None, self._added),
            tables=data.get("custom_id", "").split(":"),
            seconds=refusals.lasts(error, self._clock.now()),
        )

    def _at_stake(self, asked_at: Table, user_id: int) -> bool:
        table = self._registry.tables.get(asked_at.id)
        if not (table and table.game_number == asked_at.game_number and user_id in table.people):
            return False
        return results.leaving_loses(table, table.people[user_id])
