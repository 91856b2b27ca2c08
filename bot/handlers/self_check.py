"""`/durak-admin check`: trying on the live service what no simulation can prove."""

import contextlib
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.art.table import bout_picture
from bot.chat.delivery.address import Address
from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.chat.reply import Reply
from bot.core import Core
from bot.engine import Card
from bot.handlers import threads
from bot.handlers.servers import may_open_here, server_settings
from bot.screens import checkup
from bot.screens.checkup import OK, Finding, Trial
from bot.screens.layout import Layout, Picture, layout
from bot.tables.errors import Refusal, Refused

TAP_WAIT = 60.0
_CARD = Card.parse("AH")

Unfinished = tuple[Address, Callable[[Finding], Layout]]
"""A report that awaits its tap: where it is, and how it reads with what came of that."""


class SelfCheck:
    """Posts a few messages by every route that a game uses, and deletes them again."""

    def __init__(self, reply: Reply, core: Core) -> None:
        self._reply, self._transport, self._say = reply, core.transport, reply.say
        self._core, self._checks = core, core.checks
        self._findings: dict[Trial, Finding] = {}
        self._posted: list[Address] = []
        self._private: Address | None = None
        self._steps = 0

    async def run(self, *, tables_allowed: bool) -> Unfinished | None:
        # The public one comes first, so that it is edited as a board is and the private as a hand.
        public = await self._reply.public(self._sample())
        await self._try_all(public)
        more = [found for check in self._checks for found in (await check(self._reply)).items()]
        tidy = all([await self._remove(address) for address in reversed(self._posted)])
        report = partial(checkup.report, self._say, more=more, tables_allowed=tables_allowed)
        if self._findings["private_edit"] == OK and self._private:
            tidy &= await self._remove(public)
            await self._transport.edit(
                self._private, report(self._findings, tidy=tidy, awaits_tap=True)
            )
            return self._private, lambda tap: report({**self._findings, "tap": tap}, tidy=tidy)
        # With tokens failing, the report has to go by whatever route is left.
        drawn = report(self._findings, tidy=tidy)
        try:
            await self._reply.private(drawn)
        except Undelivered:
            await self._transport.edit(public.without_token(), drawn)
        else:
            await self._remove(public)
        return None

    async def _try_all(self, public: Address) -> None:
        reply, edit = self._reply, self._transport.edit
        allowed, here = reply.interaction.app_permissions, reply.has_access
        sends = allowed.send_messages_in_threads if reply.in_thread else allowed.send_messages
        picture = Picture(bout_picture, ((), (), _CARD, 24, self._say.courts), self._say("Durak"))
        await self._try("private_edit", self._private_edit)
        await self._try("public_edit", lambda: edit(public, self._sample()))
        await self._try("bot_edit", lambda: edit(public.without_token(), self._sample()), here)
        if self._findings["public_edit"] == OK:  # Otherwise these would fail for that reason.
            await self._try(
                "picture", lambda: edit(public, self._sample(picture)), allowed.attach_files
            )
            await self._try("emoji", lambda: self._emoji(public), bool(self._say.faces))
        await self._try("mention", self._mention, here and sends)
        if isinstance(reply.interaction.channel, discord.TextChannel):
            await self._try("thread", lambda: self._thread(public), reply.may_open_thread)

    async def _try(
        self, trial: Trial, call: Callable[[], Awaitable[None]], possible: bool = True
    ) -> None:
        """A call that is known to be refused is not made: refusals count toward a ban."""
        try:
            if possible:
                await call()
            self._findings[trial] = OK if possible else Finding("lacking")
        except Undelivered as failure:
            self._findings[trial] = _finding(failure)

    async def _remove(self, address: Address) -> bool:
        discard = self._transport.discard
        return await discard(address) or bool(
            address.token and await discard(address.without_token())
        )

    async def _private_edit(self) -> None:
        self._private = await self._reply.private(checkup.running(self._say))
        await self._transport.edit(self._private, self._sample())

    def _sample(self, *parts: Picture | str) -> Layout:
        self._steps += 1
        return layout(*checkup.running(self._say).parts, "-# " + "•" * self._steps, *parts)

    async def _emoji(self, public: Address) -> None:
        face = self._say.card(_CARD)
        await self._transport.edit(public, self._sample(face))
        # Discord strips an emoji that it will not show down to its name.
        async with bounded_call():
            shown = await self._reply.interaction.original_response()
        parts = _texts(shown)
        if not any(face in text for text in parts):
            raise Undelivered(Fault.REJECTED)

    async def _mention(self) -> None:
        user_id, channel_id = self._reply.user_id, self._reply.channel_id
        self._posted.append(
            await self._transport.post(channel_id, self._sample(f"<@{user_id}>"), user_id)
        )

    async def _thread(self, public: Address) -> None:
        thread = await threads.start(self._core, self._reply, public, self._say("Durak"))
        self._posted.append(await self._transport.post(thread.id, self._sample()))
        await self._transport.discard(self._posted.pop())
        await threads.close(self._reply, thread)


def _texts(message: discord.Message) -> list[str]:
    children = [child for part in message.components for child in getattr(part, "children", ())]
    return [child.content for child in children if isinstance(child, discord.TextDisplay)]


def _finding(failure: Undelivered) -> Finding:
    return Finding("unanswered" if failure.fault is Fault.PASSING else "refused", failure.code)


class SelfChecks:
    """Runs each check, and ends it with the manager's tap or without."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._awaiting: dict[int, Unfinished] = {}
        """By the id of the report's message."""
        core.router.route(check=self._tapped)

    async def check(self, reply: Reply) -> None:
        reply.managed_server()
        core, clock = self._core, self._core.clock
        allowed = may_open_here(reply, await server_settings(core, reply))
        if unfinished := await SelfCheck(reply, core).run(tables_allowed=allowed):
            key = unfinished[0].message_id
            self._awaiting[key] = unfinished
            clock.after(TAP_WAIT, lambda: clock.tasks.spawn(self._give_up(key)))

    async def _tapped(self, reply: Reply) -> None:
        tapped = reply.interaction.message
        if tapped is None or tapped.id not in self._awaiting:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        address, report = self._awaiting.pop(tapped.id)
        try:
            await reply.update(report(OK))
        except Undelivered as failure:
            await self._core.transport.edit(address, report(_finding(failure)))

    async def _give_up(self, key: int) -> None:
        if key in self._awaiting:
            address, report = self._awaiting.pop(key)
            with contextlib.suppress(Undelivered):
                await self._core.transport.edit(address, report(Finding("lacking")))
