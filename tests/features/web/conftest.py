import aiohttp
import pytest

from tests.features.web.pages import Page, open_table, turn_on
from tests.play.conftest import ANN, BOB, VERA
from tests.shuffling import Stacked


class Web:
    """The bot in this process with its page on. Hearts are trump, and the first seat leads."""

    def __init__(self, rig, session):
        self.rig, self.session, self.core = rig, session, rig.bot.core

    async def visit(self, link, **hello):
        page = Page(self.session, link)
        self.rig.resources.push_async_callback(page.close)
        return await page.connect(**hello)

    async def sit(self, game, seat):
        person = game.people[seat]
        return await self.visit(await open_table(person, game.hand(person)))

    async def alone(self, command, **options):
        (person,) = self.rig.people(1)
        hand = await self.rig.answer(person.slash(person.dm, command, **options))
        return person, await self.visit(await open_table(person, hand))


@pytest.fixture
async def web(rig):
    await rig.run(shuffler=Stacked(ANN, BOB, VERA))
    async with aiohttp.ClientSession() as session:
        web = Web(rig, session)
        web.url = await turn_on(rig, DISCORD_CLIENT_SECRET=rig.discord.application.secret)
        yield web
