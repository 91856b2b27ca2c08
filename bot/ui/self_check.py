"""`/durak admin check`: trying on the live service what no simulation can prove."""

import contextlib
from collections.abc import Awaitable, Callable

import discord

from bot.art import bout_picture
from bot.engine import Card
from bot.ui.delivery.address import Address
from bot.ui.delivery.transport import Transport
from bot.ui.faults import Fault, Undelivered, bounded_call
from bot.ui.layout import Layout, Picture, layout
from bot.ui.layouts import checkup
from bot.ui.layouts.checkup import Finding, Trial
from bot.ui.reply import Reply

_CARD = Card.parse("AH")


class SelfCheck:
    """Posts a few messages by every route that a game uses, and deletes them again."""

    def __init__(self, reply: Reply, transport: Transport) -> None:
        self._reply, self._transport, self._say = reply, transport, reply.say
        self._findings: dict[Trial, Finding] = {}
        self._posted: list[Address] = []
        self._steps = 0

    async def run(self) -> None:
        reply = self._reply
        # The public one comes first, so that it is edited as a board is and the private as a hand.
        public = await reply.public(self._sample())
        private = await reply.private(checkup.running(self._say))
        self._posted.append(public)
        try:
            await self._try_all(public, private)
        finally:
            tidy = [await self._transport.discard(address) for address in reversed(self._posted)]
        report = checkup.report(self._say, self._findings, tidy=all(tidy))
        if self._findings["private_edit"] == "ok":
            await self._transport.edit(private, report)
        else:
            await reply.private(report)

    async def _try_all(self, public: Address, private: Address) -> None:
        edit, allowed = self._transport.edit, self._reply.interaction.app_permissions
        here = self._reply.has_access
        sends = allowed.send_messages_in_threads if self._reply.in_thread else allowed.send_messages
        picture = Picture(bout_picture, ((), (), _CARD, 24, self._say.courts), self._say("Durak"))
        await self._try("private_edit", lambda: edit(private, self._sample()))
        await self._try("public_edit", lambda: edit(public, self._sample()))
        await self._try("bot_edit", lambda: edit(public.without_token(), self._sample()), here)
        await self._try(
            "picture", lambda: edit(public, self._sample(picture)), allowed.attach_files
        )
        await self._try("emoji", lambda: self._emoji(public), bool(self._say.faces))
        await self._try("mention", self._mention, here and sends)
        if not self._reply.in_thread:
            await self._try("thread", lambda: self._thread(public), self._reply.may_open_thread)

    async def _try(
        self, trial: Trial, call: Callable[[], Awaitable[None]], possible: bool = True
    ) -> None:
        """A call that is known to be refused is not made: refusals count toward a ban."""
        try:
            if possible:
                await call()
            self._findings[trial] = "ok" if possible else "lacking"
        except Undelivered as failure:
            verdicts: dict[Fault, Finding] = {
                Fault.PASSING: "unanswered",
                Fault.NO_ACCESS: "lacking",
            }
            self._findings[trial] = verdicts.get(failure.fault, "refused")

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
        thread = await self._reply.start_thread(public, self._say("Durak"))
        self._posted.append(await self._transport.post(thread.id, self._sample()))
        await self._transport.discard(self._posted.pop())
        # Deleting a thread takes Manage Threads, but its maker may always archive it.
        with contextlib.suppress(Undelivered):
            async with bounded_call():
                if self._reply.interaction.app_permissions.manage_threads:
                    await thread.delete()
                else:
                    await thread.edit(archived=True)


def _texts(message: discord.Message) -> list[str]:
    children = [child for part in message.components for child in getattr(part, "children", ())]
    return [child.content for child in children if isinstance(child, discord.TextDisplay)]
