"""Slow games as their players meet them. The host leads, and hearts are trump."""

import re

import pytest

from bot.chat.delivery import load
from bot.tables import limits, uptime
from tests.play.conftest import ANN, BOB

HOUR = 3600


@pytest.fixture(autouse=True)
def few_notes(monkeypatch):
    """Each is a commit, and these tests let days pass."""
    monkeypatch.setattr(uptime, "NOTE_SECONDS", 4 * HOUR)


async def hours(club, count):
    for _ in range(count // 4):
        await club.env.advance_time(4 * HOUR)
    await club.wait(15)


async def deal(host, guest, **options):
    host.club.shuffler.stack(ANN, BOB)
    await host.club.deal(host, guest, **options)


def tables(player):
    return player.club.bot.core.registry.tables_of(player.id)


def seconds_left(player):
    return int(re.search(r"<t:(\d+)", player.hand.text)[1]) - player.club.env.now().timestamp()


async def test_slow_tables_do_not_make_a_bot_full(staged, monkeypatch):
    monkeypatch.setattr(load, "FEW_TABLES", 1)
    monkeypatch.setattr(staged.bot.core.delivery.load, "_lag", lambda: 1.0)
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, clock="day")
    await bob.run("start")
    await vera.run("start")
    assert (len(tables(bob)), tables(vera)) == (2, [])


async def test_a_slow_lobby_and_a_slow_result_close_after_three_days(staged):
    ann, bob, vera = staged.players(3)
    await staged.lobby(vera, clock="day")
    await staged.deal(ann, bob, clock="day")
    await staged.abandon(bob)
    await hours(staged, 68)
    assert (vera.table.phase, ann.table.phase) == ("lobby", "finished")
    await hours(staged, 4)
    assert (vera.table, ann.table) == (None, None)


async def test_a_game_goes_on_after_every_token_has_died_with_no_reminder_and_no_task(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob, clock="three_days")
    old_hand = ann.hand
    await staged.wait(120)
    assert staged.public[-1].stored is board.stored
    await hours(staged, 48)
    assert not staged.bot.clock.tasks._running
    await ann.tap("7C", old_hand)
    await staged.wait(10)
    assert "7C" in board.text + (board.picture or "")
    assert "JC" in (await bob.tap("My hand", board)).enabled
    assert seconds_left(bob) == pytest.approx(72 * HOUR, abs=60)


async def test_the_first_time_out_is_a_cheap_move_and_the_second_a_loss(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob, clock="eight_hours")
    await hours(staged, 8)
    assert [str(card) for card in ann.table.game.bout.attacks] == ["7C"]
    await bob.run("hand")
    await bob.tap("JC")
    assert "Late again, and you lose" in (await ann.run("hand")).text
    assert seconds_left(ann) == pytest.approx(8 * HOUR, abs=60), "the clock is not shortened"
    await hours(staged, 8)
    assert "running out of time twice: Ann" in board.text
    assert "out of time twice" in (await ann.tap("Done")).text
    results = staged.query("SELECT user_id, outcome FROM results")
    assert sorted(results) == [(ann.id, "durak"), (bob.id, "win")]


async def test_a_restart_keeps_the_deadline_and_gives_back_the_time_that_it_took(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob, clock="day")
    await hours(staged, 8)
    await staged.wait(600)
    await staged.restart(down=100 * HOUR)
    await ann.run("hand")
    assert seconds_left(ann) == pytest.approx(16 * HOUR - 600, abs=60)
    await hours(staged, 16)
    assert len(ann.table.play.turns) == 1


async def test_slow_games_beside_a_live_one_and_one_against_computers(staged, monkeypatch):
    monkeypatch.setattr(limits, "SLOW_PER_PERSON", 2)
    ann, bob = staged.players(2)
    for _ in range(2):
        await staged.deal(ann, bob, clock="day")
    await staged.deal(ann, bob)
    await ann.run("start", computers=1)
    assert [table.phase for table in tables(ann)] == ["playing"] * 4
    assert "at 2 slow tables" in (await ann.run("start", clock="day")).text
    assert "already at a table" in (await ann.run("start")).text
    refusal = await ann.run("start", computers=2)
    assert "already have a game against computers" in refusal.text
    assert "Fox" in (await ann.tap("My hand", refusal)).text
    assert len(tables(ann)) == 4


