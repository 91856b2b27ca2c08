"""Avoiding an opponent."""

import pytest


async def meet(first, second):
    for player in (first, second):
        await player.run("quick")
    met = first.table is second.table
    for player in () if met else (first, second):
        await player.run("leave")
    return met


@pytest.mark.parametrize("table_gone", [False, True])
async def test_an_avoided_opponent_is_never_met_again_until_that_is_undone(staged, table_gone):
    ann, zoe = staged.player("Ann"), staged.player("Zoe", channel=staged.other_server())
    assert await meet(ann, zoe)
    await staged.abandon(zoe)
    avoid = (await ann.tap("More")).buttons["Avoid this player"]
    bob = staged.player("Bob")
    assert "nothing changed" in (await bob.tap_late(avoid, await bob.run("help"))).text
    if table_gone:
        await ann.run("leave")
        await staged.wait(60)
        assert not staged.bot.core.registry.tables
    assert "never match you with Zoe" in (await ann.tap_late(avoid, await ann.run("help"))).text
    assert not await meet(ann, zoe)
    await zoe.tap("Erase my data", await zoe.run("forget"))
    assert not await meet(zoe, ann)
    page = await ann.tap("People you avoid", await ann.run("preferences"))
    assert "Nobody" in (await ann.choose("Former player", page)).text
    assert "People you avoid" not in (await ann.tap("Back", page)).labels
    assert await meet(ann, zoe)


async def test_an_opponent_who_dropped_the_game_can_be_avoided(staged):
    ann, zoe = staged.player("Ann"), staged.player("Zoe", channel=staged.other_server())
    await meet(ann, zoe)
    avoid = {"custom_id": f"d1:avoid:{ann.table.id}:1"}
    await zoe.run("leave")
    assert "never match you with Zoe" in (await ann.tap_late(avoid)).text
