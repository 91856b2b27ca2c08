import pytest

from tests.features.daily.playing import next_day, well, whole_try

pytestmark = pytest.mark.usefixtures("plain_opponent")


async def choose_channel(boss, channel):
    page = await boss.tap("Daily deal", await boss.run("admin settings"))
    return await boss.pick([channel], page.menus[0], page)


async def test_a_post_comes_once_a_day_and_only_when_asked_for(club):
    boss = club.player("Boss", manage_guild=True)
    await next_day(club)
    assert not club.public

    page = await choose_channel(boss, club.channel)
    assert "Nothing is posted now." in (await boss.tap("Stop posting", page)).text
    await choose_channel(boss, club.channel)
    await club.restart()
    (post,) = club.public
    assert ("Daily deal #2" in post.text, post.cards) == (True, set())
    assert "one try" in (await club.player("Ann").tap("Play", post)).text

    await boss.tap("Stop posting", await choose_channel(boss, club.channel))
    await next_day(club)
    assert len(club.public) == 1


async def test_winners_are_named_unless_barred_unlisted_or_forgotten(club):
    boss = club.player("Boss", manage_guild=True)
    ann, bob, vera, gleb = map(club.player, ("@everyone", "Bob", "Vera", "Gleb"))
    await choose_channel(boss, club.channel)
    await whole_try(ann, well)
    for player in (bob, vera, gleb):
        sql = "INSERT INTO daily_tries SELECT day, ?1, ?1, NULL, score FROM daily_tries LIMIT 1"
        club.query(sql, player.id)
        await player.run("daily")
    assert (await boss.run("daily")).text.count("🥇") == 4

    await boss.run("admin bar", player=bob.actor, length="forever")
    club.query("INSERT INTO unlisted VALUES (?, ?, 'Vera')", club.guild.id, vera.id)
    await gleb.tap("Erase my data", await gleb.run("forget"))
    assert (await boss.run("daily")).text.count("🥇") == 1
    await next_day(club)
    post = club.public[-1]
    assert ("Yesterday's winners" in post.text, post.text.count("🥇")) == (True, 1)
    assert "everyone" in post.text
    assert "@everyone" not in post.raw


async def test_a_refused_post_is_shown_to_managers_and_tried_again(club):
    boss = club.player("Boss", manage_guild=True)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    assert "The bot cannot post there" in (await choose_channel(boss, club.channel)).text
    await club.env.advance_time(3601)
    assert len(club.public) == 1
