"""Posting a search in the channel."""

import pytest

from bot.tables.errors import Refusal, Refused
from tests.play.strangers import stranger

OVER = "Somebody was looking"


async def posted(staged, player, **options):
    await player.run("quick", **options)
    await player.tap("Post here")
    return staged.public[-1]


async def test_a_tap_on_the_post_deals_and_ends_it(staged):
    ann, bob, vera = staged.players(3)
    post = await posted(staged, ann, rules="transfer")
    join = post.buttons["Join"]
    assert "Ann is looking" in post.text
    assert "Looking for an opponent" in (await ann.tap("Join", post)).text
    await bob.tap("Join", post)
    assert bob.table is ann.table and bob.hand.cards
    assert OVER in post.text and "Ann" not in post.text
    assert "is over" in (await vera.tap_late(join, post)).text and vera.table is None
    await vera.tap("Find an opponent", post)
    assert vera.table.rules == ann.table.rules and OVER in post.text


@pytest.mark.parametrize("how", ["Cancel", "Slow game", "time", "forget"])
async def test_the_post_ends_with_the_search_even_after_a_restart(staged, how):
    ann = staged.player("Ann")
    post = await posted(staged, ann)
    await staged.restart()
    assert "Join" in post.labels
    if how == "time":
        await staged.wait(600)
    elif how == "forget":
        await ann.tap("Erase my data", await ann.run("forget"))
    else:
        await ann.tap(how)
    assert OVER in post.text
    await staged.wait(61)
    assert staged.query("SELECT * FROM screens WHERE owner = 0") == []


async def test_a_search_has_one_post_and_a_person_few(staged):
    ann = staged.player("Ann")
    button = (await ann.run("quick")).buttons["Post here"]
    for _ in range(2):
        await ann.tap_late(button)
    (first,) = staged.public
    await ann.tap("Post again")
    assert (len(staged.public), first.exists) == (1, False)
    assert "posted enough" in (await ann.tap("Post again")).text


async def test_a_post_is_no_way_round_being_avoided(staged):
    ann, bob = staged.players(2)
    staged.query("INSERT INTO avoids VALUES (?, ?, 'Bob', 0)", ann.id, bob.id)
    post = await posted(staged, ann)
    assert "not open to you" in (await bob.tap("Join", post)).text
    assert (ann.table.phase, bob.table) == ("lobby", None)


async def test_a_slow_search_is_joined_from_its_post_after_every_token_has_died(staged):
    ann, bob, zoe = *staged.players(2), stranger(staged)
    await zoe.run("quick", rules="transfer", slow=True)
    post = await posted(staged, ann, slow=True)
    await staged.wait(1000)
    await bob.tap("Join", post)
    assert bob.table is ann.table and bob.table.slow and OVER in post.text


async def test_bans_hold_for_posting_for_joining_and_for_a_search_that_stands(staged):
    ann, bob, zoe = *staged.players(2), stranger(staged)
    admission, banned = staged.bot.core.admission, {(bob.id, staged.guild.id)}

    async def require(*who):
        if who in banned:
            raise Refused(Refusal.NOT_SEATED)

    admission.checks.append(require)
    admission.bans.append(lambda *who: who in banned)
    post = await posted(staged, ann, slow=True)
    await bob.tap("Join", post)
    await bob.run("quick", rules="transfer")
    await bob.tap("Post here")
    assert (ann.table.phase, len(staged.public)) == ("lobby", 1)
    banned.add((ann.id, None))
    await zoe.run("quick", slow=True)
    assert zoe.table.phase == "lobby"
