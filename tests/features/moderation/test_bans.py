"""Bans."""

from pathlib import Path

import pytest
from simcord.builders import UserHandle

from bot.features.moderation import host_bans
from bot.features.moderation.bans import LOOK_SECONDS
from bot.screens.ids import tap_id
from tests.db.test_formats import DUMPS, reopen_from


@pytest.fixture
def boss(staged):
    return staged.player("Boss", manage_guild=True)


async def test_a_ban_holds_in_this_server_until_it_runs_out(staged, boss):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    await boss.run("admin bar", player=bob.actor, length="hour", reason="`@everyone` **spam**")
    assert (bob.table, "Bob" in board.text) == (None, False)
    await staged.restart()
    for refusal in (await bob.tap("Join", board), await bob.run("start")):
        assert "barred from this server's tables. That ends <t:" in refusal.text
    away = staged.player("Bob", channel=staged.other_server(), user=bob.actor.user)
    await away.run("start")
    assert away.table
    await away.run("leave")
    assert "Barred **Bob**: 1 hour · `'@everyone' **spam**`" in (await boss.run("admin log")).raw
    await staged.env.advance_time(3600)
    await bob.run("start")
    assert bob.table
    assert "Nobody" in (await boss.run("admin unbar")).text


async def test_forget_lifts_no_ban_but_a_manager_can_without_the_name(staged, boss):
    bob = staged.player("Secretname")
    await boss.run("admin bar", player=bob.actor, length="forever", reason="Secretname spams")
    await bob.tap("Erase my data", await bob.run("forget"))
    files = filter(Path.is_file, staged.path.parent.rglob("*"))
    assert all(b"Secretname" not in file.read_bytes() for file in files)
    assert "You are barred" in (await bob.run("start")).text
    page = await boss.run("admin unbar")
    assert f"<@{bob.id}> · for good" in page.text
    assert "is lifted" in (await boss.choose("Former player", page)).text
    assert "not barred" in (await boss.run("admin unbar", player=bob.actor)).text
    await bob.run("start")
    assert bob.table


async def test_a_ban_asks_first_wins_nothing_and_never_reaches_ones_own_game(staged, boss):
    ann, bob, vera = staged.players(3)
    await staged.deal(boss, vera)
    assert "a game of your own" in (await boss.run("admin bar", player=vera.actor)).text
    await staged.abandon(boss)
    (game_id,) = staged.query("SELECT id FROM games")[0]
    void = {"custom_id": tap_id("admin_void", 0, 0, game_id, True)}
    assert "a game of your own" in (await boss.tap_late(void, await boss.run("admin games"))).text

    await staged.deal(ann, bob)
    await boss.tap("Cancel", await boss.run("admin bar", player=bob.actor, length="forever"))
    assert bob.table.phase == "playing"
    question = await boss.run("admin bar", player=bob.actor, length="forever")
    confirm = question.buttons["Bar them now"]
    assert "for good" in (await boss.tap("Bar them now", question)).text
    assert (bob.table, ann.table.ending) == (None, "called_off")
    assert staged.query("SELECT id FROM games") == [(game_id,)]
    await boss.tap("Lift the bar", question)
    assert "no longer open" in (await boss.tap_late(confirm, question)).text


async def test_a_ban_asks_how_long_and_refuses_oneself_and_the_bot(staged, boss):
    ann, bob = staged.players(2)
    assert "cannot bar yourself" in (await boss.run("admin bar", player=boss.actor)).text
    durak = UserHandle(staged.env, staged.env.backend.bot_user)
    assert "That is a bot" in (await boss.run("admin bar", player=durak)).text
    question = await boss.run("admin bar", player=bob.actor, reason="spam")
    assert "for how long?" in question.text and staged.query("SELECT * FROM bans") == []
    # He sits down while the manager thinks, and the question did not warn of that.
    await staged.deal(ann, bob)
    assert "They are in a game" in (await boss.tap("A week", question)).text
    assert bob.table.phase == "playing"
    assert "tables: 7 days" in (await boss.tap("Bar them now", question)).text
    assert "Barred Bob: 7 days · `spam`" in (await boss.run("admin log")).text
    question = await boss.run("admin bar", player=ann.actor)
    assert "tables: 1 hour" in (await boss.tap("An hour", question)).text


async def test_each_question_bans_for_the_term_that_it_names(staged, boss):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob)
    lost = await boss.run("admin bar", player=bob.actor, length="forever")
    await staged.restart()
    assert "barred nobody" in (await boss.tap("Bar them now", lost)).text
    short = await boss.run("admin bar", player=bob.actor, length="hour")
    await boss.run("admin bar", player=bob.actor, length="forever")
    assert "Bar Bob: 1 hour?" in short.text
    assert "tables: 1 hour" in (await boss.tap("Bar them now", short)).text


async def test_a_ban_frees_the_seat_that_a_challenge_kept(staged, boss):
    ann, bob = staged.players(2)
    await ann.run("challenge", player=bob.actor)
    assert "Bob" in staged.public[0].text
    await boss.run("admin bar", player=bob.actor, length="forever")
    assert "Bob" not in staged.public[0].text
    again = await staged.player("Vera").run("challenge", player=bob.actor)
    assert "not taking challenges" in again.text


async def test_a_ban_stored_just_before_a_kill_still_frees_the_seat_and_the_line(staged):
    ann, bob, vera, gleb = staged.players(4)
    board = await staged.deal(ann, bob, vera)
    await gleb.tap("Join next game", board)
    for player in (bob, gleb):
        staged.query("INSERT INTO bans VALUES (?, ?, '', NULL)", staged.guild.id, player.id)
    await staged.restart()
    await staged.wait(1)
    assert (ann.table.phase, ann.table.present) == ("playing", {ann.id, vera.id})


async def test_the_hosts_ban_reaches_a_running_bot(staged, boss):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob)
    host_bans.leave_note(staged.path, bob.id, None)
    await staged.wait(LOOK_SECONDS)
    await ann.tap("9C")
    assert bob.table is None
    host_bans.leave_note(staged.path, vera.id, None)
    assert "not barred here" in (await boss.run("admin unbar", player=vera.actor)).text
    for command in ("start", "quick", "room", "career"):
        assert "host has barred you" in (await vera.run(command)).text
    host_bans.leave_note(staged.path, vera.id, host_bans.LIFTED)
    await vera.run("room")
    assert (bool(vera.table), host_bans.notes(staged.path)) == (True, [])


async def test_format_3_keeps_its_ban(club):
    await reopen_from(club, DUMPS[2])
    assert "Nina" in (await club.player("Max", manage_guild=True).run("admin unbar")).text
