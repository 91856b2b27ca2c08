from tests.features.achievements import soak


async def test_what_a_result_earned_is_still_told_after_a_kill(rig):
    bot, channel = await rig.spawn(), rig.discord.guild().channel()
    ann, bob = rig.people(2)
    table = await rig.lobby(channel, [ann, bob])
    await table.deal()
    await bob.tap(await rig.answer(bob.slash(channel, "durak leave")), "Leave and lose")
    await rig.until(lambda: table.state["phase"] == "finished")

    await bot.restart()
    assert "Nobody's fool" in (await rig.answer(ann.slash(channel, "durak hand"))).text
    assert (soak.figures(rig.ledger), list(soak.check(rig.witness, ()))) == (1, [])