async def test_a_lobby_cannot_change_to_a_clock_that_its_people_have_no_room_for(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(bob, vera)
    await staged.lobby(ann, bob, clock="day")
    page = await ann.tap_late({"custom_id": f"d1:options:{ann.table.id}:True"})
    assert "in another live game" in (await ann.choose("30 seconds a move", page)).text
    await ann.choose("3 days a move", page)
    assert ann.table.speed == "three_days"


async def test_games_lists_those_that_wait_first_and_next_game_goes_through_them(staged):
    ann, bob, vera, gleb = staged.players(4)
    await deal(gleb, ann, clock="eight_hours")
    await deal(ann, vera, clock="three_days", rules="transfer")
    await deal(ann, bob, clock="day")
    listed = await ann.run("games")
    assert listed.labels == ["1 · Bob", "2 · Vera", "3 · Gleb"]
    assert listed.text.index("Vera") < listed.text.index("Your other games")

    hand = await ann.tap("1 · Bob", listed)
    await ann.tap("7C", hand)
    next_game = hand.buttons["Next game"]
    assert next_game["style"] == 1
    for _ in range(2):
        await ann.tap_late(next_game, hand)
        assert "Vera" in hand.text and "7C" in hand.enabled
    await bob.tap("Take")
    assert "Vera" in hand.text, "the game that it showed before has let go of it"
    await ann.tap("7C", hand)
    await ann.tap("Next game", hand)
    await ann.tap("Done", hand)
    await ann.tap("7D", hand)
    assert "Nothing waits for you" in (await ann.tap("Next game", hand)).text


async def test_a_message_that_two_games_still_claim_is_the_hand_that_it_shows(staged):
    ann, bob, vera = staged.players(3)
    await deal(ann, vera, clock="day")
    await deal(ann, bob, clock="day")
    hand = await ann.tap("2 · Bob", await ann.run("games"))
    await ann.tap("7C", hand)
    (claim,) = staged.query("SELECT * FROM screens WHERE message_id = ?", hand.stored.id)
    await ann.tap("Next game", hand)
    # As if the disk had been full just as Bob's game let go of it.
    staged.query(f"INSERT INTO screens VALUES ({', '.join('?' * len(claim))})", *claim)
    await staged.restart()

    await ann.tap("7D", hand)  # Either game may have drawn it last.
    assert "7D→❔" in hand.text and "just changed" not in hand.text
    assert len(staged.query("SELECT * FROM screens WHERE message_id = ?", hand.stored.id)) == 1


async def test_commands_ask_which_table_only_when_they_must(staged):
    ann, bob, vera = staged.players(3)
    await deal(bob, ann, clock="day")
    await deal(ann, vera, clock="day")
    assert "Vera" in (await ann.run("hand")).text
    await bob.tap("7C")
    assert "Bob" in (await ann.choose("Table 1 · 1 day a move", await ann.run("hand"))).text
    await ann.choose("Table 1 · 1 day a move", await ann.run("stop"))
    assert (bob.table.stop_votes, vera.table.stop_votes) == ([1], [])

    here, ann.channel = ann.channel, staged.guild.create_text_channel("cards")
    await ann.run("start", clock="day")
    assert "You left" in (await ann.run("leave")).text
    ann.channel = here
    asked = await ann.choose("Table 2 · 1 day a move", await ann.run("leave"))
    await ann.tap("Leave and lose", asked)
    assert (bob.table.phase, vera.table.phase) == ("playing", "finished")


async def test_play_leads_with_a_game_that_waits_and_still_offers_the_rest(staged):
    ann, bob = staged.players(2)
    await staged.deal(ann, bob, clock="day")
    assert (await ann.run("play")).labels[0] == "Back to your table"
    home = await bob.run("play")
    assert "Back to your table" in home.labels[1:]
    await bob.tap("Play a computer", home)
    labels = (await bob.run("play")).labels
    assert "Your games (2)" in labels
    assert not [label for label in labels if label.startswith(("Career", "Play a computer"))]


async def test_an_erasure_reaches_every_table(staged):
    ann, vera = staged.players(2)
    for _ in range(2):
        await staged.deal(ann, vera, clock="day")
    await staged.restart()
    await vera.tap("Erase my data", await vera.run("forget"))
    assert vera.name not in str(staged.query("SELECT state FROM tables"))
    assert [table.phase for table in tables(ann)] == ["finished"] * 2


async def test_games_against_one_friend_are_told_apart_and_several_that_wait_lead_home(staged):
    ann, bob = staged.players(2)
    for _ in range(2):
        await deal(ann, bob, clock="day")
    home = await ann.run("play")
    assert (home.labels[0], "2 games wait for you" in home.text) == ("Your games (2)", True)
    await deal(bob, ann)
    listed = (await ann.run("games")).text
    assert all(f"Bob · Table {end}" in listed for end in ("1\n-# ⏱", "2\n-# ⏱", "3 · live game"))


async def test_new_table_after_a_slow_game_keeps_its_clock(staged):
    ann, bob = staged.players(2)
    await deal(ann, bob, clock="three_days")
    await staged.abandon(bob)
    await ann.tap("New game")
    assert [(t.phase, t.speed) for t in tables(ann) if t.in_use] == [("lobby", "three_days")]


async def test_whoever_is_left_alone_in_a_slow_game_keeps_its_clock_and_its_warning(staged):
    ann, bob, vera = staged.players(3)
    await staged.deal(ann, bob, vera, clock="eight_hours")
    await staged.abandon(bob)
    await staged.abandon(vera)
    assert seconds_left(ann) == pytest.approx(8 * HOUR, abs=60)
    assert "⏱" in (await ann.run("games")).text
    await hours(staged, 8)
    await staged.wait(60)
    assert "Late again, and you lose" in (await ann.run("hand")).text
    await hours(staged, 8)
    assert staged.query("SELECT outcome FROM results WHERE user_id = ?", ann.id) == [("durak",)]
