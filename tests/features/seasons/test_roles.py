"""The champion's and the reigning durak's roles."""

import asyncio
import contextlib
import sqlite3

import discord
import pytest

from bot.features.seasons.roles import GAP_SECONDS, REFUSED_SECONDS
from bot.screens.ids import tap_id
from db import schema
from db.personal_data import PersonalData

GIVING, TAKING = ("PUT", "/guilds/*/roles/*"), ("DELETE", "/guilds/*/roles/*")


class Server:
    def __init__(self, club):
        self.club, self.backend, self.id = club, club.env.backend, club.guild.id
        self.boss = club.player("Boss", manage_guild=True)
        self.ann, self.bob = club.players(2)
        self.role_id = None
        (self.bots_role,) = self.backend.get_member(self.id, self.backend.bot_user.id).role_ids

    @property
    def roles(self):
        return self.backend.get_guild(self.id).roles

    @property
    def holders(self):
        members = self.backend.get_guild(self.id).members
        here = (player for player in self.club.everyone if player.id in members)
        return [player for player in here if self.role_id in members[player.id].role_ids]

    def set_powers(self, role_id, **permissions):
        value = discord.Permissions(**permissions).value
        self.backend.edit_role(self.id, role_id, {"permissions": value})

    async def page(self):
        return await self.boss.tap("Roles", await self.boss.run("admin settings"))

    async def switch(self, title, on=True):
        before, button = set(self.roles), {"custom_id": tap_id("set_title_role", title, on)}
        answer = await self.boss.tap_late(button, await self.page())
        self.role_id = next(iter(set(self.roles) - before), self.role_id)
        return answer

    async def notice(self, player=None):
        """What follows their next command."""
        last = await (player or self.boss).run("rules")
        return last if "Roles" in last.labels else None

    async def beat(self, winner, loser):
        await self.club.beat(winner, loser)
        await self.club.wait(GAP_SECONDS)

    async def win_season(self, winner, loser):
        boss = self.boss
        page = await boss.tap("Seasons", await boss.run("admin settings"))
        await boss.choose("Every month", page)
        await self.beat(winner, loser)
        await boss.tap("End it now", await boss.tap("End the season", page))


@pytest.fixture
async def server(club):
    return Server(club)


async def forget(player):
    await player.tap("Erase my data", await player.run("forget"))


async def test_the_duraks_role_follows_the_last_rated_game(club, server):
    ann, bob, boss, before = server.ann, server.bob, server.boss, set(server.roles)
    await server.beat(ann, bob)
    for _ in range(2):
        await server.switch("durak")
    (made,) = (server.roles[role_id] for role_id in set(server.roles) - before)
    assert (made.name, made.permissions, server.holders) == ("Reigning durak", 0, [bob])
    await club.restart()
    await server.beat(bob, ann)
    assert server.holders == [ann]
    await boss.tap("Void it", await boss.run("admin void", number=2))
    await club.wait(GAP_SECONDS)
    assert server.holders == [bob]
    await boss.tap("Turn off", await server.page())
    assert (set(server.roles), club.query("SELECT * FROM role_holders")) == (before, [])


async def test_the_champions_role_moves_at_once_and_comes_back_with_its_champion(club, server):
    ann, bob = server.ann, server.bob
    await server.switch("durak")
    await server.switch("champion")
    for winner, loser in ((ann, bob), (bob, ann)):
        await server.win_season(winner, loser)
        assert server.holders == [winner]
    club.guild.remove_member(bob.actor)
    await club.restart()
    bob.actor = club.guild.add_member(bob.actor.user)
    assert server.holders == []
    await bob.run("rules")
    await club.wait(GAP_SECONDS)
    assert server.holders == [bob]


async def test_a_role_that_a_release_was_given_is_taken_back_and_managers_are_told(club, server):
    ann, bob, boss = server.ann, server.bob, server.boss
    server.role_id = old = club.guild.create_role("Staff in a hidden channel").id
    for player in (ann, bob):  # Ann's was given by hand.
        server.backend.add_member_role(server.id, player.id, old)
    await club.bot.close()
    club.path.unlink()
    with contextlib.closing(sqlite3.connect(club.path)) as database, database:
        database.executescript("".join(schema.migrations()[:3]))
        database.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        database.execute("PRAGMA user_version = 3")
        ids = (server.id, old, boss.id, bob.id)
        database.execute("INSERT INTO honour_roles VALUES (?, 'durak', ?, ?)", ids[:3])
        database.execute("INSERT INTO role_holders VALUES (?1, ?2, ?4, 1)", ids)
    await club.restart()
    await club.wait(1)
    assert server.holders == [ann]
    assert await server.notice(ann) is None
    notice, stopped = await server.notice(), f"stopped giving <@&{old}>"
    assert stopped in notice.text and notice.stored.is_ephemeral
    assert await server.notice() is None
    await server.beat(ann, bob)
    await club.restart()
    assert server.holders == [ann]
    assert await server.notice()
    assert (await boss.run("admin log")).text.count(stopped) == 1

    page = await boss.tap("Make a new role", await boss.tap("Roles", notice))
    assert "⚠️" not in page.text and old in server.roles
    server.role_id = max(server.roles)
    assert server.holders == [bob]
    assert await server.notice(club.player("Heir", manage_guild=True)) is None


