async def test_a_challenge_keeps_its_seat_and_its_limit_across_a_kill(rig):
    bot = await rig.spawn()
    (ann, bob), channel = rig.people(2), rig.discord.guild().channel()
    await ann.slash(channel, "durak challenge", player=bob)
    challenge = await rig.until(
        lambda: next((m for m in channel.messages if "challenges you" in m.text), None)
    )

    await bot.restart()
    again = await rig.answer(ann.slash(channel, "durak challenge", player=bob))
    assert "challenged them already" in again.text
    await bob.tap(challenge, "Join")
    assert "took up the challenge" in challenge.text
    await rig.until(lambda: bob.private and "You have a seat" in bob.private[-1].text)
