"""The champion's and the reigning durak's roles."""

import discord
import pytest

from bot.features.seasons.roles import GAP_SECONDS

CHAMPION, DURAK = 1, 2
"""The menus of the Roles page."""


class Server:
    def __init__(self, club):
        self.club, self.backend, self.id = club, club.env.backend, club.guild.id
        self.boss = club.player("Boss", manage_guild=True, manage_roles=True)
        self.ann, self.bob = club.players(2)
        self.role = club.guild.create_role("Fool")

    @property
    def holders(self):
        members = self.backend.get_guild(self.id).members
        here = (player for player in self.club.everyone if player.id in members)
        return [player for player in here if self.role.id in members[player.id].role_ids]

    def role_of(self, user_id):
        return self.backend.get_member(self.id, user_id).role_ids[0]

    def set_powers(self, role_id, **permissions):
        value = discord.Permissions(**permissions).value
        self.backend.edit_role(self.id, role_id, {"permissions": value})

    async def page(self, boss=None):
        boss = boss or self.boss
        return await boss.tap("Roles", await boss.run("settings"))

    async def choose(self, menu, *roles, boss=None):
        page = await self.page(boss)
        return await (boss or self.boss).pick(list(roles), page.menus[menu], page)

    async def beat(self, winner, loser):
        await self.club.beat(winner, loser)
        await self.club.wait(GAP_SECONDS)


@pytest.fixture
async def server(club):
    return Server(club)


async def test_the_duraks_role_follows_the_last_rated_game(club, server):
    ann, bob, boss = server.ann, server.bob, server.boss
    await server.beat(ann, bob)
    await server.choose(DURAK, server.role)
    assert server.holders == [bob]
    await club.restart()
    await server.beat(bob, ann)
    assert server.holders == [ann]
    await boss.tap("Void it", await boss.run("admin void", number=2))
    await club.wait(GAP_SECONDS)
    assert server.holders == [bob]
    await server.choose(DURAK)
    assert (server.holders, club.query("SELECT * FROM role_holders")) == ([], [])


async def test_the_champions_role_moves_with_each_season_and_goes_with_forget(club, server):
    ann, bob, boss = server.ann, server.bob, server.boss
    await server.choose(CHAMPION, server.role)
    page = await boss.choose("Every month", await boss.tap("Seasons", await boss.run("settings")))
    for winner, loser, before in ((ann, bob, []), (bob, ann, [ann])):
        await server.beat(winner, loser)
        assert server.holders == before
        await boss.tap("End it now", await boss.tap("End the season", page))
        await club.wait(GAP_SECONDS)
        assert server.holders == [winner]
    await bob.tap("Erase my data", await bob.run("forget"))
    assert server.holders == []


async def test_unsafe_roles_are_refused(club, server):
    guild, bot_id = club.guild, server.backend.bot_user.id
    mods = guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    local = guild.create_role("Local mods")
    guild.create_text_channel(
        "x", overwrites={local: discord.PermissionOverwrite(mute_members=True)}
    )
    above_boss = guild.create_role("Elders")
    refusals = {
        mods: "moderator's powers",
        local: "moderator's powers",
        guild.default_role: "Only Discord",
        guild.create_role("Booster", managed=True): "Only Discord",
        guild.create_role("Top", position=99): "not below the bot's",
    }
    server.backend.edit_role(server.id, above_boss.id, {"position": 50})
    server.backend.edit_role(server.id, server.role_of(bot_id), {"position": 60})
    for role, why in (refusals | {above_boss: "could not give"}).items():
        assert why in (await server.choose(DURAK, role)).text
    clerk = club.player("Clerk", manage_guild=True)
    low = guild.create_role("Low")
    assert "could not give" in (await server.choose(DURAK, low, boss=clerk)).text
    server.set_powers(server.role_of(bot_id), view_channel=True)
    assert "lacks Manage Roles" in (await server.choose(DURAK, low)).text
    assert club.query("SELECT * FROM title_roles") == []


async def test_a_role_that_gains_powers_is_taken_back_and_not_given_again(club, server):
    await server.choose(DURAK, server.role)
    await server.beat(server.ann, server.bob)
    server.set_powers(server.role.id, kick_members=True)
    await club.wait(GAP_SECONDS)
    assert server.holders == []
    await server.beat(server.bob, server.ann)
    assert server.holders == []
    assert "Not being given. That role carries" in (await server.page()).text
    server.set_powers(server.role.id, attach_files=True)
    await club.wait(GAP_SECONDS)
    assert server.holders == [server.ann]


@pytest.mark.parametrize("through", ["role", "new channel"])
async def test_a_power_does_not_wait_out_the_gap(club, server, through):
    await server.beat(server.ann, server.bob)
    await server.choose(DURAK, server.role)
    assert server.holders == [server.bob]
    if through == "role":
        server.set_powers(server.role.id, kick_members=True)
    else:
        power = discord.PermissionOverwrite(manage_messages=True)
        club.guild.create_text_channel("x", overwrites={server.role: power})
    await club.wait(1)
    assert server.holders == []


async def test_a_champion_does_not_wait_out_the_gap(club, server):
    boss = server.boss
    page = await boss.choose("Every month", await boss.tap("Seasons", await boss.run("settings")))
    await server.beat(server.ann, server.bob)
    await server.choose(DURAK, club.guild.create_role("Other"))
    await server.choose(CHAMPION, server.role)
    await boss.tap("End it now", await boss.tap("End the season", page))
    assert server.holders == [server.ann]


async def test_a_role_that_cannot_be_taken_back_is_reported_until_it_is_gone(club, server):
    await server.beat(server.ann, server.bob)
    await server.choose(DURAK, server.role)
    server.backend.edit_role(server.id, server.role.id, {"position": 9999})
    await club.wait(1)
    assert "still has" not in (await server.page()).text
    server.set_powers(server.role.id, kick_members=True)
    await club.wait(1)
    assert f"<@{server.bob.id}> still has <@&{server.role.id}>" in (await server.page()).text
    server.backend.remove_member_role(server.id, server.bob.id, server.role.id)
    assert "still has" not in (await server.page()).text


@pytest.mark.parametrize("fate", ["demoted", "left", "forgotten"])
async def test_nothing_is_given_once_its_chooser_could_not(club, server, fate):
    boss = server.boss
    await server.choose(DURAK, server.role)
    if fate == "demoted":
        server.set_powers(server.role_of(boss.id), manage_guild=True)
    elif fate == "left":
        club.guild.remove_member(boss.actor)
    else:
        await boss.tap("Erase my data", await boss.run("forget"))
    await server.beat(server.ann, server.bob)
    assert server.holders == []
    assert "no longer vouch" in (await server.page(club.player("Heir", manage_guild=True))).text


async def test_a_role_given_by_hand_stays_and_a_failed_call_is_made_again(club, server):
    server.backend.add_member_role(server.id, server.bob.id, server.role.id)
    await server.choose(DURAK, server.role)
    await server.beat(server.ann, server.bob)
    club.env.inject_error("PUT", "/guilds/*/roles/*", status=503)
    await server.beat(server.bob, server.ann)
    await club.wait(GAP_SECONDS)
    assert server.holders == [server.ann, server.bob]