async def test_a_role_that_gains_a_permission_or_is_deleted_is_not_given(club, server):
    await server.beat(server.ann, server.bob)
    await server.switch("durak")
    server.set_powers(server.role_id, attach_files=True)
    await club.wait(1)
    assert server.holders == []
    assert "now has permissions" in (await server.notice()).text
    await server.beat(server.bob, server.ann)
    assert server.holders == []
    server.set_powers(server.role_id)
    await club.wait(1)
    assert server.holders == [server.ann]

    server.backend.delete_role(server.id, server.role_id)
    await club.wait(GAP_SECONDS)
    assert "has been deleted" in (await server.notice()).text
    await server.switch("durak")
    assert server.holders == [server.ann]


async def test_a_role_that_cannot_be_taken_back_is_reported_until_it_is_gone(club, server):
    await server.beat(server.ann, server.bob)
    await server.switch("durak")
    server.backend.edit_role(server.id, server.role_id, {"position": 9999})
    await club.wait(GAP_SECONDS)
    assert "below the bot's role" in (await server.notice()).text
    await server.switch("durak", False)
    stuck = f"<@{server.bob.id}>: The bot cannot take <@&{server.role_id}> back"
    assert stuck in (await server.page()).text
    server.backend.remove_member_role(server.id, server.bob.id, server.role_id)
    assert await server.notice(club.player("Heir", manage_guild=True)) is None


async def test_the_page_says_what_the_bot_lacks_to_make_a_role(club, server):
    club.env.inject_error("POST", "/guilds/*/roles", status=400, code=30005)
    assert "as many roles as Discord allows" in (await server.switch("durak")).text
    server.set_powers(server.bots_role, view_channel=True)
    for answer in (await server.page(), await server.switch("durak")):
        assert "lacks Manage Roles" in answer.text
    assert club.query("SELECT * FROM title_roles") == []


async def test_a_refusal_is_told_and_tried_again_daily_but_an_outage_soon(club, server):
    ann, bob = server.ann, server.bob
    await server.switch("durak")
    club.env.inject_error(*GIVING, status=403, code=60003, times=2)
    for winner, loser in ((ann, bob), (bob, ann), (ann, bob)):
        await server.beat(winner, loser)
    assert "two-factor" in (await server.notice()).text  # The second try, to be sure of it.
    assert "two-factor" in (await server.boss.run("admin log")).text
    assert server.holders == []
    await club.env.advance_time(REFUSED_SECONDS)
    assert (server.holders, await server.notice()) == ([bob], None)

    club.env.inject_error(*GIVING, status=503)
    await server.beat(bob, ann)
    await club.wait(GAP_SECONDS)
    assert (server.holders, await server.notice()) == ([ann], None)


async def test_the_self_check_tries_the_roles_that_are_on(club, server):
    async def check():
        await club.wait(GAP_SECONDS)  # Two in a row would wait for a rate limit.
        await server.boss.run("admin check")
        return next(m.text for m in reversed(server.boss.private) if "works here" in m.text)

    assert "role" not in await check()
    await server.switch("durak")
    assert "✅ The durak's role" in await check()
    assert server.backend.get_member(server.id, club.bot.user.id).role_ids == [server.bots_role]
    club.env.inject_error(*GIVING, status=403, code=60003)
    assert "❌ The durak's role\n-# Discord refuses roles until" in await check()


@pytest.mark.parametrize("where", ["tournament", "channel"])
async def test_the_game_that_forgetting_ends_leaves_no_role(club, server, where, monkeypatch):
    erase, meanwhile = PersonalData.erase, []

    async def slowly(*arguments):
        await asyncio.sleep(0.5)
        meanwhile.extend(server.holders)
        return await erase(*arguments)

    monkeypatch.setattr(PersonalData, "erase", slowly)
    await server.switch("durak")
    if where == "tournament":
        tourney = pytest.importorskip("tests.features.tournaments.tourney").Tourney
        loser = (await tourney.open(club, seats=2)).people[0]
    else:
        await club.deal(server.ann, loser := server.bob)
    await club.pick_up(loser)
    await forget(loser)
    await club.wait(GAP_SECONDS)
    assert meanwhile == [loser]
    assert (server.holders, club.query("SELECT * FROM role_holders")) == ([], [])


@pytest.mark.parametrize("then", ["the outage ends", "a restart"])
async def test_a_forgotten_holders_id_is_kept_just_until_the_role_is_gone(club, server, then):
    await server.beat(server.ann, bob := server.bob)
    await server.switch("durak")
    club.env.inject_error(*TAKING, status=503)
    await forget(bob)
    assert server.holders == [bob]
    if then == "a restart":
        await club.restart()
    await club.wait(GAP_SECONDS)
    assert (server.holders, club.query("SELECT * FROM role_holders")) == ([], [])


@pytest.mark.parametrize("fate", ["forgotten", "unlisted"])
async def test_nobody_takes_the_first_place_of_a_champion_who_is_gone(club, server, fate):
    ann, bob, boss = server.ann, server.bob, server.boss
    await server.switch("champion")
    await server.win_season(ann, bob)
    await (forget(ann) if fate == "forgotten" else boss.run("admin unlist", player=ann.actor))
    await club.wait(GAP_SECONDS)
    assert server.holders == []
    page = await bob.choose("Season 1", await bob.run("leaderboard", ranking="season"))
    assert "🏆 Former player is the champion.\n`2` Bob" in page.text
