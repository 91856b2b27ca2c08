"""The demo's server, with no browser."""

import json

import aiohttp
import pytest

from bot.demo.server import PAGE
from bot.i18n import LANGUAGES, language_of
from tests.demo.showcase import Showcase, buttons, view_of
from tests.demo.visitors import hosting


@pytest.fixture
async def demo():
    async with hosting(Showcase(), None) as demo, aiohttp.ClientSession(demo.url) as demo.session:
        yield demo


class Client:
    @classmethod
    async def of(cls, demo, **hello):
        self = cls()
        self.socket = await demo.session.ws_connect("/socket")
        await self.socket.send_json({"locale": "en-US", **hello})
        self.directory = (await self.socket.receive_json())["directory"]
        self.me, self.channel = self.directory["me"], self.directory["channels"][0]["id"]
        return self

    async def ask(self, do, **fields):
        await self.socket.send_json({"number": 1, "do": do, "channel": self.channel, **fields})
        while "outcome" not in (news := await self.socket.receive_json(timeout=20)):
            pass
        return news["outcome"]

    async def tap(self, message_id, custom_id):
        return await self.ask("tap", message=message_id, custom_id=custom_id, component_type=2)

    async def echo(self, **options):
        return await self.ask("run", command="show nested echo", options=options)


@pytest.mark.parametrize("path", ["/", "/socket"])
@pytest.mark.parametrize(
    "headers",
    [{"Host": "example.com"}, {"Origin": "http://example.com"}, {"Origin": "http://127.0.0.1:1"}],
    ids=str,
)
async def test_other_sites_are_refused(demo, path, headers):
    async with demo.session.get(path, headers=headers) as response:
        assert response.status == 403


async def test_only_the_page_and_uploads_are_served(demo):
    for path in ("/server.py", "/emojis/1", "/attachments/1/2/a.png"):
        async with demo.session.get(path) as response:
            assert response.status == 404


async def test_a_tap_on_a_replaced_drawing_reaches_the_bot(demo):
    ann = await Client.of(demo)
    message = await demo.bot.channel.send(view=view_of(buttons("old")))
    await message.edit(view=view_of(buttons("new")))
    assert not (await ann.tap(message.id, "old"))["unanswered"]
    assert demo.taps == ["old"]


async def test_chat_is_a_channels_last_message_and_a_private_answer_is_not(demo):
    ann = await Client.of(demo)
    # From the wire: discord.py shows the channel that it has cached instead.
    events = {}
    demo.community.simulator.subscribers.append(events.__setitem__)
    await ann.ask("chat", text="Hello")
    await ann.echo(word="one")
    await ann.echo(word="two")
    chat, private, _ = demo.community.simulator.messages[int(ann.channel)]
    assert events["INTERACTION_CREATE"]["channel"]["last_message_id"] == str(chat)

    bob = await Client.of(demo)
    assert "refused" in await bob.tap(private, "anything")


async def test_bad_requests_are_refused_and_the_tab_goes_on(demo):
    ann = await Client.of(demo)
    outcomes = [
        await ann.ask("dance"),
        await ann.ask("chat", text=" "),
        await ann.ask("chat", text="Hello", channel=1),
        await ann.ask("speak", locale="xx"),
        await ann.ask("run", command="show"),
        await ann.tap(1, "gone"),
        await ann.echo(),
        await ann.echo(word="a", count="9"),
        await ann.echo(word="a", who="nobody"),
        await ann.echo(word="a", extra="b"),
    ]
    assert all("refused" in outcome for outcome in outcomes)
    assert demo.heard == []
    assert not (await ann.echo(word="a"))["unanswered"]


async def test_a_new_tab_takes_over_from_a_closed_one(demo):
    ann, bob = await Client.of(demo), await Client.of(demo)
    assert ann.me != bob.me
    await ann.socket.close()
    await demo.until(lambda: not demo.community.people[int(ann.me)].tabs)
    assert (await Client.of(demo, person=bob.me)).me == bob.me
    assert (await Client.of(demo)).me == ann.me


def test_the_page_has_its_words_in_each_of_its_languages():
    words = json.loads((PAGE / "words.json").read_text("utf-8"))
    assert set(words) == set(LANGUAGES)
    for language, own in words.items():
        assert own.keys() == words["en"].keys()
        assert language_of(own["locale"]) == language
