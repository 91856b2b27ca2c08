"""Seasons, the time zone and shared leaderboards, as managers and players meet them."""

import discord
import pytest

from bot.features.seasons import ends
from tests.db.test_formats import DUMPS, reopen_from

HOUR = 3600
"""SimCord's clock starts at the new year, which New York has five hours later."""


async def open_page(boss, name):
    return await boss.tap(name, await boss.run("admin settings"))


def announcements(club, channel=None):
    return [m for m in club.messages(channel) if "Full standings" in m.labels]


@pytest.fixture
async def night(club):
    """A monthly season with five hours to go, in which Ann has beaten Bob."""
    boss, (ann, bob) = club.player("Boss", manage_guild=True), club.players(2)
    page = await boss.choose("New York", await open_page(boss, "Time zone"))
    assert "New York, where it is 19:00" in page.text
    page = await boss.choose("Every month", await open_page(boss, "Seasons"))
    await club.beat(ann, bob)
    return boss, ann, bob, page


async def test_a_month_ends_with_one_announcement_and_is_kept(club, night):
    _, ann, bob, _ = night
    await club.env.advance_time(5 * HOUR - 100)
    assert not announcements(club)
    await club.wait(120)
    await club.restart()
    await club.env.advance_time(2 * HOUR)
    (posted,) = announcements(club)
    assert "Season 1 is over\n🏆 Ann is the champion." in posted.text
    assert "Season 2 has begun" in posted.text

    await club.beat(bob, ann)
    page = await ann.run("leaderboard", ranking="season")
    assert page.text.startswith("## Season 2") and "🥇 Bob · 1020" in page.text
    assert "Dec 31, 2025\n🏆 Ann is the champion" in (await ann.choose("Season 1", page)).text
    assert "2 games" in (await ann.choose("All time", page)).text
    table = await bob.tap("Full standings", posted)
    assert table.stored.is_ephemeral and "Bob (you) · 980" in table.text


async def test_a_bot_that_was_down_at_midnight_announces_when_it_is_back(club, night):
    await club.bot.close()
    await club.env.advance_time(40 * 24 * HOUR)
    for _ in range(2):
        await club.restart()
        await club.wait(1)
    assert len(announcements(club)) == 1
    assert club.query("SELECT number, announced FROM seasons") == [(1, 1), (2, 0)]


async def test_a_kill_between_the_post_and_its_record_does_not_repeat_it(club, night):
    await club.env.advance_time(5 * HOUR)
    await club.bot.close()
    club.query("UPDATE seasons SET announced = 0, announce_at = ended_at WHERE number = 1")
    await club.restart()
    await club.wait(1)
    assert len(announcements(club)) == 1
    assert club.query("SELECT announced FROM seasons WHERE number = 1") == [(1,)]


async def test_an_announcement_that_fails_is_tried_again(club, night):
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.env.advance_time(5 * HOUR)
    assert not announcements(club)
    await club.wait(ends.SOON)
    assert len(announcements(club)) == 1


@pytest.mark.parametrize("mend", ["here", "another channel"])
async def test_a_lost_channel_is_reported_and_mended(club, night, mend):
    boss, _, _, page = night
    shut = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = club.guild.create_text_channel("rules", overwrites=shut)
    assert "where you and the bot can post" in (await boss.pick([rules], page.menus[1], page)).text
    news = club.guild.create_text_channel("news")
    await boss.pick([news], page.menus[1], page)
    assert "cannot post there" not in page.text
    club.env.backend.delete_channel(news.id)
    await club.env.advance_time(5 * HOUR)
    page = await open_page(boss, "Seasons")
    assert "season 1 has not been announced" in page.text and "cannot post there" in page.text
    if mend == "here":
        button = page.buttons["Announce it here"]
        for _ in range(2):
            await boss.tap_late(button, page)
    else:
        await boss.pick([club.channel], page.menus[1], page)
    await club.env.advance_time(2 * HOUR)
    assert (len(announcements(club)), "not been announced" in page.text) == (1, False)


async def test_a_manager_ends_a_season_once_after_being_asked(club, night):
    boss, ann, bob, page = night
    await boss.choose("Ended by a manager", page)
    await club.env.advance_time(6 * HOUR)
    assert "🥇 Ann" in (await boss.tap("End the season", page)).text
    assert not announcements(club)
    confirm = page.buttons["End it now"]
    assert "Manage Server" in (await ann.tap_late(confirm, await ann.run("help"))).text
    await boss.tap("End it now", page)
    assert "no rated games" in (await boss.tap("End the season", page)).text
    await club.beat(bob, ann)
    assert "already ended" in (await boss.tap_late(confirm, page)).text
    assert len(announcements(club)) == 1

    assert "no season follows" in (await boss.choose("No seasons", page)).text
    await boss.tap("End it now", page)
    assert "has begun" not in announcements(club)[1].text
    await club.beat(ann, bob)
    assert "Bob is the champion" in (await ann.run("leaderboard", ranking="season")).text
    log = (await boss.run("admin log")).text
    assert all(x in log for x in ("Turned seasons off", "Ended season 1", "Time zone: New York"))


async def test_a_manager_cannot_end_a_season_to_keep_a_loss_out_of_it(club, night):
    boss, ann, bob, page = night
    question = await boss.tap("End the season", page)
    await club.deal(boss, ann, bob)
    await club.abandon(boss)
    assert "a game of your own" in (await boss.tap("End it now", question)).text
    assert not announcements(club)
    await club.pick_up(ann, bob)
    for player in (ann, bob):
        await club.abandon(player)
    await boss.tap("End it now", question)
    assert len(announcements(club)) == 1


async def test_a_zone_can_be_typed_and_a_wrong_one_changes_nothing(club):
    boss = club.player("Boss", manage_guild=True)
    assert (
        "Saratov, where it is 04:00" in (await boss.run("admin settings", time_zone="саратов")).text
    )
    assert "No time zone goes by" in (await boss.run("admin settings", time_zone="Narnia")).text
    await boss.tap("Quick games: on", await boss.run("admin settings"))
    assert "Time zone: Saratov" in (await boss.run("leaderboard", ranking="day")).text
    assert "start seasons in" in (await boss.run("leaderboard", ranking="season")).text


async def test_a_leaderboard_is_shared_once_and_belongs_to_nobody(club, night):
    _, ann, _, _ = night
    page, before = await ann.run("leaderboard", ranking="season"), len(club.public)
    share = page.buttons["Share in this channel"]
    for _ in range(2):
        await ann.tap_late(share, page)
    (shared,) = club.public[before:]
    assert ("🥇 Ann · 1020" in shared.text, shared.labels) == (True, [])
    assert "Share in this channel" not in page.enabled
    assert "Share in this channel" in (await ann.choose("Today", page)).enabled


async def test_format_3_keeps_its_season_and_the_next_gets_a_scope_of_its_own(club):
    ann, bob, *_ = await reopen_from(club, DUMPS[2])
    assert "🥇 Igor" in (await ann.run("leaderboard", ranking="season")).text
    boss = club.player("Max", manage_guild=True)
    await boss.tap("End it now", await boss.tap("End the season", await open_page(boss, "Seasons")))
    assert "Igor is the champion" in announcements(club)[0].text
    assert "Nobody is here" in (await bob.run("leaderboard", ranking="season")).text
