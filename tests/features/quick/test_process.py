"""A search through a kill of the real process."""

from tests.soak.player import buttons, table_of


async def test_after_a_kill_a_post_ends_and_a_seeker_with_closed_dms_is_called(rig):
    bot = await rig.spawn()
    channel = rig.discord.guild().channel()
    (ann,), (bob,) = rig.people(1, dms_open=False), rig.people(1)
    panel = await rig.answer(ann.slash(channel, "durak quick"))
    search = table_of(panel)
    await ann.tap(panel, "Post here")
    await rig.until(lambda: rig.ledger.rows("SELECT * FROM screens WHERE owner = 0"))
    (post,) = channel.messages
    await ann.tap(panel, "Play a computer")
    sql = "SELECT * FROM screens WHERE owner = ? AND table_id != ?"
    await rig.until(lambda: rig.ledger.rows(sql, ann.id, search))

    await bot.restart()
    await bob.tap(post, "Join")
    await rig.until(lambda: "Somebody was looking" in post.text)

    def called():
        *above, hand = ann.private
        return any(f"<@{ann.id}>" in one.text for one in above) and buttons(hand, "open")

    (go,) = await rig.until(called)
    assert "Pick up cards" in [
        b.label for b in (await rig.answer(ann.tap(ann.private[-1], go))).buttons
    ]


async def test_with_a_dead_token_the_call_comes_by_dm(rig):
    await rig.run()
    channel, (ann, bob) = rig.discord.guild().channel(), rig.people(2)
    await ann.tap(await rig.answer(ann.slash(channel, "durak quick")), "Play a computer")
    ann.expire_tokens()
    await bob.slash(bob.dm, "durak quick")
    (call,) = await rig.until(lambda: list(ann.dm.messages))
    await ann.tap(call, "My hand")
    await rig.until(lambda: buttons(ann.private[-1], "pick_up"))
