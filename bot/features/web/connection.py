"""One WebSocket, from its hello to its end."""

import asyncio
import contextlib
import logging

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from bot.core import Core
from bot.features.web.activity import Activity
from bot.features.web.errors import WebRefusal
from bot.features.web.links import LinkStore
from bot.features.web.outbox import Outbox
from bot.features.web.parts import Json
from bot.features.web.requests import REQUEST, Hello, Ping, Play, Press, Request
from bot.features.web.verbs import Verbs
from bot.features.web.viewers import Viewer, Visitor
from bot.i18n import ENGLISH, language_of
from bot.screens import refusals
from bot.screens.ids import read_id
from bot.tables import limits
from bot.tables.errors import Refusal, Refused, StoreError

log = logging.getLogger(__name__)

HELLO_SECONDS = 10
MESSAGES, MESSAGE_SECONDS = 2 * limits.TAPS, limits.TAP_SECONDS
"""Above the limit on taps, which only refuses. This one closes the connection."""


class Connection:
    def __init__(
        self,
        core: Core,
        verbs: Verbs,
        links: LinkStore,
        activity: Activity | None,
        socket: web.WebSocketResponse,
        outbox: Outbox,
    ) -> None:
        self._core, self._verbs, self._viewers = core, verbs, verbs.viewers
        self._links, self._activity, self._socket = links, activity, socket
        self._viewer = Viewer(outbox, ENGLISH)
        self._allowance = limits.Allowance(MESSAGES, MESSAGE_SECONDS, core.clock.now)

    async def serve(self, address: str) -> None:
        """Anything that the page would never send ends it, and so does a failure of storage."""
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = await self._receive()
            if isinstance(hello, Hello):
                await self._greet(hello, address)
                while request := await self._receive():
                    await self._handle(request)
                    await asyncio.sleep(0)  # A burst must not keep the loop to itself.
        except Refused as error:
            self._viewers.turn_away(self._viewer, error)
        except (TimeoutError, ValidationError, StoreError):
            pass
        finally:
            self._viewers.remove(self._viewer)

    async def _receive(self) -> Request | None:
        message, link = await self._socket.receive(), self._viewer.link
        if message.type is not WSMsgType.TEXT or self._viewer.outbox.closed:
            return None
        if self._core.clock.stopped:  # With no answer, a move is sent again after the restart.
            return None
        if self._allowance.spent(0):
            raise Refused(WebRefusal.FLOOD)
        self._allowance.use(0)
        if link and link.expires_at <= self._core.clock.wall():
            raise Refused(WebRefusal.BAD_LINK)
        return REQUEST.validate_json(message.data)

    async def _greet(self, hello: Hello, address: str) -> None:
        viewer, table_id, secret = self._viewer, hello.table, hello.link
        viewer.language, viewer.visible = language_of(hello.locale), hello.visible
        if hello.code:
            if not (self._activity and hello.instance):
                raise Refused(WebRefusal.NO_SIGN_IN)
            signed = await self._activity.sign_in(hello.code, hello.instance, address)
            secret, table_id = signed.link, signed.table_id
            viewer.outbox.send({"type": "signed_in", "token": signed.token, "link": secret})
        if secret:
            if (link := await self._links.find(secret)) is None:
                raise Refused(WebRefusal.BAD_LINK)
            table, viewer.language = self._core.registry.tables.get(table_id or ""), link.language
            await self._core.admission.require(link.user_id, table.mode.guild_id if table else None)
            # It may have been replaced or erased meanwhile, when there was no page to close.
            if await self._links.find(secret) is None:
                raise Refused(WebRefusal.BAD_LINK)
            viewer.link = link
        self._pong()
        self._viewers.add(viewer, table_id)

    def _pong(self) -> None:
        self._viewer.outbox.send({"type": "pong", "time": self._core.clock.wall()})

    async def _handle(self, request: Request) -> None:
        viewer = self._viewer
        if isinstance(request, Ping):
            self._pong()
            # Only a change counts: a page left open must not undo a tap made in Discord.
            if request.visible != viewer.visible:
                viewer.visible = request.visible
                self._viewers.note_presence(viewer)
        elif isinstance(request, Play):
            await self._answer(request)
        elif isinstance(request, Press):  # A hint or a review must not hold up a move.
            self._core.clock.tasks.spawn(self._answer(request))

    async def _answer(self, request: Play | Press) -> None:
        viewer = self._viewer
        visitor = Visitor(viewer, self._viewers.say(viewer), request.id)
        try:
            answer = await self._carry_out(visitor, request)
        except refusals.EXPECTED as error:
            made = isinstance(request, Play) and self._was_made(request)
            answer = {} if made else {"refused": refusals.sentence(visitor.say, error)}
        except Exception:
            log.exception("A request from a page failed")
            answer = {"refused": visitor.say("Something went wrong on our side. Try again.")}
        viewer.outbox.send({"type": "answer", "id": request.id, **answer})

    async def _carry_out(self, visitor: Visitor, request: Play | Press) -> Json:
        if self._viewer.link is None:
            raise Refused(Refusal.NOT_SEATED)
        self._core.router.admit(visitor.user_id)
        self._viewer.visible = True
        self._viewers.note_presence(self._viewer)
        if isinstance(request, Press):
            verb, arguments = read_id(request.button)
            return await self._verbs.call(visitor, verb, *arguments)
        moment = request.table, request.game, request.bout
        return await self._verbs.call(visitor, "move", *moment, request.move, request.seen)

    def _was_made(self, request: Play) -> bool:
        """Its answer was lost with a connection, and the rules have refused it a second time."""
        with contextlib.suppress(Refused):
            table = self._core.registry.table(request.table)
            if table.play and table.game_number == request.game:
                seat, step = table.people.get(self._viewer.user_id), 0
                for turn in table.play.turns:
                    if step >= request.step and (turn.seat, str(turn.move)) == (seat, request.move):
                        return True
                    step += turn.move.kind != "done"
        return False
