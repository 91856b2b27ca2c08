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
        page = await self.shown(self.boss.slash(self.channel, "durak-admin settings"), "For a club")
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
    await server.shown(
        boss.slash(channel, "durak-admin settings", time_zone="Denver"), "**Denver**"
    )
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


async def with_duraks_role(rig, server):
    """Turns it on, and gives its id."""
    server.boss.tap(await server.page("Roles"), custom_id=tap_id("set_title_role", "durak", True))
    await rig.until(lambda: rig.ledger.rows("SELECT 1 FROM title_roles"))
    return server.guild.roles[-1]["id"]


async def test_a_role_is_given_and_taken_from_the_forgotten_across_kills(rig, server):
    guild, bob = server.guild, server.bob
    guild.role("Durak", rig.discord.application.id, manage_roles=True)
    bot = await rig.spawn()
    await server.loses(bob)
    receipt = rig.discord.hold(kind="role_add", after=True)
    role_id = await with_duraks_role(rig, server)
    await rig.until(lambda: guild.held[bob.id] == {role_id})
    assert guild.roles[-1]["permissions"] == "0"
    await bot.kill()
    receipt.release()
    await bot.start()
    await rig.until(lambda: rig.ledger.rows("SELECT 1 FROM role_holders WHERE given"))

    slow = rig.discord.hold(kind="member")
    asked = await server.shown(bob.slash(server.channel, "durak forget"), "")
    bob.tap(asked, "Erase my data")
    await rig.until(lambda: slow.hits)
    await bot.kill()
    slow.release()
    assert guild.held[bob.id] == {role_id}
    await bot.start()
    await rig.until(lambda: not guild.held[bob.id])
    await rig.until(lambda: not rig.ledger.rows("SELECT 1 FROM role_holders"))


async def test_a_server_that_needs_two_factors_is_told(rig, server):
    guild, bob = server.guild, server.bob
    guild.role("Durak", rig.discord.application.id, manage_roles=True)
    await rig.spawn()
    await server.loses(bob)
    guild.needs_two_factor = True
    tap = server.boss.tap(
        await server.page("Roles"), custom_id=tap_id("set_title_role", "durak", True)
    )
    await server.shown(tap, "two-factor")
    guild.needs_two_factor = False
    role_id = await with_duraks_role(rig, server)
    await rig.until(lambda: guild.held[bob.id] == {role_id})
