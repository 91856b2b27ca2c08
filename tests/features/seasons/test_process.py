"""Seasons and roles through the real process, on the loop that ships, and a kill."""

import pytest

from bot.screens.ids import tap_id


class Server:
    def __init__(self, rig):
        self.rig, self.guild = rig, rig.discord.guild()
        self.channel = self.guild.channel()
        self.boss, self.ann, self.bob = rig.people(3)
        self.guild.permit(self.boss, manage_guild=True)

    async def shown(self, asked, text):
        message = (await asked).message
        await self.rig.until(lambda: text in message.text)
        return message

    async def page(self, name):
        page = await self.shown(self.boss.slash(self.channel, "durak settings"), "For a club")
        return await self.shown(self.boss.tap(page, name), f"## {name}")

    async def loses(self, loser):
        game = await self.rig.game(self.channel, [self.ann, self.bob])
        await game.concede(loser)
        await self.rig.until(lambda: game.state["phase"] != "playing")


@pytest.fixture
def server(rig):
    return Server(rig)


async def test_a_monthly_season_is_changed_and_its_end_announced_once_across_a_kill(rig, server):
    boss, channel, schedule = server.boss, server.channel, tap_id("set_seasons")
    bot = await rig.spawn()
    page = await server.page("Seasons")
    await server.shown(boss.choose(page, schedule, "monthly"), "Season 1 ends")
    await server.loses(server.bob)  # By now the timer waits for the month's end.
    ends = rig.ledger.rows("SELECT ends_at FROM seasons")
    await server.shown(boss.slash(channel, "durak settings", time_zone="Denver"), "**Denver**")
    assert rig.ledger.rows("SELECT ends_at FROM seasons") > ends
    await server.shown(boss.choose(page, schedule, "manual"), "until a manager ends it")

    def announcements():
        return [message.text for message in channel.messages if "is over" in message.text]

    await server.shown(boss.tap(page, "End the season"), "End season 1?")
    receipt = rig.discord.hold(kind="send", after=True)
    boss.tap(page, "End it now")
    await rig.until(announcements)
    await bot.kill()
    receipt.release()
    announced = "SELECT 1 FROM seasons WHERE announced"
    assert not rig.ledger.rows(announced)
    await bot.start()
    await rig.until(lambda: rig.ledger.rows(announced))
    (text,) = announcements()
    assert f"**{server.ann.name}** is the champion" in text


async def test_a_role_given_just_before_a_kill_is_still_the_bots_to_take_back(rig, server):
    guild, boss, menu = server.guild, server.boss, tap_id("set_title_role", "durak")
    fool = guild.role("Fool")
    guild.role("Staff", boss.id, rig.discord.application.id, manage_roles=True, manage_guild=True)
    bot = await rig.spawn()
    await server.loses(server.bob)
    page = await server.page("Roles")
    receipt = rig.discord.hold(kind="role_add", after=True)
    boss.choose(page, menu, fool)
    await rig.until(lambda: guild.held[server.bob.id] == {fool})
    await bot.kill()
    receipt.release()
    await bot.start()
    await rig.until(lambda: rig.ledger.rows("SELECT 1 FROM role_holders WHERE given"))
    boss.choose(await server.page("Roles"), menu, [])
    await rig.until(lambda: not guild.held[server.bob.id])
