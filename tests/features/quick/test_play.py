from bot.features.quick import mode
from bot.tables.limits import LATELY
from tests.play.strangers import code_of, stranger
from tests.play.test_stalling import stand_up


async def test_quick_pairs_the_same_preset_across_servers_and_counts_only_overall(club):
    ann, bob, zoe = *club.players(2), stranger(club)
    panel = await ann.run("quick", rules="transfer")
    assert f"ends <t:{round(club.env.now().timestamp()) + mode.SEARCH_SECONDS}:R>" in panel.text
    assert "already at a table" in (await ann.run("quick", rules="transfer")).text
    await bob.run("quick")
    await zoe.run("quick", rules="transfer")
    assert (zoe.table is ann.table, bob.table.phase) == (True, "lobby")
    assert "Zoe: 6 cards" in panel.picture
    assert str(zoe.id) not in str(panel.stored.components)

    await club.play_out(ann, zoe)
    assert "With people, everywhere" in (await ann.run("stats")).text
    assert "Nobody is here yet" in (await ann.run("leaderboard")).text
    await ann.tap("Rematch")
    await zoe.tap("Rematch")
    assert (ann.table.game_number, club.public) == (2, [])


async def test_the_wait_ends_before_its_token_even_across_a_restart(staged):
    ann = staged.player("Ann")
    await ann.run("quick")
    await staged.wait(mode.SEARCH_SECONDS - 60)
    await staged.restart()
    await staged.wait(60)
    assert "No opponent turned up" in ann.hand.text
    assert (ann.hand.grid, ann.table) == (
        [["Find an opponent", "Play computers"], ["Slow game"]],
        None,
    )
    assert "Looking for a slow game" in (await ann.tap("Slow game")).text


async def test_a_no_show_calls_it_off_and_waits_even_once_forgotten(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await stand_up(staged, ann, zoe)
    assert "Called off" in ann.hand.text and "Looking for an opponent" in zoe.hand.text
    assert (ann.table, staged.query("SELECT * FROM games")) == (None, [])
    asked = await ann.run("forget")
    assert "missed quick games" in asked.text
    await ann.tap("Erase my data", asked)
    assert "You did not pick up your cards last time" in (await ann.run("quick")).text


async def test_a_private_table_nudges_by_direct_message(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("room")
    await zoe.run("join", code=code_of(ann))
    await ann.tap("Deal")
    await staged.wait(30)
    (reminder,) = staged.messages(ann.actor.user.dm_channel)
    assert f"<@{ann.id}>" in reminder.text
    await ann.tap("9C")
    assert not reminder.exists


async def test_a_poor_quick_hand_cannot_be_dodged(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    await ann.run("quick")
    await zoe.run("quick")
    assert "counts as a loss" in (await staged.abandon(zoe)).text
    assert "You win" in ann.hand.text


async def test_a_cancel_that_crosses_the_match_calls_it_off(staged):
    ann, zoe = staged.player("Ann"), stranger(staged)
    cancel = (await ann.run("quick")).buttons["Cancel"]
    await staged.wait(LATELY)
    await zoe.run("quick")
    assert "Called off" in (await ann.tap_late(cancel)).text
    assert (zoe.table.phase, staged.query("SELECT * FROM games")) == ("lobby", [])
    assert "Trump" in (await ann.tap("New game")).picture  # No wait, not kept apart.


async def test_a_panel_that_will_miss_the_deal_says_so_and_can_be_woken(staged):
    ann, bob, zoe = *staged.players(2), stranger(staged)
    await ann.run("room")
    await zoe.run("join", code=code_of(ann))
    await staged.wait(500)
    await bob.run("join", code=code_of(ann))
    await staged.wait(400)
    await ann.tap("Deal")
    assert "stopped updating" in zoe.hand.text
    assert "Pick up cards" in (await zoe.refresh()).enabled
