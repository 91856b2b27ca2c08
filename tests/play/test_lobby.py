import pytest

from bot.engine import Rules
from bot.tables import limits
from tests.club import Club
from tests.shuffling import Seeded


async def test_starting_and_joining_give_a_private_panel_that_becomes_the_hand(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    assert board.grid == [["Join", "Options"]]
    assert (ann.hand.grid, bob.hand.grid) == ([["Add computer"], ["Leave", "Deal"]], [["Leave"]])
    assert "Ann · host\n- Bob" in board.text
    panel = bob.hand
    assert "Your cards will appear here" in panel.text

    await ann.tap("Deal", board)
    assert panel.labels[:6] == ["8C", "9S", "JC", "JD", "10H", "QH"]
    assert "Ann leads first (the lowest trump decides)" in board.text
    assert board.labels == ["My hand", "Join next game"]


async def test_the_host_picks_a_preset_house_rules_and_a_clock(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    await ann.choose("Orderly", board)
    assert ann.table.rules == Rules.preset("orderly")
    for rule in ("52 cards", "Transfer by showing too", "Neighbours only"):
        await ann.choose(rule, board)
        assert rule in board.text
    await ann.choose("3 minutes a move", board)
    assert ann.table.rules == Rules(52, "show", "in_turn", False, 5, "neighbours")
    assert ann.table.speed == "slow"
    assert all(option["description"] for menu in board.menus[:2] for option in menu["options"])
    explained = (await bob.run("rules")).text
    assert "At your table: Orderly, house rules" in explained
    assert "Two to ace" in explained


async def test_only_the_host_arranges_the_table(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    before = ann.table
    for answer in (
        await bob.tap_late(ann.hand.buttons["Deal"], board),
        await bob.tap_late(ann.hand.buttons["Add computer"], board),
        await bob.tap_late({"custom_id": ann.hand.menus[0]["custom_id"] + ":transfer"}, board),
        await bob.run("stop"),
    ):
        assert answer.stored.is_ephemeral
        assert "Only the host" in answer.text
    assert ann.table == before


async def test_each_computer_has_its_own_level_and_can_be_removed(staged):
    ann = staged.player("Ann")
    board = await staged.lobby(ann, computers=1, level="easy")
    await ann.tap("Add computer", board)
    await ann.choose("🤖 Bear: hard", board)
    assert [(s.name, s.level) for s in ann.table.seats[1:]] == [("Fox", "easy"), ("Bear", "hard")]
    await ann.choose("🤖 Fox: remove", board)
    assert "Fox" not in board.text


async def test_lobby_taps_twice_over_change_nothing(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    old = board.buttons | ann.hand.buttons
    await ann.tap("Add computer", board)
    assert "just changed" in (await ann.tap_late(old["Add computer"], board)).text
    assert "You have a seat" in (await bob.tap("Join", board)).text
    await ann.tap("Deal", board)
    dealt = ann.table
    assert "already started" in (await ann.tap_late(old["Deal"], board)).text
    assert ann.table == dealt
    assert "in the next game" in (await staged.player("Zoe").tap_late(old["Join"], board)).text
    assert len(dealt.seats) == 3


async def test_a_game_needs_two_and_a_small_deck_seats_four(staged):
    ann = staged.player("Ann")
    board = await staged.lobby(ann)
    assert "needs two players" in (await ann.tap("Deal", board)).text
    for _ in range(4):
        await ann.tap("Add computer", board)
    assert "four players at most" in (await ann.choose("24 cards", board)).text
    await ann.choose("🤖 Fox: remove", board)
    await ann.choose("24 cards", board)
    assert (board.enabled, ann.hand.enabled) == (["Options"], ["Leave", "Deal"])


async def test_a_channel_holds_several_tables_and_a_person_sits_at_one_live_one(staged):
    ann, bob = staged.players(2)
    first, second = await staged.lobby(ann), await staged.lobby(bob)
    for refusal in (await ann.tap("Join", second), await ann.run("start"), await ann.run("quick")):
        assert "already at a table" in refusal.text
    assert "You have a seat" in (await ann.tap("My hand", refusal)).text
    await ann.tap("Leave", first)
    assert ("everyone left" in first.text, first.labels) == (True, ["New table"])
    await ann.tap("Join", second)
    assert ann.table is bob.table


async def test_hosting_passes_on(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    assert "Deal" not in bob.hand.labels
    await ann.run("leave")
    assert "Bob · host" in board.text
    assert "Only the host" not in (await bob.tap("Deal")).text
    assert (ann.hand.text, ann.hand.labels) == ("You left the table.", ["New table"])


async def test_seats_are_shuffled_at_the_first_deal(path):
    async with Club.open(path, shuffler=Seeded(3)) as club:
        players = club.players(6)
        await club.deal(*players)
        seated, arrived = [seat.name for seat in players[0].table.seats], [p.name for p in players]
        assert seated != arrived
        assert sorted(seated) == sorted(arrived)


@pytest.mark.parametrize(
    ("limit", "words"),
    [("TABLES_PER_CHANNEL", "This channel"), ("TABLES_PER_SERVER", "This server")],
)
async def test_tables_are_limited(staged, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 2)
    ann, bob, vera = staged.players(3)
    await staged.lobby(ann)
    await staged.lobby(bob)
    assert f"{words} has its limit of 2 tables" in (await vera.run("start")).text
    await staged.lobby(staged.player("Zoe", channel=staged.other_server()))
    await ann.run("stop")
    await vera.run("start")
    assert vera.table is not None


async def test_names_stay_text(staged):
    name = "@everyone **<@1>** `x`"
    ann, bob = staged.player(name), staged.player("'); DROP TABLE games;--")
    board = await staged.deal(ann, bob)
    assert "\\@\u200beveryone…\\*\\* \\`x\\`" in board.raw
    await staged.abandon(bob)
    assert "\\'\\)\\; DROP …" in (await ann.run("leaderboard")).raw
    for message in staged.messages():
        assert not message.stored.ping_user_ids
        assert not message.stored.mention_everyone


async def test_joining_again_brings_a_new_panel(staged):
    ann, bob = staged.players(2)
    board = await staged.lobby(ann, bob)
    old = await bob.tap("Leave")
    assert "You have a seat" in (await bob.tap("Join", board)).text
    assert not old.exists
