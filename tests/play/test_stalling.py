"""Nobody holds the others up, or slips away. Ann leads, and holds 6H 7C 7D 9C 9D KS."""

import re

from bot.features.quick.no_shows import WAITS
from tests.club import SHORT, STEP, STEPPED, Club
from tests.play.strangers import stranger
from tests.play.test_leaving import outcomes

SLOW = ["3 minutes a move"]
"""A quarter of the usual clock is so short that SimCord would sit it out in real time."""


def seconds_left(player):
    due = int(re.search(r"<t:(\d+):R>", player.hand.text)[1])
    return due - round(player.club.env.now().timestamp())


def direct(player):
    return player.club.messages(player.actor.user.dm_channel)


async def go_on_without(idler, *others):
    """One move by the others, or else the wait for whatever happens next."""
    taps = [(p, x) for p in others for x in p.hand.moves]
    if taps:
        await taps[0][0].tap(taps[0][1])
    elif idler.hand.moves and "<t:" in idler.hand.text:
        await idler.club.env.advance_time(seconds_left(idler) + 0.5)
    else:
        await idler.club.wait(STEP)


async def play_until_away(idler, *others):
    while "A computer plays for you" not in idler.hand.text:
        await go_on_without(idler, *others)


async def stand_up(club, no_show, other):
    """The first of them to search is dealt the lead face down, and lets its clock run out."""
    await no_show.run("quick")
    await club.wait(60)
    club.shuffler.stack("6H 7C 7D 9C 9D KS", "8C 9S JC JD 10H QH")
    await other.run("quick")
    await club.wait(60)


async def test_an_idler_costs_the_table_75_seconds(staged):
    ann, bob = staged.players(2)
    board = await staged.deal(ann, bob)
    await ann.tap("9C")
    await ann.tap("9D")
    await staged.wait(75)
    assert "Bob 💤" in board.text


async def test_whoever_only_taps_refresh_ends_up_with_a_stand_in(staged):
    ann, bob = staged.players(2)
    await staged.deal_with(SLOW, ann, bob)
    for _ in range(30):
        await bob.refresh()
        if not bob.table.seats[1].may_return:
            break
        await go_on_without(bob, ann)
    assert "A computer plays for you" in bob.hand.text
    assert sum(turn.late for turn in bob.table.play.turns) <= 6


async def test_a_move_takes_the_seat_back_but_a_repeat_offenders_clock_stays_short(staged):
    ann, bob = staged.players(2)
    await staged.deal_with(SLOW, ann, bob)
    await play_until_away(bob, ann)
    await bob.refresh()
    while bob.table.seats[1].missed:
        await staged.one_move(bob)
    while not re.search("Your lead|Beat or take|Nothing beats", bob.hand.text):
        await staged.one_move(ann)
    assert seconds_left(bob) == 90


async def test_an_away_player_has_no_veto_on_stopping(staged):
    ann, bob, vera = staged.players(3)
    board = await staged.deal_with(SLOW, ann, bob, vera)
    await play_until_away(bob, ann, vera)
    await ann.run("stop")
    assert (await vera.run("stop")).text == "The table is closed."
    assert "The game was stopped" in board.text


async def test_an_away_player_has_no_veto_on_a_rematch(path):
    async with Club.open(path, pace=STEPPED) as club:
        ann, bob, vera = club.players(3)
        board = await club.deal_with(SLOW + SHORT, ann, bob, vera)
        await play_until_away(bob, ann, vera)
        await club.play_out(ann, vera)
        assert "Away, and not waited for: Bob" in ann.hand.text
        assert "A loss for staying away: Bob" in board.text and "without you" in bob.hand.text
        await ann.tap("Rematch")
        await vera.tap("Rematch")
        assert (ann.table.game_number, bob.table) == (2, None)
        await club.restart()
        for told in ("You lost", "staying away is a loss", "Server rating 9", "without you"):
            assert told in bob.hand.text
        assert "in the next game" in (await bob.tap("Join next game")).text


async def test_a_no_show_waits_longer_each_time_even_across_a_restart(staged):
    ann = staged.player("Ann")
    for wait in WAITS[:2]:
        other = stranger(staged)
        await stand_up(staged, ann, other)
        assert "You were dealt in, but never played" in ann.hand.text
        await other.tap("Cancel")
        await staged.restart()
        refused = await ann.tap("New game")
        assert f"search again <t:{round(staged.env.now().timestamp()) + wait}:R>" in refused.text
        assert refused.enabled == ["Play computers"]
        await staged.wait(wait)
    assert outcomes(staged) == {}


async def test_whoever_turned_up_searches_on_in_the_same_panel_and_is_told_of_a_match(staged):
    ann, zoe, yan = staged.player("Ann"), stranger(staged), stranger(staged, "Yan")
    await stand_up(staged, ann, zoe)
    (panel,) = zoe.private
    assert "Looking for an opponent" in panel.text
    assert "Your last opponent dropped out" in panel.text
    await staged.restart()
    await staged.wait(WAITS[0])

    await ann.run("quick")
    assert ann.table is not zoe.table
    await ann.tap("Cancel")
    await yan.run("quick")

    assert "Yan 6" in panel.text
    assert f"<@{zoe.id}>, your game of Durak has been dealt" in direct(zoe)[-1].text


async def test_a_tap_that_crosses_with_the_new_search_leaves_its_panel_whole(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("quick")
    await staged.wait(60)
    more = (await zoe.run("quick")).buttons["More"]
    await ann.run("leave")
    assert "Looking for an opponent" in (await zoe.tap_late(more)).text


async def test_turning_quick_games_off_ends_that_servers_searches(staged):
    ann, zoe = staged.player("Ann", manage_guild=True), stranger(staged)
    panel = await ann.run("quick")
    await zoe.run("quick", rules="transfer")
    settings = await ann.run("admin settings")
    await ann.tap(next(label for label in settings.labels if "Quick" in label), settings)
    assert "turned quick games off" in panel.text
    assert (ann.table, zoe.table.phase) == (None, "lobby")
    assert "You have a seat" in (await ann.tap("New table", panel)).text
