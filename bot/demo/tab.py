"""One browser tab: its person's requests come in, and what they can see goes out."""

import asyncio
import contextlib

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError
from simcord.backend.models import Interaction

from bot.demo import requests
from bot.demo.commands import Json
from bot.demo.community import Community, Person
from bot.demo.feed import Feed
from bot.demo.interactions import Interactions
from bot.demo.skipping import DAY


async def serve_tab(community: Community, socket: web.WebSocketResponse) -> None:
    try:
        hello = requests.Hello.model_validate_json(await socket.receive_str())
    except (TypeError, ValidationError):
        await socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
        return
    person = community.person_for(hello.person, hello.locale)
    person.tabs += 1
    try:
        await Tab(community, person, socket).serve()
    finally:
        person.tabs -= 1


class Tab:
    def __init__(self, community: Community, person: Person, socket: web.WebSocketResponse) -> None:
        self._community, self._person, self._socket = community, person, socket
        self._simulator = community.simulator
        self._feed = Feed(community, person)

    async def serve(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            showing = tasks.create_task(self._show_changes())
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    # Tasks start in order, and one tap never waits for another's answer.
                    tasks.create_task(self._answer(frame.data))
            showing.cancel()

    async def _show_changes(self) -> None:
        while True:
            changed = self._simulator.next_change
            if news := self._feed.news():
                await self._send(news)
            await changed.wait()

    async def _answer(self, text: str) -> None:
        outcome: Json = {}
        try:
            outcome["number"] = requests.Numbered.model_validate_json(text).number
            if interaction := await self._carry_out(requests.REQUEST.validate_json(text)):
                answered = await self._simulator.answered(interaction)
                outcome |= {"unanswered": not answered, "choices": interaction.autocomplete_choices}
        except ValidationError as error:
            outcome["refused"] = error.errors()[0]["msg"]
        except requests.BadRequest as error:
            outcome["refused"] = str(error)
        await self._send({"outcome": outcome})

    async def _carry_out(self, request: requests.Request) -> Interaction | None:
        community, person = self._community, self._person
        match request:
            case requests.Tap():
                return Interactions(community, person, request.channel).tap(request)
            case requests.Run():
                return Interactions(community, person, request.channel).run(request)
            case requests.Chat():
                channel = community.channel_for(person, request.channel)
                self._simulator.create_message(channel.id, person.id, request.text)
            case requests.Dismiss():
                person.dismissed.add(request.message)
            case requests.Rename():
                person.user.global_name = request.name
            case requests.Speak():
                person.locale = request.locale
            case requests.SetAutoplay():
                person.autoplay = request.on
            case requests.SetManager():
                server = community.server_of(community.channel_for(person, request.channel))
                community.set_manager(server, person.id, on=request.on)
            case requests.SkipDay():
                await self._simulator.time.skip(DAY)
        self._simulator.changed()
        return None

    async def _send(self, data: Json) -> None:
        with contextlib.suppress(ConnectionError):  # The tab has closed.
            await self._socket.send_json(data)
